include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.2.
def : Topic<"Math functions">;

let attributes = [Const] in {
  def : Standard<["cos", "cosh", "cospi", "sin", "sinh", "sinpi", "tan", "tanh", "tanpi", "acos", "acosh", "acospi",
                  "asin", "asinh", "asinpi", "atan", "atanh", "atanpi", "exp", "exp2", "exp10", "expm1", "log", "log2",
                  "log10", "log1p", "logb", "erf", "erfc", "lgamma", "tgamma", "cbrt", "sqrt", "rsqrt", "fabs", "ceil",
                  "floor", "rint", "round", "trunc"], GenFloat, [GenFloat]>;
  def : Standard<["atan2", "atan2pi", "copysign", "fdim", "fmax", "fmin", "maxmag", "minmag", "fmod", "hypot",
                  "nextafter", "pow", "powr", "remainder"], GenFloat, [GenFloat, GenFloat]>;
  def : Standard<["fma", "mad"], GenFloat, [GenFloat, GenFloat, GenFloat]>;
  def : Standard<["fmax", "fmin"], FloatVector, [FloatVector, ElementOf<FloatVector>]>;
  def : Standard<["ldexp", "pown", "rootn"], GenFloat, [GenFloat, SameWidth<Int>]>;
  def : Standard<["ldexp"], FloatVector, [FloatVector, Int]>;
  def : Standard<["ilogb"], SameWidth<Int>, [GenFloat]>;
  def : Standard<["nan"], GenFloat, [Unsigned<GenFloat>]>;

  def : Standard<["half_cos", "half_sin", "half_tan", "half_exp", "half_exp2", "half_exp10", "half_log", "half_log2",
                  "half_log10", "half_recip", "half_rsqrt", "half_sqrt", "native_cos", "native_sin", "native_tan",
                  "native_exp", "native_exp2", "native_exp10", "native_log", "native_log2", "native_log10",
                  "native_recip", "native_rsqrt", "native_sqrt"], Gen<[Float]>, [Gen<[Float]>]>;
  def : Standard<["half_divide", "half_powr", "native_divide", "native_powr"],
                 Gen<[Float]>, [Gen<[Float]>, Gen<[Float]>]>;
}

def : Standard<["fract", "modf", "sincos"], GenFloat, [GenFloat, Pointer<GenFloat, WritableSpaces>]>;
def : Standard<["frexp", "lgamma_r"], GenFloat, [GenFloat, Pointer<SameWidth<Int>, WritableSpaces>]>;
def : Standard<["remquo"], GenFloat, [GenFloat, GenFloat, Pointer<SameWidth<Int>, WritableSpaces>]>;
