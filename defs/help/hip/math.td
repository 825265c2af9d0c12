include "devhdr/defs/help/chapters.td"

let chapter = InBothPrecisions<"Math", "Mathematical Functions"> in {
  def : Help<"{sin,cos,tan}{,f}", "x", "The sine, cosine or tangent of `x`, which is in radians.">;
  def : Help<"{sin,cos}pi{,f}", "x", "The sine or cosine of pi times `x`: a whole turn is 2.">;
  def : Help<"sincos{,pi}{,f}", "x, sptr, cptr", [{Stores the sine of `x` in `*sptr` and its cosine in `*cptr`. `x` is
    in radians, or with `pi` in half turns.}]>;
  def : Help<"a{sin,cos}{,f}", "x", "The arc sine or arc cosine of `x`, in radians. NaN outside -1 to 1.">;
  def : Help<"atan{,f}", "x", "The arc tangent of `x`, in radians from -pi/2 to pi/2.">;
  def : Help<"atan2{,f}", "y, x", "The angle of the point (`x`, `y`), in radians from -pi to pi. `y` comes first.">;
  def : Help<"{sin,cos,tan}h{,f}", "x", "The hyperbolic sine, cosine or tangent of `x`.">;
  def : Help<"a{sin,cos,tan}h{,f}", "x", [{The inverse hyperbolic sine, cosine or tangent. `acosh` is NaN below 1, and
    `atanh` outside -1 to 1.}]>;
  def : Help<"exp{,2,10}{,f}", "x", "e, 2 or 10 to the power `x`.">;
  def : Help<"expm1{,f}", "x", "`exp(x) - 1`, without the loss of digits near 0.">;
  def : Help<"log{,2,10}{,f}", "x", "The logarithm to base e, 2 or 10. Minus infinity at 0, and NaN below.">;
  def : Help<"log1p{,f}", "x", "`log(1 + x)`, without the loss of digits near 0.">;
  def : Help<"{,i}logb{,f}", "x", "The binary exponent of `x`, so 3 for 8.0 to 15.9. `ilogb` gives it as an integer.">;
  def : Help<"pow{,f}", "x, y", "`x` to the power `y`. NaN if `x` is negative and `y` is not a whole number.">;
  def : Help<"{,r}sqrt{,f}", "x", "The square root of `x`, or for `rsqrt` its reciprocal. NaN below 0.">;
  def : Help<"{,r}cbrt{,f}", "x", "The cube root of `x`, which may be negative, or for `rcbrt` its reciprocal.">;
  def : Help<"{,r}hypot{,f}", "x, y", [{`sqrt(x * x + y * y)` without overflow on the way, or for `rhypot` its
    reciprocal.}]>;
  def : Help<"{,r}norm{3,4}d{,f}", "a, b, c, d", [{The Euclidean length of a vector of three or four numbers, or with
    `r` its reciprocal.}]>;
  def : Help<"{,r}norm{,f}", "dim, p", "The Euclidean length of the `dim` numbers at `p`, or with `r` its reciprocal.">;
  def : Help<"erf{,c}{,f}", "x", "The error function. `erfc` is 1 minus that, and stays accurate for a large `x`.">;
  def : Help<"erf{,c}inv{,f}", "x", [{The inverse of `erf`, for -1 to 1, or of `erfc`, for 0 to 2. Infinite at the ends,
    and NaN outside.}]>;
  def : Help<"erfcx{,f}", "x", "`exp(x * x) * erfc(x)`, which does not underflow for a large `x`.">;
  def : Help<"normcdf{,f}", "x", "The probability that a standard normal variable is below `x`.">;
  def : Help<"normcdfinv{,f}", "x", [{The value below which a standard normal variable lies with probability `x`. NaN
    outside 0 to 1.}]>;
  def : Help<"tgamma{,f}", "x", "The gamma function: for a positive whole `x`, the factorial of `x - 1`.">;
  def : Help<"lgamma{,f}", "x", "The natural logarithm of the gamma function's magnitude.">;
  def : Help<"{j,y}{0,1}{,f}", "x", [{The Bessel function of the first (`j`) or second (`y`) kind, of order 0 or 1. The
    second kind is NaN below 0.}]>;
  def : Help<"{j,y}n{,f}", "n, x", [{The Bessel function of the first (`j`) or second (`y`) kind, of order `n`, which
    should be 0 or more.}]>;
  def : Help<"cyl_bessel_i{0,1}{,f}", "x", "The modified Bessel function of the first kind, of order 0 or 1.">;

  def : Help<"fabs{,f}", "x", "The magnitude of a floating-point number.">;
  def : Help<"copysign{,f}", "x, y", "The magnitude of `x` with the sign of `y`.">;
  def : Help<"{ceil,floor,trunc}{,f}", "x",
    "Rounds to a whole number: `ceil` up, `floor` down and `trunc` towards zero.">;
  def : Help<"{rint,nearbyint,lrint,llrint}{,f}", "x", [{Rounds to the nearest whole number, a tie to the even one. With
    `l` or `ll` it returns an integer, which is undefined out of range.}]>;
  def : Help<"{,l,ll}round{,f}", "x", [{Rounds to the nearest whole number, a tie away from zero; `rint` is faster. With
    `l` or `ll` it returns an integer, which is undefined out of range.}]>;
  def : Help<"modf{,f}", "x, iptr", [{Returns the fraction of `x` and stores its whole part in `*iptr`. Both have the
    sign of `x`.}]>;
  def : Help<"frexp{,f}", "x, nptr", [{Splits `x` into a mantissa, whose magnitude is at least 0.5 and below 1, and a
    power of two, whose exponent goes to `*nptr`. Both are 0 for 0.}]>;
  def : Help<"ldexp{,f}", "x, exp", "`x` times 2 to the power `exp`.">;
  def : Help<"scalb{,l}n{,f}", "x, n", "`x` times 2 to the power `n`.">;
  def : Help<"fmod{,f}", "x, y", [{What is left of `x / y` with the quotient rounded towards zero. It has the sign of
    `x`.}]>;
  def : Help<"remainder{,f}", "x, y", [{What is left of `x / y` with the quotient rounded to the nearest, ties to even.
    It can be negative for positive arguments.}]>;
  def : Help<"remquo{,f}", "x, y, quo", [{Returns `remainder(x, y)`, and stores the sign and at least the lowest three
    bits of the quotient in `*quo`.}]>;
  def : Help<"fdim{,f}", "x, y", "`x - y` if `x` is the greater, and otherwise +0.">;
  def : Help<"f{max,min}{,f}", "x, y", [{The greater or the lesser of two numbers. If just one is a NaN, it returns the
    other.}]>;
  def : Help<"nextafter{,f}", "x, y", "The representable number next to `x` in the direction of `y`.">;
  def : Help<"fma{,f}", "x, y, z", "`x * y + z`, rounded once.">;
  def : Help<"fma", "x, y, z, mode", "`x * y + z`, rounded once in the way that `mode` says, such as `cudaRoundZero`.">;
  def : Help<"fdivide{,f}", "x, y", "`x / y`. Under NVIDIA's fast math, `fdividef` is the approximate `__fdividef`.">;
  def : Help<"nan{,f}", "tagp", "A quiet NaN. The text, which may be empty, can choose its payload.">;

  def : Help<"isfinite isinf isnan __{finite,isinf,isnan}{,f}", "a", [{Whether `a` is finite, an infinity of either
    sign, or a NaN. With `-ffast-math`, Clang assumes that it is finite.}]>;
  def : Help<"signbit __signbit{,f}", "a", "Whether the sign bit is set, as it is in -0.">;
}
let chapter = InCudaMath<"Math", "Integer Mathematical Functions"> in {
  def : Help<"{,l,ll}abs", "a", "The magnitude of a number. That of a type's most negative integer is undefined.">;
  def : Help<"{,u,ll,ull}{min,max}", "a, b", [{The lesser or the greater of two numbers; for floats, as `fmin` and
    `fmax`. Avoid mixing signed and unsigned arguments, which NVIDIA compares as unsigned and AMD does not.}]>;
}
let chapter = InHipManual<"Math", "HIP math API"> in
  def : Help<"powi{,f}", "base, iexp", "`base` to an integer power.">;
