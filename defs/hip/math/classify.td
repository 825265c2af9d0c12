// C17, 7.12.3 "Classification macros" and 7.12.14 "Comparison macros".
include "devhdr/defs/hip/math/forms.td"

def : Topic<"Classifying and comparing numbers">;

let header = HipHeader in {
  let when = And<[Not<Defined<"INFINITY">>, Not<AsHipRtc>]> in
    def : Macro<"INFINITY", "__builtin_inff()">;
  let when = And<[Not<Defined<"NAN">>, Not<AsHipRtc>]> in
    def : Macro<"NAN", "__builtin_nanf(\"\")">;
}

// The answer is a bool in hipRTC and an int in NVRTC. <math.h> brings std's overloads out, even after us.
multiclass Test<string name, string internal, Condition vendor, Scalar answer, list<Target> targets> {
  let when = vendor in {
    foreach p = Precisions in {
      defvar way = Returns<targets, "__builtin_"#name#"($x)">;
      let attributes = [Preferred] in
        def : Function<name, answer, (ins p.type:$x), [way]>;
      def : Function<internal#p.f, answer, (ins p.type:$x), [way]>;
    }
    def : Promoting<name, 1, answer.name>;
  }
}
foreach names = [["isfinite", "__finite"], ["isinf", "__isinf"], ["isnan", "__isnan"], ["signbit", "__signbit"]] in {
  defm : Test<names[0], names[1], HipDialect, Bool, AMD>;
  defm : Test<names[0], names[1], CudaDialect, Int, [NVPTX]>;
}

foreach manner = Manners in
  def : PortableFunction<"isnormal", Bool, (ins FloatOrDouble:$x), "__builtin_isnormal($x)">, InManner<manner>;
def : Promoting<"isnormal", 1, "bool">;

defvar QuietComparisons = ["isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater", "isunordered"];
let templateParameters = Yielding, when = Not<AsHipRtc> in
  foreach name = QuietComparisons in
    def : PortableFunction<name, Bool, (ins Double:$x, Double:$y), "__builtin_"#name#"($x, $y)">;
foreach name = QuietComparisons in {
  let when = AsHipRtc in
    def : PortableFunction<name, Bool, (ins FloatOrDouble:$x, FloatOrDouble:$y), "__builtin_"#name#"($x, $y)">;
  // Of mixed types, hipRTC 6 gives its answer as a number.
  let when = And<[AsHipRtc, Hip6]> in
    def : Promoting<name, 2>;
  let when = And<[AsHipRtc, Hip7]> in
    def : Promoting<name, 2, "bool">;
}
