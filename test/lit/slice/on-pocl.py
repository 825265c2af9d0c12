# PoCL 7.1 builds and runs kernels on slices.
# RUN: %python %s %t
import math
import struct
import sys
from pathlib import Path

from pocl import Pocl
from slices import cut
from toolchain import ROOT

pocl = Pocl(Path(sys.argv[1]))


def build(source, options=()):
    sliced = cut(source, options)
    assert not sliced.note, sliced.note
    sliced.write(pocl.include, "opencl-c*.h")
    return pocl.build(source, options)


program = build(b"""kernel void run(global float *x) {
  size_t i = get_global_id(0);
  x[i] = clamp(hypot(sinpi(x[i]), 0.5f), 0.6f, 1.0f) + popcount((int)i);
}""")
inputs = [i / 64 for i in range(64)]
results = struct.unpack("64f", pocl.run(program, "run", 64, struct.pack("64f", *inputs)))
for i, (x, result) in enumerate(zip(inputs, results, strict=True)):
    expected = min(max(math.hypot(math.sin(math.pi * x), 0.5), 0.6), 1) + i.bit_count()
    assert abs(result - expected) < 1e-5, (i, result, expected)

# This one pastes its names together.
source = (ROOT / "examples/embedded-clang/kernel.cl").read_bytes()
source += b"kernel void run(global uchar4 *pixels) { brighten(pixels, 0.5f); }"
results = pocl.run(build(source, ["-DWIDTH=4"]), "run", 64, bytes(range(256)))
for level, result in enumerate(results):
    assert abs(result - 255 * math.sqrt(level / 255)) <= 1, (level, result)

# It is the slice that PoCL reads.
try:
    pocl.build(b"kernel void run(global float *x) { *x = tgamma(*x); }")
except AssertionError as error:
    assert "tgamma" in str(error)
else:
    sys.exit("PoCL knew a function that is not in the slice")
