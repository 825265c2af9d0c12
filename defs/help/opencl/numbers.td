include "devhdr/defs/help/chapters.td"

let chapter = InOpenCLC<"Math", "math-functions"> in {
  def : Help<"sin cos tan", "x", "The sine, cosine or tangent of `x`, which is in radians.">;
  def : Help<"{sin,cos,tan}pi", "x", "The sine, cosine or tangent of pi times `x`: a whole turn is 2.">;
  def : Help<"sincos", "x, cosval", [{Returns the sine of `x`, which is in radians, and stores its cosine in
    `*cosval`.}]>;
  def : Help<"asin acos", "x", "The arc sine or arc cosine of `x`, in radians. NaN outside -1 to 1.">;
  def : Help<"atan", "y_over_x", "The arc tangent, in radians from -pi/2 to pi/2.">;
  def : Help<"atan2", "y, x", "The angle of the point (`x`, `y`), in radians from -pi to pi. `y` comes first.">;
  def : Help<"a{sin,cos,tan}pi", "x", "The arc sine, arc cosine or arc tangent of `x`, divided by pi.">;
  def : Help<"atan2pi", "y, x", "The angle of the point (`x`, `y`) divided by pi, from -1 to 1. `y` comes first.">;
  def : Help<"{sin,cos,tan}h", "x", "The hyperbolic sine, cosine or tangent of `x`.">;
  def : Help<"a{sin,cos,tan}h", "x", [{The inverse hyperbolic sine, cosine or tangent. `acosh` is NaN below 1, and
    `atanh` outside -1 to 1.}]>;
  def : Help<"exp exp2 exp10", "x", "e, 2 or 10 to the power `x`.">;
  def : Help<"expm1", "x", "`exp(x) - 1`, without the loss of digits near 0.">;
  def : Help<"log log2 log10", "x", "The logarithm to base e, 2 or 10. Minus infinity at 0, and NaN below.">;
  def : Help<"log1p", "x", "`log(1 + x)`, without the loss of digits near 0.">;
  def : Help<"logb ilogb", "x", [{The binary exponent of `x`, so 3 for 8.0 to 15.9. `ilogb` gives it as an integer, with
    `FP_ILOGB0` for 0 and `FP_ILOGBNAN` for a NaN.}]>;
  def : Help<"pow", "x, y", "`x` to the power `y`. NaN if `x` is negative and `y` is not a whole number.">;
  def : Help<"pown", "x, y", "`x` to the integer power `y`.">;
  def : Help<"powr", "x, y", "`x` to the power `y`, for an `x` of 0 or more. Unlike `pow`, it is NaN for 0 to the 0.">;
  def : Help<"rootn", "x, y", "The `y`-th root of `x`. NaN if `y` is 0, or if it is even and `x` is negative.">;
  def : Help<"sqrt rsqrt", "x", [{The square root of `x`, or for `rsqrt` its reciprocal. NaN below 0; in single
    precision it need not be correctly rounded.}]>;
  def : Help<"cbrt", "x", "The cube root of `x`, which may be negative.">;
  def : Help<"hypot", "x, y", "`sqrt(x * x + y * y)`, without overflow or underflow on the way.">;
  def : Help<"erf erfc", "x", "The error function. `erfc` is 1 minus that, and stays accurate for a large `x`.">;
  def : Help<"tgamma", "x", "The gamma function: for a positive whole `x`, the factorial of `x - 1`.">;
  def : Help<"lgamma lgamma_r", "x, signp", [{The natural logarithm of the gamma function's magnitude. `lgamma_r` also
    stores the gamma function's sign in `*signp`.}]>;
  def : Help<"fabs", "x", "The magnitude of a floating-point number. `abs` is for integers.">;
  def : Help<"copysign", "x, y", "The magnitude of `x` with the sign of `y`.">;
  def : Help<"ceil floor trunc", "x", "Rounds to a whole number: `ceil` up, `floor` down and `trunc` towards zero.">;
  def : Help<"rint round", "x", [{Rounds to the nearest whole number. A tie goes to the even one with `rint`, and away
    from zero with `round`.}]>;
  def : Help<"fract", "x, iptr", [{Returns `x - floor(x)`, kept below 1, and stores `floor(x)` in `*iptr`. So -0.25
    gives 0.75.}]>;
  def : Help<"modf", "x, iptr", [{Returns the fraction of `x` and stores its whole part in `*iptr`. Both have the sign
    of `x`.}]>;
  def : Help<"frexp", "x, exp", [{Splits `x` into a mantissa, whose magnitude is at least 0.5 and below 1, and a power
    of two, whose exponent goes to `*exp`. Both are 0 for 0.}]>;
  def : Help<"ldexp", "x, k", "`x` times 2 to the power `k`.">;
  def : Help<"fmod", "x, y", "What is left of `x / y` with the quotient rounded towards zero. It has the sign of `x`.">;
  def : Help<"remainder", "x, y", [{What is left of `x / y` with the quotient rounded to the nearest, ties to even. It
    can be negative for positive arguments.}]>;
  def : Help<"remquo", "x, y, quo", [{Returns `remainder(x, y)`, and stores the sign and the lowest seven bits of the
    quotient in `*quo`.}]>;
  def : Help<"fdim", "x, y", "`x - y` if `x` is the greater, and otherwise +0.">;
  def : Help<"fmax fmin", "x, y", [{The greater or the lesser of two numbers. If just one is a NaN, it returns the
    other.}]>;
  def : Help<"maxmag minmag", "x, y", [{Whichever has the greater or the lesser magnitude, with its sign. Equal
    magnitudes give `fmax` or `fmin`.}]>;
  def : Help<"nextafter", "x, y", "The representable number next to `x` in the direction of `y`.">;
  def : Help<"fma", "a, b, c", "`a * b + c`, rounded once. It can be very slow on a device without the instruction.">;
  def : Help<"mad", "a, b, c", [{`a * b + c` in the device's fastest way. The product may or may not be rounded, so
    results differ between devices.}]>;
  def : Help<"nan", "nancode", "A quiet NaN, whose significand may hold `nancode`.">;

  def : Help<"half_{sin,cos,tan}", "x", [{The sine, cosine or tangent of a `float` in radians, to about 10 bits (8192
    ulp). `x` must be within 65536 of 0.}]>;
  def : Help<"half_{exp,log}{,2,10} half_{sqrt,rsqrt}", "x", [{The function named after `half_`, to about 10 bits (8192
    ulp). It takes `float`, not `half`.}]>;
  def : Help<"half_{recip,divide}", "x, y", "`1 / x` or `x / y` for `float`, to about 10 bits (8192 ulp).">;
  def : Help<"half_powr", "x, y", "`x` to the power `y`, for an `x` of 0 or more, to about 10 bits (8192 ulp).">;
  def : Help<"native_{sin,cos,tan,sqrt,rsqrt} native_{exp,log}{,2,10}", "x", [{The function named after `native_`, by
    the device's fast instructions. Each device chooses the accuracy and the range of `x` that works.}]>;
  def : Help<"native_{recip,divide}", "x, y",
    "A fast `1 / x` or `x / y`. Each device chooses the accuracy and the range.">;
  def : Help<"native_powr", "x, y", [{A fast `x` to the power `y`, for an `x` of 0 or more. Each device chooses the
    accuracy and the range.}]>;
}

let chapter = InOpenCLC<"Common functions", "common-functions"> in {
  def : Help<"max min", "float x, y; double x, y; half x, y", [{The greater or the lesser of two numbers. Undefined for
    an infinity or a NaN, which `fmax` and `fmin` handle.}]>;
  def : Help<"clamp", "float x, minval, maxval; double x, minval, maxval; half x, minval, maxval",
    "`x`, limited to the range from `minval` to `maxval`. Undefined if `minval` is the greater.">;
  def : Help<"degrees", "radians", "Converts an angle from radians to degrees.">;
  def : Help<"radians", "degrees", "Converts an angle from degrees to radians.">;
  def : Help<"mix", "x, y, a", "Blends linearly: `x + (y - x) * a`. Undefined unless `a` is from 0 to 1.">;
  def : Help<"step", "edge, x", "0 if `x` is below `edge`, and otherwise 1. The edge comes first.">;
  def : Help<"smoothstep", "edge0, edge1, x", [{0 up to `edge0`, 1 from `edge1` on, and a smooth cubic curve between.
    Undefined for a NaN, or if `edge0 >= edge1`.}]>;
  def : Help<"sign", "x", "1 for a positive `x` and -1 for a negative one. A zero keeps its sign, and a NaN gives 0.">;
}

let chapter = InOpenCLC<"Integers", "integer-functions"> in {
  def : Help<"abs", "x", "The magnitude of an integer, as the unsigned type of its size. `fabs` is for floats.">;
  def : Help<"abs_diff", "x, y", "The distance between two integers, as an unsigned type. It cannot overflow.">;
  def : Help<"add_sat sub_sat", "x, y", "`x + y` or `x - y`, limited to the type's range instead of wrapping.">;
  def : Help<"hadd rhadd", "x, y", "The mean of two integers, without overflow. `hadd` rounds down and `rhadd` up.">;
  def : Help<"max min", "x, y", "The greater or the lesser of two integers.">;
  def : Help<"clamp", "x, minval, maxval", [{The integer `x`, limited to the range from `minval` to `maxval`. Undefined
    if `minval` is the greater.}]>;
  def : Help<"clz ctz", "x", [{Counts the zero bits above the highest set bit (`clz`) or below the lowest (`ctz`). For 0
    it is the type's size in bits.}]>;
  def : Help<"popcount", "x", "Counts the bits that are set.">;
  def : Help<"mul_hi", "x, y", "The upper half of the product, which is computed at twice the width.">;
  def : Help<"mad_hi", "a, b, c", "`mul_hi(a, b) + c`.">;
  def : Help<"mad_sat", "a, b, c", "`a * b + c`, limited to the type's range instead of wrapping.">;
  def : Help<"mul24 mad24", "x, y, z", [{A fast `x * y`, to which `mad24` adds `z`. Unless both factors fit in 24 bits,
    the result depends on the device.}]>;
  def : Help<"rotate", "v, i", "Rotates the bits of `v` to the left by `i`, modulo the size of an element.">;
  def : Help<"upsample", "hi, lo", "Joins two integers into one of twice the size, with `hi` as its upper half.">;
  def : Help<"dot", "char a, b", "The dot product of two vectors of four bytes, as a 32-bit integer.">;
  def : Help<"dot_acc_sat", "a, b, acc", [{`acc` plus the dot product of two vectors of four bytes. That last addition
    saturates.}]>;
  def : Help<"dot_4x8packed_*", "a, b", [{The dot product of the four bytes in each of two words. The letters say
    whether those of `a` and of `b` are signed (`s`) or unsigned (`u`).}]>;
  def : Help<"dot_acc_sat_4x8packed_*", "a, b, acc", [{Adds the dot product of the four bytes in each of two words to
    `acc`, and saturates. The letters say whether those of `a` and of `b` are signed (`s`) or unsigned (`u`).}]>;
}

let chapter = InOpenCLC<"Bit fields", "extended-bit-operations"> in {
  def : Help<"bitfield_insert", "base, insert, offset, count", [{`base`, with `count` bits from bit `offset` up replaced
    by the lowest of `insert`. Undefined if the field does not fit in the type.}]>;
  def : Help<"bitfield_extract_{signed,unsigned}", "base, offset, count", [{The `count` bits of `base` from bit `offset`
    up, extended with their sign or with zeros. It is 0 if `count` is, and undefined if the field does not fit in the
    type.}]>;
  def : Help<"bit_reverse", "base", "Reverses the order of the bits in each element.">;
}

let chapter = InOpenCLC<"Geometry", "geometric-functions"> in {
  def : Help<"dot", "p0, p1", "The dot product of two vectors of up to four elements.">;
  def : Help<"cross", "p0, p1", "The cross product of the first three elements. A fourth element of the result is 0.">;
  def : Help<"length", "p", "The Euclidean length of a vector of up to four elements.">;
  def : Help<"distance", "p0, p1", "The Euclidean distance between two points: `length(p0 - p1)`.">;
  def : Help<"normalize", "p", "The vector of length 1 in the direction of `p`. A zero vector stays as it is.">;
  def : Help<"fast_length", "p", "The length of a vector by `half_sqrt`, so to about 10 bits.">;
  def : Help<"fast_distance", "p0, p1", "`fast_length(p0 - p1)`: the distance between two points, to about 10 bits.">;
  def : Help<"fast_normalize", "p", [{The vector of length 1 in the direction of `p`, to about 10 bits. Undefined if the
    sum of the squares overflows.}]>;
}

let chapter = InOpenCLC<"Comparing and selecting", "relational-functions"> in {
  defvar truth = " True is 1 for a scalar, but -1 in each element of a vector.";
  def : Help<"isequal isnotequal", "x, y", "`x == y` or `x != y`. A NaN equals nothing."#truth>;
  def : Help<"is{greater,less}{,equal}", "x, y", "`x > y`, `x >= y`, `x < y` or `x <= y`; false for a NaN."#truth>;
  def : Help<"islessgreater", "x, y", "`x < y || x > y`, which unlike `!=` is false for a NaN."#truth>;
  def : Help<"isordered isunordered", "x, y", "Whether neither is a NaN, or for `isunordered` whether one is."#truth>;
  def : Help<"isfinite isinf isnan", "x", "Whether `x` is finite, an infinity of either sign, or a NaN."#truth>;
  def : Help<"isnormal", "x", "Whether `x` is none of zero, subnormal, infinite and NaN."#truth>;
  def : Help<"signbit", "x", "Whether the sign bit is set, as it is in -0."#truth>;
  def : Help<"any all", "x", [{1 if the highest bit is set in any, or in all, of the elements, and otherwise 0. So a
    scalar 1 counts as false.}]>;
  def : Help<"bitselect", "a, b, c", "Takes each bit from `b` where that of `c` is set, and otherwise from `a`.">;
  def : Help<"select", "a, b, c", [{`c ? b : a`: the value for false comes first. For vectors, only the highest bit of
    each element of `c` counts.}]>;
}

let chapter = InOpenCLC<"Conversions", "explicit-conversions"> in {
  def : Help<"convert_{,u}{char,short,int,long}*", "x", [{Converts each element to the integer type in the name,
    rounding towards zero unless `_rte`, `_rtp` or `_rtn` says to nearest even, up or down. With `_sat`, what is out of
    range becomes the nearest limit and a NaN becomes 0; without, such a float gives what the device chooses.}]>;
  def : Help<"convert_{float,double,half}*", "x", [{Converts each element to the floating-point type in the name. It
    rounds to nearest even unless `_rtz`, `_rtp` or `_rtn` says towards zero, up or down.}]>;
}

let chapter = InOpenCLC<"Reinterpreting bits", "reinterpreting-types-using-as_type-and-as_typen"> in
  def : Help<"as_*", "", "The same bits as the type in the name, which must have the size of `x`.">;

let chapter = InOpenCLC<"Rearranging vectors", "miscellaneous-vector-functions"> in {
  def : Help<"shuffle", "x, mask", [{A vector as long as `mask`, each of whose elements is the element of `x` that
    `mask` numbers there. The numbers count modulo the length of `x`.}]>;
  def : Help<"shuffle2", "x, y, mask", [{A vector as long as `mask`, which numbers the elements to take: first those of
    `x`, then those of `y`. The numbers count modulo twice the length of `x`.}]>;
}