let chapter = CxxChapter<"Math", "the C standard, \"Mathematics <math.h>\"."> in {
  def : Help<"isnormal", "a", "Whether `a` is none of zero, subnormal, infinite and NaN.">;
  def : Help<"iszero", "a", "Whether `a` is a zero of either sign.">;
  def : Help<"is{greater,less}{,equal}", "x, y", "`x > y`, `x >= y`, `x < y` or `x <= y`; false for a NaN.">;
  def : Help<"islessgreater", "x, y", "`x < y || x > y`, which unlike `!=` is false for a NaN.">;
  def : Help<"isunordered", "x, y", "Whether either is a NaN.">;
}

let chapter = InCudaMath<"Fast approximations", "Single Precision Intrinsics"> in {
  def : Help<"__{sin,cos,tan}f", "x", [{A fast, approximate sine, cosine or tangent of `x`, which is in radians. The
    error grows outside -pi to pi.}]>;
  def : Help<"__sincosf", "x, sptr, cptr", [{Stores `__sinf(x)` in `*sptr` and `__cosf(x)` in `*cptr`: fast, and less
    accurate outside -pi to pi.}]>;
  def : Help<"__exp{,2,10}f", "x", [{A fast, approximate e, 2 or 10 to the power `x`. The error grows with the magnitude
    of `x`.}]>;
  def : Help<"__log{,2,10}f", "x", [{A fast logarithm to base e, 2 or 10. On NVIDIA's processors its relative error is
    large near 1.}]>;
  def : Help<"__tanhf", "x", "A fast hyperbolic tangent, to about 11 bits on NVIDIA's processors.">;
  def : Help<"__powf", "x, y", [{`x` to the power `y`. NVIDIA computes a fast `exp2(y * log2(x))`, which is NaN for a
    negative `x`; AMD is accurate.}]>;
  def : Help<"__fdividef", "x, y", [{`x / y`. On NVIDIA's processors it is fast and within 2 ulp, but gives 0 if the
    magnitude of `y` is above 2 to the 126; on AMD's it is accurate.}]>;
  def : Help<"__{ceil,floor,trunc,round}f", "x", [{Rounds to a whole number: up, down, towards zero or to the nearest.
    Unlike `roundf`, `__roundf` takes a tie to the even one.}]>;
  def : Help<"__saturatef", "x", [{`x`, limited to the range from 0 to 1. A NaN gives 0 on NVIDIA's processors, and
    stays on AMD's.}]>;
}

defvar RoundingNote = " The suffix rounds to nearest even (`rn`), towards zero (`rz`), up (`ru`) or down (`rd`).";

let chapter = InBothPrecisions<"Arithmetic with a rounding mode", "Intrinsics"> in {
  def : Help<"__{f,d}{add,sub,mul}_r{n,z,u,d}", "x, y", [{`x + y`, `x - y` or `x * y` for floats (`f`) or doubles
    (`d`), never fused with a neighbouring operation.}], RoundingNote>;
  def : Help<"__{f,d}div_r{n,z,u,d}", "x, y", "`x / y` for floats (`f`) or doubles (`d`).", RoundingNote>;
  def : Help<"__{f,d}rcp_r{n,z,u,d}", "x", "`1 / x` for a float (`f`) or a double (`d`).", RoundingNote>;
  def : Help<"__{f,d}sqrt_r{n,z,u,d}", "x", [{The square root of a float (`f`) or a double (`d`); AMD's `__fsqrt_rn`
    may be 1 ulp off.}], RoundingNote>;
  def : Help<"__frsqrt_rn", "x", "`1 / sqrt(x)`, rounded to nearest even. On AMD's processors it may be 1 ulp off.">;
  def : Help<"__fma{,f,f_ieee}_r{n,z,u,d}", "x, y, z",
    "`x * y + z`, rounded once; `_ieee` keeps subnormal numbers even where they are flushed.", RoundingNote>;
  def : Help<"__f{add,mul}2_r{n,z,u,d}", "x, y", [{`x + y` or `x * y` in each element of a `float2`, never fused with
    a neighbouring operation.}], RoundingNote>;
  def : Help<"__ffma2_r{n,z,u,d}", "x, y, z",
    "`x * y + z` in each element of a `float2`, rounded once.", RoundingNote>;
}

let chapter = InCudaMath<"Conversions", "Type Casting Intrinsics"> in {
  def : Help<"__{float,double}2{,u}{int,ll}_r{n,z,u,d}", "x", [{Converts to an integer of 32 bits, or for `ll` of 64.
    Out of range it saturates, but on AMD's processors only for 32 bits.}], RoundingNote>;
  def : Help<"__{,u}{int,ll}2{float,double}_r{n,z,u,d}", "x",
    "Converts an integer of 32 bits, or for `ll` of 64, to a float or a double.", RoundingNote>;
  def : Help<"__double2float_r{n,z,u,d}", "x", "Converts a double to a float.", RoundingNote>;
  def : Help<"__float_as_{,u}int __{,u}int_as_float __double_as_longlong __longlong_as_double", "x",
    "The same bits as another type. The value is not converted.">;
  def : Help<"__double2{hi,lo}int", "x", "The high or the low 32 bits of a double's representation.">;
  def : Help<"__hiloint2double", "hi, lo", "The double whose representation has these high and low 32 bits.">;
}
