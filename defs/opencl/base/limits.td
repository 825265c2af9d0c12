include "devhdr/defs/opencl/extensions.td"

def : Topic<"Limits and mathematical constants">;

// OpenCL C specification, "Integer functions".
def CHAR_BIT : Constant<"8">;
def CHAR_MAX : Constant<"SCHAR_MAX">;
def CHAR_MIN : Constant<"SCHAR_MIN">;
def SCHAR_MAX : Constant<"127">;
def SCHAR_MIN : Constant<"(-128)">;
def UCHAR_MAX : Constant<"255">;
def SHRT_MAX : Constant<"32767">;
def SHRT_MIN : Constant<"(-32768)">;
def USHRT_MAX : Constant<"65535">;
def INT_MAX : Constant<"2147483647">;
def INT_MIN : Constant<"(-2147483647-1)">;
def UINT_MAX : Constant<"0xffffffff">;
let when = __opencl_c_int64 in {
  def LONG_MAX : Constant<"0x7fffffffffffffffL">;
  def LONG_MIN : Constant<"(-0x7fffffffffffffffL-1)">;
  def ULONG_MAX : Constant<"0xffffffffffffffffUL">;
}

// OpenCL C specification, "Math functions" and "Floating-point macros and pragmas".
def MAXFLOAT : Constant<"0x1.fffffep127f">;
def HUGE_VALF : Constant<"(__builtin_huge_valf())">;
// Clang rounds a literal to float where there is no double, but not a built-in's result.
let when = cl_khr_fp64 in
  def : Macro<"HUGE_VAL", "(__builtin_huge_val())">;
let when = Not<cl_khr_fp64> in
  def : Macro<"HUGE_VAL", "HUGE_VALF">;
def INFINITY : Constant<"(__builtin_inff())">;
// A constant expression with the bits 0x7fffffff.
def NAN : Constant<[{(__builtin_nanf("0x3fffff"))}]>;

def FLT_DIG : Constant<"6">;
def FLT_MANT_DIG : Constant<"24">;
def FLT_MAX_10_EXP : Constant<"+38">;
def FLT_MAX_EXP : Constant<"+128">;
def FLT_MIN_10_EXP : Constant<"-37">;
def FLT_MIN_EXP : Constant<"-125">;
def FLT_RADIX : Constant<"2">;
def FLT_MAX : Constant<"0x1.fffffep127f">;
def FLT_MIN : Constant<"0x1.0p-126f">;
def FLT_EPSILON : Constant<"0x1.0p-23f">;

// Kernels use the constants of double without cl_khr_fp64, where Clang rounds them to float.
def DBL_DIG : Constant<"15">;
def DBL_MANT_DIG : Constant<"53">;
def DBL_MAX_10_EXP : Constant<"+308">;
def DBL_MAX_EXP : Constant<"+1024">;
def DBL_MIN_10_EXP : Constant<"-307">;
def DBL_MIN_EXP : Constant<"-1021">;
def DBL_RADIX : Constant<"2">;
def DBL_MAX : Constant<"0x1.fffffffffffffp1023">;
def DBL_MIN : Constant<"0x1.0p-1022">;
def DBL_EPSILON : Constant<"0x1.0p-52">;

// Twenty digits round to the nearest value in each precision.
defvar OpenCLMathConstants = [
  ["M_E", "M_E_F", "M_E_H", "2.7182818284590452354"],
  ["M_LOG2E", "M_LOG2E_F", "M_LOG2E_H", "1.4426950408889634074"],
  ["M_LOG10E", "M_LOG10E_F", "M_LOG10E_H", "0.43429448190325182765"],
  ["M_LN2", "M_LN2_F", "M_LN2_H", "0.69314718055994530942"],
  ["M_LN10", "M_LN10_F", "M_LN10_H", "2.3025850929940456840"],
  ["M_PI", "M_PI_F", "M_PI_H", "3.1415926535897932385"],
  ["M_PI_2", "M_PI_2_F", "M_PI_2_H", "1.5707963267948966192"],
  ["M_PI_4", "M_PI_4_F", "M_PI_4_H", "0.78539816339744830962"],
  ["M_1_PI", "M_1_PI_F", "M_1_PI_H", "0.31830988618379067154"],
  ["M_2_PI", "M_2_PI_F", "M_2_PI_H", "0.63661977236758134308"],
  ["M_2_SQRTPI", "M_2_SQRTPI_F", "M_2_SQRTPI_H", "1.1283791670955125739"],
  ["M_SQRT2", "M_SQRT2_F", "M_SQRT2_H", "1.4142135623730950488"],
  ["M_SQRT1_2", "M_SQRT1_2_F", "M_SQRT1_2_H", "0.70710678118654752440"]
];
foreach row = OpenCLMathConstants in {
  def : Macro<row[0], row[3]>;
  def : Macro<row[1], row[3]#"f">;
}

let when = cl_khr_fp16 in {
  def HALF_DIG : Constant<"3">;
  def HALF_MANT_DIG : Constant<"11">;
  def HALF_MAX_10_EXP : Constant<"+4">;
  def HALF_MAX_EXP : Constant<"+16">;
  def HALF_MIN_10_EXP : Constant<"-4">;
  def HALF_MIN_EXP : Constant<"-13">;
  def HALF_RADIX : Constant<"2">;
  def HALF_MAX : Constant<"0x1.ffcp15h">;
  def HALF_MIN : Constant<"0x1.0p-14h">;
  def HALF_EPSILON : Constant<"0x1.0p-10h">;
  foreach row = OpenCLMathConstants in
    def : Macro<row[2], row[3]#"h">;
}

// What the device chooses.
def FP_ILOGB0 : DeviceMacro<["INT_MIN", "(-INT_MAX)"], "INT_MIN">;
def FP_ILOGBNAN : DeviceMacro<["INT_MAX", "INT_MIN"], "INT_MAX">;
def FP_FAST_FMA : DeviceMacro;
def FP_FAST_FMAF : DeviceMacro;
def FP_FAST_FMA_HALF : DeviceMacro;
def __EMBEDDED_PROFILE__ : DeviceMacro;
