// The forms that a math function comes in.
include "devhdr/defs/nvptx/libdevice.td"
include "devhdr/defs/hip/overloads.td"
include "devhdr/defs/hip/math/instructions.td"

def : Topic<"The precision of a math call">;

let header = HipHeader in {
  let when = Not<AsHipRtc> in
    def : Fragment<"devhdr/defs/hip/math/promotion.h", ["__devhdr_real", "__devhdr_mixed"]>;
  let when = AsHipRtc in
    def : Declarations<"devhdr/defs/hip/hiprtc/promotion.h", ["__devhdr_real", "__devhdr_mixed"]>;
}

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

class FormOf<Form form, string name, Type returns, dag takes, list<Lowering> ways, Condition where,
             list<Attribute> more>
    : Function<name#form.f, returns, takes, ways> {
  let when = And<[form.exists, where]>;
  let attributes = more#form.attributes;
  let hasSpareLowerings = true;
  let templateParameters = form.templateParameters;
}

// Another name for a library's function is the cheapest to read. hipRTC's have bodies, so that a kernel cannot define
// them, and LLVM merges like calls only once they are inlined.
multiclass InForm<Form form, string name, Type returns, dag takes, list<Lowering> ways, Condition where = Always> {
  defvar isAlias = !empty(!filter(way, ways, !not(!isa<Alias>(way))));
  defvar inHipRtc = !if(isAlias, AsHipRtc, Never);
  def : FormOf<form, name, returns, takes, ways, And<[where, Not<inHipRtc>]>, !if(isAlias, [Const], []<Attribute>)>;
  defvar call = !head(ways).text#"("#!interleave(!foreach(i, !range(!size(takes)), "$"#i), ", ")#")";
  def : FormOf<form, name, returns, takes, [Returns<AMD, !if(isAlias, call, "0")>],
               !if(!eq(form.exists, Always), And<[where, inHipRtc]>, Never), []>;
}

// `count` parameters of one type.
class Operands<Type type, int count> {
  defvar byCount = [(ins type:$x), (ins type:$x, type:$y), (ins type:$x, type:$y, type:$z),
                    (ins type:$x, type:$y, type:$z, type:$w)];
  dag all = byCount[!sub(count, 1)];
}

// The vendors' libraries, after any better ways for the form's precision.
class MathLibraries<Form form, string name, string ocml = name, list<Lowering> ofFloat = [],
                    list<Lowering> ofDouble = []> {
  list<Lowering> ways = !if(!eq(form.type, Float), ofFloat, ofDouble)#
                        [Alias<AMD, "__ocml_"#ocml#"_"#form.type.suffix>, FromLibdevice<name#form.c>];
}

// The overload for arguments that are integers or of mixed types, which become `__R`. It is a template to match as
// exactly as the one in <cmath>, which would reach an approximate instruction.
class Promotion<string name, string file, dag arguments = (with)>
    : Fragment<"devhdr/defs/hip/math/promote/"#file, [name], arguments> {
  let header = HipHeader;
}
class Promoting<string name, int count, string returns = "__R">
    : Promotion<name, ""#count#".h", (with name:$Name, returns:$Result)>;
// One more parameter follows, of the type `last`.
class PromotingBefore<string name, int count, string last>
    : Promotion<name, ""#count#"-and-last.h", (with name:$Name, last:$Last)>;
