# Real HIP and CUDA kernels give the same IR on their slices as on the whole header.
# Every kernel, for both vendors: PYTHONPATH=test/harness python3 test/lit/slice/hip-corpus.py
# SCRATCH 1
# RUN: %python %s %t 12
import re
import sys
from pathlib import Path

import corpus
from checks import check_all
from slices import cut
from toolchain import HEADERS, attempt

SCRATCH, STEP = Path(sys.argv[1]), int(sys.argv[2])
# Inline assembly records where in the text it stood.
SOURCE_OFFSETS = re.compile(r"^!\d+ = !\{i64 [\di, ]+\}$", re.M)
KERNELS = corpus.cupy_kernels()


def compile_on(headers, kernel, vendor):
    command = corpus.clang_command(kernel, vendor, headers=headers, link=False)
    command += ["-fuse-cuid=none", "-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"]
    return attempt([*command, "-o", "-", "-"], kernel.source)


def same_ir(number, vendor):
    kernel = KERNELS[number]
    expected = compile_on(HEADERS, kernel, vendor)
    source = kernel.source.encode()
    sliced = cut(source, kernel.options, language="hip", will_retry=number % 2 == 1)
    assert not sliced.note, f"{kernel.name}: {sliced.note}"
    # Without these, a slice that fell back on them fails.
    for path in [path for path in sliced.files if path.endswith(".whole.h")]:
        del sliced.files[path]
    actual = compile_on(sliced.write(SCRATCH / f"{number}-{vendor}"), kernel, vendor)
    errors = re.findall("error:.*", actual.stderr)[:3]
    assert actual.returncode == expected.returncode, f"{kernel.name}: {errors}"
    same = SOURCE_OFFSETS.sub("", actual.stdout) == SOURCE_OFFSETS.sub("", expected.stdout)
    assert same, f"{kernel.name}: the IR differs"
    if actual.returncode == 0:
        (SCRATCH / f"{number}-{vendor}.proven").touch()


VENDORS = ("hiprtc", "nvrtc")
cases = [(number, vendor) for number in range(len(KERNELS)) for vendor in VENDORS]
# An odd step takes the vendors in turn.
cases = cases[:: 2 * STEP - 1]
check_all(same_ir, cases)
proven = len(list(SCRATCH.glob("*.proven")))
print(f"{proven} of {len(cases)} compile")
assert proven > len(cases) // 2
