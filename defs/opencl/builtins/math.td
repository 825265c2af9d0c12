def : Topic<"Math functions">;

let attributes = [Const] in {
  def : Builtins<["{,a}{cos,sin,tan}{,h,pi}", "exp{,2,10,m1}", "log{,2,10,1p,b}",
                  "erf{,c}", "{l,t}gamma", "{cb,sq,rsq}rt", "fabs",
                  "ceil", "floor", "rint", "round", "trunc"], GenFloat, [GenFloat]>;
  def : Builtins<["atan2{,pi}", "copysign", "fdim", "f{max,min}", "{max,min}mag", "fmod",
                  "hypot", "nextafter", "pow{,r}", "remainder"], GenFloat, [GenFloat, GenFloat]>;
  def : Builtins<["fma", "mad"], GenFloat, [GenFloat, GenFloat, GenFloat]>;
  def : Builtins<["f{max,min}"], FloatVector, [FloatVector, ElementOf<FloatVector>]>;
  def : Builtins<["ldexp", "pown", "rootn"], GenFloat, [GenFloat, SameWidth<Int>]>;
  def : Builtins<["ldexp"], FloatVector, [FloatVector, Int]>;
  def : Builtins<["ilogb"], SameWidth<Int>, [GenFloat]>;
  def : Builtins<["nan"], GenFloat, [Unsigned<GenFloat>]>;

  def : Builtins<["{half,native}_{cos,sin,tan,{exp,log}{,2,10},recip,rsqrt,sqrt}"], Gen<[Float]>, [Gen<[Float]>]>;
  def : Builtins<["{half,native}_{divide,powr}"], Gen<[Float]>, [Gen<[Float]>, Gen<[Float]>]>;
}

def : Builtins<["fract", "modf", "sincos"], GenFloat, [GenFloat, Pointer<GenFloat, WritableSpaces>]>;
def : Builtins<["frexp", "lgamma_r"], GenFloat, [GenFloat, Pointer<SameWidth<Int>, WritableSpaces>]>;
def : Builtins<["remquo"], GenFloat, [GenFloat, GenFloat, Pointer<SameWidth<Int>, WritableSpaces>]>;
