# Each signature builds into code that the target's tools take, or is refused by name.
# emulated.py and test/gpu check what that code means.
# RUN: %python %s %t
import re
import sys

from checks import check_all, require_none
from toolchain import CUDA, LLVM_BIN, TOOLS, attempt, run
from wrappers import declared, device_compile, offered, source

TARGETS = {"gfx90a": "AMDGPU", "gfx1100": "AMDGPU", "sm_90": "NVPTX", "amdgcnspirv": "SPIRV"}


def builds(version, processor):
    target, code = TARGETS[processor], source(offered(processor))
    output = f"{sys.argv[1]}.{version}.{processor}"
    form = "-S" if target == "NVPTX" else "-c"
    command = [*device_compile(version, processor), "-Wall", "-Werror", "-O1", form]
    run([*command, "-o", output, "-"], code)
    if target == "NVPTX":
        run([CUDA / "bin/ptxas", f"-arch={processor}", "-O0", output, "-o", output + ".cubin"])
    elif target == "SPIRV":
        run([TOOLS / "spirv-tools/bin/spirv-val", output])
    else:
        assert "DYN" in run([LLVM_BIN / "llvm-readelf", "-h", output])
        require_none("undefined", run([LLVM_BIN / "llvm-nm", "-u", "-j", output]).split())


def refuses(processor):
    rest = sorted(set(declared(processor)) - set(offered(processor)), key=str)
    command = [*device_compile(22, processor, link=False), "-fsyntax-only", "-ferror-limit=0", "-"]
    errors = "\n".join(re.findall(r"error: .*", attempt(command, source(rest)).stderr))
    require_none("are not refused", {s.name for s in rest if s.name not in errors})


# Before Clang 22, SPIR-V needs an outside translator, and conda-forge's 23 lacks its llvm-link.
OTHER_CLANGS = [(19, "gfx90a"), (19, "sm_90"), (23, "gfx1100"), (23, "sm_90")]
check_all(builds, [(22, processor) for processor in TARGETS] + OTHER_CLANGS)
check_all(refuses, [("gfx90a",), ("sm_90",), ("amdgcnspirv",)])
