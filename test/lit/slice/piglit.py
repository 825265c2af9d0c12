# Each of piglit's kernels gives the same IR on its slice as on the whole header, or fails on both.
# RUN: %python %s %t
import re
import sys
from pathlib import Path

from checks import require_none
from probe import ir_of_each, opencl
from slices import cut
from toolchain import HEADERS, PIGLIT, cc1, need, run

need(PIGLIT)
SCRATCH = Path(sys.argv[1])
KERNELS = sorted(PIGLIT.rglob("*.cl"))
INCLUDES = sorted({f"-I{file.parent}" for file in PIGLIT.rglob("*.inc")})
COMMAND = [*cc1(22, None), *opencl("spir64", "CL3.0"), *INCLUDES, "-w", "-x", "cl"]
COMMAND += ["-disable-llvm-passes"]


def options_of(kernel):
    """The macros that its test would define."""
    line = re.search(r"^build_options:(.*)", kernel.read_text(errors="replace"), re.M)
    return re.findall(r"-D\s*(\w+)(?:=(\S+))?", line[1]) if line else []


left_whole, plain, sliced = [], [], []
for number, kernel in enumerate(KERNELS):
    defines = [(name, value or "1") for name, value in options_of(kernel)]
    headers = cut(kernel.read_bytes(), [*INCLUDES, *(f"-D{n}={v}" for n, v in defines)], kernel)
    left_whole += [kernel.name] * headers.is_whole
    folder = headers.write(SCRATCH / str(number), "opencl-c*.h")
    main = "".join(f"#define {n} {v}\n" for n, v in defines) + f'#include "{kernel}"\n'
    for mains, name, first in ((plain, "plain", ""), (sliced, "sliced", '#include "opencl-c.h"\n')):
        mains.append(folder / f"{name}.cl")
        mains[-1].write_text(first + main)

# Parsing the whole header for each kernel would take minutes.
run([*COMMAND, HEADERS / "opencl-c.h", "-emit-pch", "-o", SCRATCH / "whole.pch"])
expected = ir_of_each([*COMMAND, "-include-pch", SCRATCH / "whole.pch"], plain)
actual = ir_of_each(COMMAND, sliced)
compiled = sum(module is not None for module in expected)
print(f"{compiled} of {len(KERNELS)} kernels compile; left whole: {left_whole}")
assert compiled > 530 and len(left_whole) < 3
require_none("differ", (k for k, e, a in zip(KERNELS, expected, actual, strict=True) if e != a))
