// CUDA Math API, "Integer Mathematical Functions", and the overloads of the same names for reals.
include "devhdr/defs/hip/math/forms.td"

def : Topic<"Magnitude, minimum and maximum">;

def SignedNumber : Generic<[Int, CLong, LongLong, Float, Double]>;
def AnyOrdered : Deduced<[Short, UInt, CLong, CULong, LongLong, ULongLong]>;

// The least integer stays as it is. In hipRTC the result is undefined, which can save an instruction.
class Magnitude<string name, Type type>
    : Function<name, type, (ins type:$x), [
        InHipRtc<"__is_integral(decltype($x)) ? ($x < 0 ? -$x : $x) : __builtin_elementwise_abs($x)">,
        Returns<AllTargets, "__builtin_elementwise_abs($x)">]>;

let attributes = [PreferredAfterLibrary] in
  def : Magnitude<"abs", SignedNumber>;
def : Magnitude<"labs", CLong>;
def : Magnitude<"llabs", LongLong>;

multiclass Extreme<string name, string ofUInt, string ofLongLong, string ofULongLong, string comparison> {
  defvar choice = "$x "#comparison#" $y ? $x : $y";
  def : PortableFunction<name, Int, Operands<Int, 2>.all, choice>;
  foreach form = CForms in
    def : Function<name, form.type, Operands<form.type, 2>.all, [
      Returns<[AMDGPU, NVPTX], "__builtin_f"#name#form.c#"($x, $y)">,
      Alias<[SPIRV], "__ocml_f"#name#"_"#form.type.suffix>]>;

  // hipRTC keeps the type of two like arguments, and takes any two unlike ones as doubles.
  let when = HipDialect in {
    def : Function<name, AnyOrdered, Operands<AnyOrdered, 2>.all, [Returns<AMD, choice>]>;
    def : Promoting<name, 2>;
  }

  // NVRTC mixes only types of one size, as any other expression does, and the two reals.
  let when = CudaDialect in {
    foreach type = [CLong, LongLong] in
      def : Function<name, type, Operands<type, 2>.all, [Returns<[NVPTX], choice>]>;
    foreach types = [[Int, UInt], [CLong, CULong], [LongLong, ULongLong]] in
      foreach pair = [[types[0], types[1]], [types[1], types[0]], [types[1], types[1]]] in
        def : Function<name, types[1], (ins pair[0]:$x, pair[1]:$y), [Returns<[NVPTX], choice>]>;
    foreach pair = [[Float, Double], [Double, Float]] in
      def : Function<name, Double, (ins pair[0]:$x, pair[1]:$y), [Returns<[NVPTX], "__builtin_f"#name#"($x, $y)">]>;
  }

  let templateParameters = Yielding, when = Not<AsHipRtc> in {
    def : PortableFunction<ofUInt, UInt, Operands<UInt, 2>.all, choice>;
    def : PortableFunction<ofLongLong, LongLong, Operands<LongLong, 2>.all, choice>;
    def : PortableFunction<ofULongLong, ULongLong, Operands<ULongLong, 2>.all, choice>;
  }
}
defm : Extreme<"min", "umin", "llmin", "ullmin", "<">;
defm : Extreme<"max", "umax", "llmax", "ullmax", ">">;

defm : AlsoInStd<["abs", "labs", "llabs"]>;
