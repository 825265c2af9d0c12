# --only gives each wrapper all that it needs.
# RUN: %python %s
import re

from checks import check_all
from toolchain import DEVHDR, run
from wrappers import device_compile, hip_wrappers, source

WRAPPERS = hip_wrappers()
# The others call a built-in or a library function and nothing else.
ALL_NAMES = {w["name"] for w in WRAPPERS}
NAMES = {
    w["name"]
    for w in WRAPPERS
    if any(word in ALL_NAMES for word in re.findall(r"\w+", str(w["lowerings"])))
} | {"atomicAdd", "sin", "sincosf", "__syncthreads_count"}


def stands_alone(name):
    run([DEVHDR, "generate", "-o", name, "--only", name])
    for processor, target in ("gfx90a", "AMDGPU"), ("amdgcnspirv", "SPIRV"), ("sm_90", "NVPTX"):
        code = source(w for w in WRAPPERS if w["name"] == name and target in w["lowerings"])
        run([*device_compile(22, processor, link=False), "-I", name, "-fsyntax-only", "-"], code)


check_all(stands_alone, ((name,) for name in sorted(NAMES)))
