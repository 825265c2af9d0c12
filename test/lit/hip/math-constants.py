# Each HIP_ and CUDART_ constant has the vendor's type and bits.
# RUN: %python %s
import re

import vendors
from toolchain import CUDA, CUDA_FLAGS, HIP_FLAGS, HIPRTC, driver, need, run

need(CUDA, HIPRTC)
PRELUDE = """
#include <math_constants.h>
#define __int_as_float(bits) __builtin_bit_cast(float, bits)
#define __longlong_as_double(bits) __builtin_bit_cast(double, bits)
constexpr unsigned bits(unsigned x) { return x; }
constexpr unsigned bits(float x) { return __builtin_bit_cast(unsigned, x); }
constexpr unsigned long bits(double x) { return __builtin_bit_cast(unsigned long, x); }
#define SAME(a, b) static_assert(__is_same(decltype(a), decltype(b)) && bits(a) == bits(b), #a);
"""

amd = re.search(r"#define HIP_INF_F.*?#endif", vendors.amd_header().read_text(), re.S)[0]
for flags, text in (HIP_FLAGS, amd), (CUDA_FLAGS, (CUDA / "include/math_constants.h").read_text()):
    constants = re.findall(r"^#define ((?:HIP|CUDART)_\w+) +(.+)", text, re.M)
    assert len(constants) > 90
    checks = "".join(f"SAME({name}, {value})\n" for name, value in constants)
    run([*driver(22), *flags, "-fsyntax-only", "-"], PRELUDE + checks)
