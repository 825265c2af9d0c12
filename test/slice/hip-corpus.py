# Real HIP and CUDA kernels give the same IR on their slices as on the whole header.
# Every kernel, for both vendors: PYTHONPATH=test/support python3 test/slice/hip-corpus.py SCRATCH 1
# RUN: %python %s %t 12
import sys
from pathlib import Path

import corpus
from checks import check_all
from slices import cut
from toolchain import HEADERS, attempt

SCRATCH, STEP = Path(sys.argv[1]), int(sys.argv[2])
KERNELS = [*corpus.cupy_modules(), *corpus.cupy_ufuncs()]


def same_ir(number, vendor):
    kernel = KERNELS[number]
    sliced = cut(kernel.source.encode(), kernel.options)
    outcomes = []
    for headers in (HEADERS, sliced.write(SCRATCH / f"{number}-{vendor}")):
        command = corpus.clang_command(kernel, vendor, headers=headers, link=False)
        command += ["-fuse-cuid=none", "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"]
        done = attempt([*command, "-o", "-", "-"], kernel.source)
        outcomes.append((done.returncode, done.stdout))
    assert outcomes[0] == outcomes[1], f"{kernel.name}: {done.stderr[:500]}"
    if done.returncode == 0 and not sliced.note:
        (SCRATCH / f"{number}-{vendor}.proven").touch()


VENDORS = ("hiprtc", "nvrtc")
cases = [(number, vendor) for number in range(len(KERNELS)) for vendor in VENDORS]
# An odd step takes the vendors in turn.
cases = cases[:: 2 * STEP - 1]
check_all(same_ir, cases)
proven = len(list(SCRATCH.glob("*.proven")))
print(f"{proven} of {len(cases)} were sliced and compile")
assert proven > len(cases) // 2
