# --only gives each wrapper all that it needs.
# RUN: %python %s
import re
from pathlib import Path

from checks import check_all
from toolchain import DEVHDR, run
from wrappers import device_compile, offered, source

OFFERED = {processor: offered(processor) for processor in ("gfx90a", "amdgcnspirv", "sm_90")}
# The names of a family, such as the rounding modes, need the same.
FAMILIES = {
    re.sub(r"_r[nzud]$|\d", "", s.name): s.name for listed in OFFERED.values() for s in listed
}
NAMES = sorted(name for name in FAMILIES.values() if "operator" not in name)
# Names next to each other in the alphabet are often akin and would hide each other's needs.
GROUPS = 60
CLASSES = r"\b(?:[a-z]+[1-4]|__half2?|_*hip_bfloat162?)\b(?!\()"


def stands_alone(group):
    names = NAMES[group::GROUPS]
    # An overload or instance for a class is kept only if the class is named as well.
    called = " ".join(f"{s.result} {s}" for on in OFFERED.values() for s in on if s.name in names)
    only = {*(name.split("::")[-1] for name in names), *re.findall(CLASSES, called)}
    run([DEVHDR, "generate", "-o", f"only{group}", "--only", ",".join(only)])
    for processor, listed in OFFERED.items():
        command = device_compile(22, processor, link=False, headers=Path(f"only{group}"))
        run([*command, "-fsyntax-only", "-"], source([s for s in listed if s.name in names]))


check_all(stands_alone, ((group,) for group in range(GROUPS)))
