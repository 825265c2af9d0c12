include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

def : Topic<"Math functions">;

let attributes = [Const] in {
  def : Standard<["{,a}{cos,sin,tan}{,h,pi}", "exp{,2,10,m1}", "log{,2,10,1p,b}",
                  "erf{,c}", "{l,t}gamma", "{cb,sq,rsq}rt", "fabs",
                  "ceil", "floor", "rint", "round", "trunc"], GenFloat, [GenFloat]>;
  def : Standard<["atan2{,pi}", "copysign", "fdim", "f{max,min}", "{max,min}mag", "fmod",
                  "hypot", "nextafter", "pow{,r}", "remainder"], GenFloat, [GenFloat, GenFloat]>;
  def : Standard<["fma", "mad"], GenFloat, [GenFloat, GenFloat, GenFloat]>;
  def : Standard<["f{max,min}"], FloatVector, [FloatVector, ElementOf<FloatVector>]>;
  def : Standard<["ldexp", "pown", "rootn"], GenFloat, [GenFloat, SameWidth<Int>]>;
  def : Standard<["ldexp"], FloatVector, [FloatVector, Int]>;
  def : Standard<["ilogb"], SameWidth<Int>, [GenFloat]>;
  def : Standard<["nan"], GenFloat, [Unsigned<GenFloat>]>;

  def : Standard<["{half,native}_{cos,sin,tan,{exp,log}{,2,10},recip,rsqrt,sqrt}"], Gen<[Float]>, [Gen<[Float]>]>;
  def : Standard<["{half,native}_{divide,powr}"], Gen<[Float]>, [Gen<[Float]>, Gen<[Float]>]>;
}

def : Standard<["fract", "modf", "sincos"], GenFloat, [GenFloat, Pointer<GenFloat, WritableSpaces>]>;
def : Standard<["frexp", "lgamma_r"], GenFloat, [GenFloat, Pointer<SameWidth<Int>, WritableSpaces>]>;
def : Standard<["remquo"], GenFloat, [GenFloat, GenFloat, Pointer<SameWidth<Int>, WritableSpaces>]>;
