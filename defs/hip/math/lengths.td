// CUDA Math API: the Euclidean lengths, and their reciprocals.
include "devhdr/defs/hip/math/special.td"

def : Topic<"Lengths">;

let header = HipHeader, when = IsNVPTX in
  def : Declarations<"devhdr/defs/hip/math/length.h",
                     ["__devhdr_scale", "__devhdr_with_longest", "__devhdr_length", "__devhdr_norm"]>;

multiclass Length<string name, string reciprocal, string ocml, int count, string listed, list<Form> forms = CForms> {
  foreach form = forms in {
    defvar sides = Operands<form.type, count>;
    defvar own = Where<PreciseRoots, Returns<[NVPTX], "__devhdr_length({"#listed#"})">>;
    defm : InForm<form, name, form.type, sides.all, MathLibraries<form, name, ocml, [own]>.ways>;
  }
  foreach form = CForms in
    defm : InForm<form, reciprocal, form.type, Operands<form.type, count>.all,
                 MathLibraries<form, reciprocal, "r"#ocml>.ways>;
}
defm : Length<"hypot", "rhypot", "hypot", 2, "$x, $y", CxxForms>;
def : Promoting<"hypot", 2>;
defm : Length<"norm3d", "rnorm3d", "len3", 3, "$x, $y, $z">;
defm : Length<"norm4d", "rnorm4d", "len4", 4, "$x, $y, $z, $w">;

foreach form = CForms in
  foreach names = [["norm", "sqrt"], ["rnorm", "rsqrt"]] in
    defm : InForm<form, names[0], form.type, (ins Int:$count, CPointer<form.type, "const">:$sides), [
      Body<AMD, form.type.cName#" __squares = 0;\n"
                "for (; $count; --$count, ++$sides)\n"
                "  __squares += *$sides * *$sides;\n"
                "return "#names[1]#form.c#"(__squares);">,
      Where<!if(!eq(names[0]#form.c, "normf"), PreciseRoots, Never), Returns<[NVPTX], "__devhdr_norm($count, $sides)">>,
      FromLibdevice<names[0]#form.c>]>;

defm : AlsoInStd<["hypot", "hypotf"]>;
