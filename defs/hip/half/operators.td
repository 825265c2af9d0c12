// CUDA Math API, the operators among the arithmetic and comparison functions.
include "devhdr/defs/hip/half/arithmetic.td"

def : Topic<"Operators">;

class Operator16<Shape s, string symbol, Type returns, dag takes, list<Lowering> ways>
    : Operator<symbol, returns, takes, ways> {
  defvar unwanted = Defined<"__CUDA_NO_"#!toupper(s.number.name)#"_OPERATORS__">;
  let header = s.format.header;
  let when = And<[s.format.hasFreeOperators, Or<[HipDialect, Not<unwanted>]>]>;
  let specifiers = "__devhdr_small";
  let hasSpareLowerings = true;
  let textArguments = s.words;
}

class TwoReferences<Shape s> { dag takes = (ins ConstReference<s.type>:$a, ConstReference<s.type>:$b); }

multiclass Arithmetic16<Shape s, string symbol, string function> {
  def : Operator16<s, symbol, s.type, TwoReferences<s>.takes, [Anywhere<function#"("#Passed<2>.text#")">]>;
  def : Operator16<s, symbol#"=", Reference<s.type>, (ins Reference<s.type>:$a, ConstReference<s.type>:$b),
                   [Anywhere<"$a = "#function#"("#Passed<2>.text#")">]>;
}

multiclass Step16<Shape s, string symbol, string function> {
  defvar step = "$a = "#function#"(__devhdr_copy($a), "#Constant16<s, s.format.one>.text#")";
  def : Operator16<s, symbol, Reference<s.type>, (ins Reference<s.type>:$a), [Anywhere<step>]>;
  def : Operator16<s, symbol, s.type, (ins Reference<s.type>:$a, Int:$postfix),
                   [Body<AllTargets, "const $Type __old = __devhdr_copy($a);\n"#step#";\n"
                                     "return __devhdr_copy(__old);">]>;
}

// Pairs compare true if both lanes do.
class Compare16<Shape s, string symbol, list<string> functions, list<Lowering> asHip = []>
    : Operator16<s, symbol, Bool, TwoReferences<s>.takes,
                 BugsOf<s, "operator"#symbol>.ways#asHip#[Anywhere<functions[s.index]#"("#Passed<2>.text#")">]>;

foreach s = Shapes in {
  defm : Arithmetic16<s, "+", "__hadd$Ending">;
  defm : Arithmetic16<s, "-", "__hsub$Ending">;
  defm : Arithmetic16<s, "*", "__hmul$Ending">;
  defm : Arithmetic16<s, "/", !if(s.index, "__h2div", "__hdiv")>;
  def : Operator16<s, "+", s.type, (ins ConstReference<s.type>:$a), [Anywhere<"__devhdr_copy($a)">]>;
  def : Operator16<s, "-", s.type, (ins ConstReference<s.type>:$a), [Anywhere<"__hneg$Ending(__devhdr_copy($a))">]>;
  defm : Step16<s, "++", "__hadd$Ending">;
  defm : Step16<s, "--", "__hsub$Ending">;

  def : Compare16<s, "==", ["__heq", "__hbeq2"]>;
  // HIP's pairs differ if either lane does.
  def : Compare16<s, "!=", ["__hneu", "__hbneu2"], [Where<s.isPair, InHip<"!__hbeq2($a, $b)">>]>;
  def : Compare16<s, "<", ["__hlt", "__hblt2"]>;
  def : Compare16<s, "<=", ["__hle", "__hble2"]>;
  def : Compare16<s, ">", ["__hgt", "__hbgt2"]>;
  def : Compare16<s, ">=", ["__hge", "__hbge2"]>;
}
