# --only gives each wrapper all that it needs.
# RUN: %python %s
import re
from pathlib import Path

from checks import check_all
from toolchain import DEVHDR, run
from wrappers import device_compile, signatures, source

# The names of a family, such as the rounding modes, need the same.
FAMILIES = {re.sub(r"_r[nzud]$|\d", "", s.name): s.name for s in signatures()}
NAMES = sorted(name for name in FAMILIES.values() if "operator" not in name)
# Names next to each other in the alphabet are often akin and would hide each other's needs.
GROUPS = 100


def stands_alone(group):
    names = NAMES[group::GROUPS]
    called = [s for s in signatures() if s.name in names]
    run([DEVHDR, "generate", "-o", f"only{group}", "--only", ",".join(names)])
    for processor, target in ("gfx90a", "AMDGPU"), ("amdgcnspirv", "SPIRV"), ("sm_90", "NVPTX"):
        command = device_compile(22, processor, link=False, headers=Path(f"only{group}"))
        run([*command, "-fsyntax-only", "-"], source([s for s in called if target in s.targets]))


check_all(stands_alone, ((group,) for group in range(GROUPS)))
