include "devhdr/defs/help/hip/math.td"

let chapter = InCudaGuide<"Vectors", "Built-in Vector Types"> in
  def : Help<"make_{,u}{char,short,int,long,longlong}{1,2,3,4}{,_16a,_32a} make_{float,double}{1,2,3,4}{,_16a,_32a}",
    "x, y, z, w", "The vector of the type in the name that has these elements.">;

let chapter = InHipManual<"Vectors", "HIP C++ language extensions"> in {
  def : Help<"get_native_vector", "base_vec", "The vector's elements as Clang's own vector type, by reference.">;
  def : Help<"make_vector_type", "val", [{The vector, of the element type and size in angle brackets, that is all
    `val`.}]>;
}

let chapter = InHalfSections<"Half and bfloat16: conversions", "Precision Conversion and Data Movement"> in {
  defvar small = "{half,bfloat16}";
  def : Help<"__half", "", "A 16-bit float with 11 significant bits, whose greatest value is 65504.">;
  def : Help<"__{hip,nv}_bfloat16 hip_bfloat16", "",
    "A 16-bit float with the range of `float`, and 8 significant bits.">;
  def : Help<"__half2 __{hip,nv}_bfloat162", "",
    "Two 16-bit floats in one word: the low lane `x`, and the high lane `y`.">;
  def : Help<"__{float,double}2"#small, "a", "Converts to a half or a bfloat16, rounding to nearest even.">;
  def : Help<"__float2"#small#"_r{n,z,u,d}", "a", "Converts a float to a half or a bfloat16.", RoundingNote>;
  def : Help<"__"#small#"2float __"#small#"22float2", "a",
    "Converts a half or a bfloat16, or each of a pair, to float. It is exact.">;
  def : Help<"__float2"#small#"2_rn", "a", "A pair with `a`, rounded to nearest even, in both lanes.">;
  def : Help<"__floats2"#small#"2_rn", "a, b", [{A pair with `a` in the low lane and `b` in the high one, each rounded
    to nearest even.}]>;
  def : Help<"__float22"#small#"2_rn", "a", "Converts each element of a `float2`, rounding to nearest even.">;
  def : Help<"__"#small#"2{,u}{char,short,int,ll}_r{n,z,u,d}", "h", [{Converts a half or a bfloat16 to an integer. Out
    of range it saturates on NVIDIA's processors, and is undefined on AMD's.}], RoundingNote>;
  def : Help<"__{,u}{short,int,ll}2"#small#"_r{n,z,u,d}", "i",
    "Converts an integer to a half or a bfloat16.", RoundingNote>;
  def : Help<"__"#small#"_as_{,u}short", "h", [{The 16 bits of a half or a bfloat16, as an integer. The value is not
    converted.}]>;
  def : Help<"__{,u}short_as_"#small, "i", [{The half or the bfloat16 that has these 16 bits. The value is not
    converted.}]>;
  def : Help<"make_"#small#"2", "x, y", "A pair with `x` in the low lane and `y` in the high one.">;
  def : Help<"__halves2"#small#"2", "a, b", "A pair with `a` in the low lane and `b` in the high one.">;
  def : Help<"__half2half2 __bfloat162bfloat162", "a", "A pair with `a` in both lanes.">;
  def : Help<"__{low,high}2{half,bfloat16,float}", "a",
    "The low (`x`) or the high (`y`) lane of a pair, as the type in the name.">;
  def : Help<"__{low,high}2"#small#"2", "a", "A pair with the low (`x`) or the high (`y`) lane of `a` in both lanes.">;
  def : Help<"__{lows,highs}2"#small#"2", "a, b", [{A pair of the low lanes, or of the high lanes, of `a` and `b`; that
    of `a` comes low.}]>;
  def : Help<"hip_bfloat16::round_to_bfloat16", "f, mode", [{Converts a float to a `hip_bfloat16`, rounding to nearest
    even, or towards zero if `truncate` follows.}]>;
  def : Help<"__lowhigh2highlow", "a", "Swaps the two lanes of a pair.">;
}

let chapter = InHalfSections<"Half and bfloat16: arithmetic", "Arithmetic Functions"> in {
  defvar pair = " With `2` it works on each lane of a pair.";
  def : Help<"__h{add,sub,mul}{,2}", "a, b", [{`a + b`, `a - b` or `a * b`, rounded to nearest even; it may fuse with a
    neighbour.}]#pair>;
  def : Help<"__h{add,sub,mul}{,2}_rn", "a, b",
    "`a + b`, `a - b` or `a * b`, rounded to nearest even and never fused."#pair>;
  def : Help<"__h{add,sub,mul}{,2}_sat", "a, b",
    "`a + b`, `a - b` or `a * b`, limited to the range from 0 to 1. On NVIDIA's processors a NaN gives 0."#pair>;
  def : Help<"__h{,2}div", "a, b", "`a / b`, rounded to nearest even."#pair>;
  def : Help<"__hfma{,2}{,_sat,_relu}", "a, b, c", [{`a * b + c`, rounded once. `_sat` limits it to the range from 0 to
    1, and `_relu` raises a negative result to 0.}]#pair>;
  def : Help<"__hcmadd", "a, b, c", "`a * b + c` for complex numbers, each a pair with its real part in the low lane.">;
  def : Help<"__h{neg,abs}{,2}", "a", "The negative or the magnitude of `a`."#pair>;
  def : Help<"__h{max,min}{,2}{,_nan}", "a, b", [{The greater or the lesser. If just one is a NaN it returns the other,
    but with `_nan` a NaN.}]#pair>;
  def : Help<"operator{+,-,*,/,+=,-=,*=,/=,++,--}", "a, b",
    "Arithmetic as for built-in numbers. A pair or a vector works lane by lane.">;
}

