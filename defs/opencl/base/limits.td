include "devhdr/defs/opencl/extensions.td"

def : Topic<"Limits and mathematical constants">;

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

def MAXFLOAT : Constant<"0x1.fffffep127f">;
def HUGE_VALF : Constant<"__builtin_huge_valf()">;
def HUGE_VAL : Constant<"__builtin_huge_val()">;
def INFINITY : Constant<"__builtin_inff()">;
// A constant expression with the bits 0x7fffffff.
def NAN : Constant<[{__builtin_nanf("0x3fffff")}]>;

multiclass Format<int digits, int mantissa, int maxDecimal, int maxBinary,
                  int minDecimal, int minBinary, string largest,
                  string smallest, string epsilon> {
  def _DIG : Constant<""#digits>;
  def _MANT_DIG : Constant<""#mantissa>;
  def _MAX_10_EXP : Constant<""#maxDecimal>;
  def _MAX_EXP : Constant<""#maxBinary>;
  def _MIN_10_EXP : Constant<""#minDecimal>;
  def _MIN_EXP : Constant<""#minBinary>;
  def _RADIX : Constant<"2">;
  def _MAX : Constant<largest>;
  def _MIN : Constant<smallest>;
  def _EPSILON : Constant<epsilon>;
}

// Twenty digits round to the nearest value in each precision.
multiclass MathConstants<string tag, string literal> {
  foreach constant = [["E", "2.7182818284590452354"],
                      ["LOG2E", "1.4426950408889634074"],
                      ["LOG10E", "0.43429448190325182765"],
                      ["LN2", "0.69314718055994530942"],
                      ["LN10", "2.3025850929940456840"],
                      ["PI", "3.1415926535897932385"],
                      ["PI_2", "1.5707963267948966192"],
                      ["PI_4", "0.78539816339744830962"],
                      ["1_PI", "0.31830988618379067154"],
                      ["2_PI", "0.63661977236758134308"],
                      ["2_SQRTPI", "1.1283791670955125739"],
                      ["SQRT2", "1.4142135623730950488"],
                      ["SQRT1_2", "0.70710678118654752440"]] in
    def : Macro<"M_"#constant[0]#tag, constant[1]#literal>;
}

defm FLT : Format<6, 24, 38, 128, -37, -125, "0x1.fffffep127f", "0x1.0p-126f",
                  "0x1.0p-23f">;
defm : MathConstants<"_F", "f">;

// Kernels use these without cl_khr_fp64, where Clang rounds them to float.
defm DBL : Format<15, 53, 308, 1024, -307, -1021, "0x1.fffffffffffffp1023",
                  "0x1.0p-1022", "0x1.0p-52">;
defm : MathConstants<"", "">;

let when = cl_khr_fp16 in {
  defm HALF : Format<3, 11, 4, 16, -4, -13, "0x1.ffcp15h", "0x1.0p-14h",
                     "0x1.0p-10h">;
  defm : MathConstants<"_H", "h">;
}

// What the device chooses.
def FP_ILOGB0 : DeviceMacro<["INT_MIN", "(-INT_MAX)"], "INT_MIN">;
def FP_ILOGBNAN : DeviceMacro<["INT_MAX", "INT_MIN"], "INT_MAX">;
def FP_FAST_FMA : DeviceMacro;
def FP_FAST_FMAF : DeviceMacro;
def FP_FAST_FMA_HALF : DeviceMacro;
def __EMBEDDED_PROFILE__ : DeviceMacro;
