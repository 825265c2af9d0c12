# Thrust and libcu++ paste tokens and include files that do not exist, yet keep a small slice.
# RUN: %python %s %t
import sys
from pathlib import Path

import corpus
from slices import cut
from toolchain import CUPY, HEADERS, need, run
from wrappers import device_compile

need(CUPY)
INCLUDE = CUPY / "_core/include"
OPTIONS = [*corpus.cupy_options(INCLUDE), f"-I{INCLUDE}/cupy/_cccl/cub"]


def size_read(headers):
    """Of our headers alone, after the slice's check."""
    return len(run([*device_compile(22, "sm_90", False, headers), *OPTIONS, "-E", "-P", "-"]))


whole = size_read(HEADERS)
for number, file in enumerate(["thrust/complex.h", "thrust/sort.h", "cuda/std/atomic"]):
    sliced = cut(f"#include <{file}>".encode(), OPTIONS, language="cuda")
    share = size_read(sliced.write(Path(sys.argv[1]) / str(number))) / whole
    print(f"<{file}> keeps {share:.0%}")
    assert share < 1 / 3, f"<{file}> keeps {share:.0%}: {sliced.note}"