let chapter = InHalfSections<"Half and bfloat16: math", "Math Functions"> in {
  defvar pair = " The `h2` forms work on each lane of a pair.";
  def : Help<"h{,2}{ceil,floor,trunc,rint}", "h", [{Rounds to a whole number: up, down, towards zero, or for `rint` to
    nearest even.}]#pair>;
  def : Help<"h{,2}{sqrt,rsqrt,rcp}", "a", "`sqrt(a)`, `1 / sqrt(a)` or `1 / a`."#pair>;
  def : Help<"h{,2}exp{,2,10}", "a", "e, 2 or 10 to the power `a`. The `h2` forms work on each lane of a pair.">;
  def : Help<"h{,2}log{,2,10}", "a", "The logarithm to base e, 2 or 10. The `h2` forms work on each lane of a pair.">;
  def : Help<"h{,2}{sin,cos}", "a", "The sine or cosine of `a`, which is in radians."#pair>;
  def : Help<"h{,2}tanh{,_approx}", "a", "The hyperbolic tangent; `_approx` may trade accuracy for speed."#pair>;
}

let chapter = InHalfSections<"Half and bfloat16: comparisons", "Comparison Functions"> in {
  defvar relation = "{eq,ne,lt,le,gt,ge}{,u}";
  defvar unordered = " A NaN gives false, or with `u` true; but on AMD's processors `ne` is true for it too.";
  def : Help<"__h"#relation, "a, b", "Compares two halves or bfloat16s."#unordered>;
  def : Help<"__h"#relation#"2", "a, b", [{Compares each lane of two pairs, and gives a pair of 1.0 for true and 0.0 for
    false.}]#unordered>;
  def : Help<"__h"#relation#"2_mask", "a, b", [{Compares each lane of two pairs, and sets all 16 bits of that lane for
    true.}]#unordered>;
  def : Help<"__hb"#relation#"2", "a, b", "Whether the comparison holds in both lanes of two pairs."#unordered>;
  def : Help<"__hisnan{,2}", "a", [{Whether `a` is a NaN. With `2` it gives a pair that is non-zero in each lane that is
    one.}]>;
  def : Help<"__hisinf{,2}", "a", [{Non-zero if `a`, or with `2` that lane of it, is infinite. Minus infinity gives -1
    on NVIDIA's processors, and 1 on AMD's.}]>;
  def : Help<"operator{==,!=,<,<=,>,>=}", "a, b", [{Compares as for built-in numbers. For pairs it gives one `bool`, and
    the vendors differ on whether both lanes must agree.}]>;
}

let chapter = InHipManual<"8-bit floats", "Low precision floating point types"> in {
  defvar holds = " `x2` and `x4` hold two and four, the first in the lowest byte.";
  def : Help<"__hip_fp8{,x2,x4}_e4m3", "", "An 8-bit float with 3 fraction bits, up to 448. It has no infinity."#holds>;
  def : Help<"__hip_fp8{,x2,x4}_e5m2", "", "An 8-bit float with 2 fraction bits, up to 57344, and infinities."#holds>;
  def : Help<"__hip_fp8{,x2,x4}_{e4m3,e5m2}_fnuz", "", [{An 8-bit float without infinities or -0, whose one NaN is 0x80.
    `e4m3` reaches 240, and `e5m2` 57344.}]#holds>;
  def : Help<"__hip_cvt_*_to_fp8{,x2}", "x, sat, interp", [{The bits of `x`, or of each of a pair, in the 8-bit format
    `interp`, rounded to nearest even. A finite value that is too large becomes the format's greatest under
    `__HIP_SATFINITE`, and otherwise an infinity or a NaN.}]>;
  def : Help<"__hip_cvt_fp8{,x2}_to_*", "x, interp", [{Takes a byte, or each of two, as a number of the 8-bit format
    `interp`, and converts it to half.}]>;
}

let chapter = InHipManual<"Complex numbers", "HIP complex math API"> in {
  def : Help<"make_{hip,cu}{Float,Double,}Complex", "a, b",
    "The complex number with the real part `a` and the imaginary part `b`.">;
  def : Help<"{hip,cu}C{real,imag}{,f}", "z", "The real or the imaginary part of `z`.">;
  def : Help<"{hip,cu}Conj{,f}", "z", "The complex conjugate: `z` with the sign of its imaginary part changed.">;
  def : Help<"{hip,cu}Cabs{,f}", "z", "The magnitude of `z`. On AMD's processors the squares on the way can overflow.">;
  def : Help<"hipCsqabs{,f}", "z", "The square of the magnitude of `z`.">;
  def : Help<"{hip,cu}C{add,sub,mul}{,f}", "p, q", "The sum, difference or product of two complex numbers.">;
  def : Help<"{hip,cu}Cdiv{,f}", "p, q", [{The complex quotient `p / q`. On AMD's processors the squares on the way can
    overflow.}]>;
  def : Help<"{hip,cu}Cfma{,f}", "p, q, r", "`p * q + r` for complex numbers.">;
  def : Help<"{hip,cu}Complex{FloatToDouble,DoubleToFloat}", "z", "Converts both parts of `z` to the other precision.">;
}
