"""What the floating-point wrappers should return, from the host's C library."""

import ctypes
import math
import operator
import statistics
from collections.abc import Callable
from fractions import Fraction
from typing import Any

LIBM = ctypes.CDLL("libm.so.6")
NORMAL = statistics.NormalDist()

IN_LIBM = """acos acosh asin asinh atan atanh cos cosh sin sinh tan tanh exp exp2 exp10 expm1 log
    log2 log10 log1p logb sqrt cbrt ceil floor trunc round rint nearbyint fabs erf erfc lgamma
    tgamma j0 j1 y0 y1 atan2 copysign fdim fmax fmin fmod hypot pow remainder fma ldexp scalbn jn
    yn"""


def from_libm(name: str) -> Callable[..., float]:
    function = getattr(LIBM, name)
    function.restype = ctypes.c_double
    return lambda *values: function(
        *(ctypes.c_double(v) if isinstance(v, float) else v for v in values)
    )


def bessel_i(order: int, x: float) -> float:
    factorial = math.factorial
    return sum((x / 2) ** (2 * k + order) / factorial(k) / factorial(k + order) for k in range(40))


def remquo(x: float, y: float, _: int) -> tuple[float, int]:
    quotient = round(Fraction(x) / Fraction(y))
    return math.remainder(x, y), int(math.copysign(abs(quotient) % 8, quotient))


# A tuple is the result, if there is one, then what each pointer holds afterwards.
APPROXIMATE: dict[str, Callable[..., Any]] = {
    **{name: from_libm(name) for name in IN_LIBM.split()},
    "cospi": lambda x: math.cos(math.pi * x),
    "sinpi": lambda x: math.sin(math.pi * x),
    "rsqrt": lambda x: x**-0.5,
    "rcbrt": lambda x: 1 / from_libm("cbrt")(x),
    "erfinv": lambda x: NORMAL.inv_cdf((x + 1) / 2) / math.sqrt(2),
    "erfcinv": lambda x: -NORMAL.inv_cdf(x / 2) / math.sqrt(2),
    "erfcx": lambda x: math.exp(x * x) * math.erfc(x),
    "normcdf": lambda x: math.erfc(-x / math.sqrt(2)) / 2,
    "normcdfinv": NORMAL.inv_cdf,
    "cyl_bessel_i0": lambda x: bessel_i(0, x),
    "cyl_bessel_i1": lambda x: bessel_i(1, x),
    **dict.fromkeys(["norm3d", "norm4d"], math.hypot),
    **dict.fromkeys(["rhypot", "rnorm3d", "rnorm4d"], lambda *sides: 1 / math.hypot(*sides)),
    "powi": operator.pow,
    "fdivide": operator.truediv,
    "saturate": lambda x: min(max(x, 0.0), 1.0),
    "ilogb": lambda x: math.frexp(x)[1] - 1,
    **dict.fromkeys(["lrint", "llrint"], round),
    **dict.fromkeys(["lround", "llround"], lambda x: int(from_libm("round")(x))),
    "isfinite": math.isfinite,
    "isinf": math.isinf,
    "isnan": math.isnan,
    "signbit": lambda x: math.copysign(1, x) < 0,
    "frexp": lambda x, _: math.frexp(x),
    "modf": lambda x, _: math.modf(x),
    "remquo": remquo,
    "sincos": lambda x, *_: (math.sin(x), math.cos(x)),
    "sincospi": lambda x, *_: (math.sin(math.pi * x), math.cos(math.pi * x)),
}

# Where the first argument is taken from, if not from -4 to 4.
DOMAINS = {
    **dict.fromkeys(["acos", "asin", "atanh", "erfinv"], (-0.99, 0.99)),
    **dict.fromkeys(["normcdfinv", "erfcinv"], (0.01, 0.99)),
    **dict.fromkeys(["log", "log2", "log10", "log1p", "sqrt", "rsqrt", "pow"], (0.1, 9.0)),
    **dict.fromkeys(["lgamma", "tgamma", "y0", "y1", "fsqrt", "dsqrt", "frsqrt"], (0.1, 9.0)),
    "acosh": (1.01, 9.0),
    "tan": (-1.4, 1.4),
}

TO_INTEGER: dict[str, Callable[[Any], int]] = {
    "rn": round,
    "rz": math.trunc,
    "ru": math.ceil,
    "rd": math.floor,
}


def rounded(value: Fraction, kind: str, mode: str) -> float | int:
    """An exact value in a C type, under one of CUDA's rounding modes."""
    digits = {"float": 24, "double": 53}.get(kind)
    if digits is None or value == 0:
        return TO_INTEGER[mode](value)
    exponent = math.frexp(value)[1]
    exponent -= abs(value) < Fraction(2) ** (exponent - 1)
    unit = Fraction(2) ** (exponent - digits)
    return float(TO_INTEGER[mode](value / unit) * unit)


def root(value: Fraction) -> Fraction:
    return Fraction(math.isqrt((value.numerator << 400) // value.denominator), 1 << 200)


# By the name between "__f" or "__d" and the rounding mode.
EXACT: dict[str, Callable[..., Fraction]] = {
    "add": operator.add,
    "sub": operator.sub,
    "mul": operator.mul,
    "div": operator.truediv,
    "convert": Fraction,
    "rcp": lambda x: Fraction(1, x),
    "sqrt": root,
    "rsqrt": lambda x: root(1 / x),
    **dict.fromkeys(["ma", "maf"], lambda x, y, z: Fraction(x * y + z)),
}
