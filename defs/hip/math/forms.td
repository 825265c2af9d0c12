// The forms that a math function comes in.
include "devhdr/defs/nvptx/libdevice.td"
include "devhdr/defs/hip/overloads.td"

def : Topic<"The precision of a math call">;

let header = HipHeader in
  def : Fragment<"devhdr/defs/hip/math/promotion.h", ["__devhdr_real", "__devhdr_mixed"]>;

// sinf(float), sin(double) or sin(float). `f` ends its name here, and `c` in C.
class Form<Scalar scalar, string ending, string endingInC = ending> : Precision<scalar, ending> {
  string c = endingInC;
  Condition exists = Always;
  list<Attribute> attributes = [];
  string templateParameters = "";
}

// Each vendor gives a function one of three sets. C's two:
defvar CForms = [Form<Float, "f">, Form<Double, "">];
// Those of <cmath>:
def CxxOverload : Form<Float, "", "f"> { let attributes = [PreferredAfterLibrary]; }
defvar CxxForms = CForms#[CxxOverload];
// And an overload that only NVRTC has, where hipRTC computes in double. As a template, it leaves an integer to double.
def CudaOverload : Form<Float, "", "f"> {
  let exists = CudaDialect;
  let templateParameters = Yielding;
}
defvar CudaForms = CForms#[CudaOverload];

class InForm<Form form, string name, Type returns, dag takes, list<Lowering> ways, list<Attribute> more = [Const]>
    : Function<name#form.f, returns, takes, ways> {
  let when = form.exists;
  let attributes = more#form.attributes;
  let templateParameters = form.templateParameters;
}

class First<int count, list<string> words> { list<string> all = !foreach(i, !range(count), words[i]); }

// `count` parameters of one type.
class Operands<Type type, int count> {
  list<string> names = First<count, ["x", "y", "z", "w"]>.all;
  dag all = !dag(ins, !listsplat(type, count), names);
}

class MathLibraries<Form form, string name, string ocml = name> {
  list<Lowering> ways = [Alias<AMD, "__ocml_"#ocml#"_"#form.type.suffix>, FromLibdevice<name#form.c>];
}

// The overload for `count` arguments that are integers or of mixed types. They become `__R`, and `more` may follow.
// It is a template to match as exactly as the one in <cmath>, which would reach an approximate instruction.
class Promoting<string name, int count, string returns = "__R", string more = "", string body = "">
    : Code<""> {
  defvar types = First<count, ["__T", "__U", "__V"]>.all;
  defvar values = First<count, ["__x", "__y", "__z"]>.all;
  defvar parameters = !interleave(!foreach(i, !range(count), types[i]#" "#values[i]), ", ");
  defvar call = name#"("#!interleave(!foreach(value, values, "__R("#value#")"), ", ")#
                !if(!empty(more), "", ", __more")#")";
  let text = "template <class "#!interleave(types, ", class ")#
             ", class __R = typename "#!if(!eq(count, 1), "__devhdr_real<", "__devhdr_mixed<")#
             !interleave(types, ", ")#">::__type>\n"
             "__devhdr_inline "#returns#" "#name#"("#parameters#!if(!empty(more), "", ", "#more#" __more")#") {\n"
             "  return "#!if(!empty(body), call, body)#";\n}";
  let header = HipHeader;
  let declares = [name];
}
