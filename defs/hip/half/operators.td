// CUDA Math API, the operators among the arithmetic and comparison functions. AMD's __half and __half2 have theirs
// as members and friends.
include "devhdr/defs/hip/half/arithmetic.td"

def : Topic<"Operators">;

class Operator16<Shape s, string symbol, Type returns, dag takes, list<Lowering> ways>
    : Operator<symbol, returns, takes, ways> {
  defvar wanted = Not<Defined<"__CUDA_NO_"#!toupper(s.format.word)#s.tag#"_OPERATORS__">>;
  let header = !if(s.format.isHalf, HalfHeader, Bfloat16Header);
  let when = !if(s.format.isHalf, And<[IsNVPTX, wanted]>, Or<[IsAMDGPU, wanted]>);
  let keptWith = s.format.classNames;
}

foreach s = Shapes in {
  defvar f = s.format;
  defvar on = !if(f.isHalf, [NVPTX], AllTargets);
  defvar value = ConstReference<s.type>;
  defvar variable = Reference<s.type>;
  defvar two = (ins value:$a, value:$b);

  foreach way = [["+", "__hadd"#s.tag], ["-", "__hsub"#s.tag], ["*", "__hmul"#s.tag], ["/", "__h"#s.tag#"div"]] in {
    def : Operator16<s, way[0], s.type, two, [Returns<on, way[1]#"($a, $b)">]>;
    def : Operator16<s, way[0]#"=", variable, (ins variable:$a, value:$b), [Returns<on, "$a = "#way[1]#"($a, $b)">]>;
  }
  def : Operator16<s, "+", s.type, (ins value:$a), [Returns<on, "$a">]>;
  def : Operator16<s, "-", s.type, (ins value:$a), [Returns<on, "__hneg"#s.tag#"($a)">]>;

  foreach way = [["++", "__hadd"], ["--", "__hsub"]] in {
    defvar step = "$a = "#way[1]#s.tag#"($a, "#Constant16<s, f.one>.text#")";
    def : Operator16<s, way[0], variable, (ins variable:$a), [Returns<on, step>]>;
    def : Operator16<s, way[0], s.type, (ins variable:$a, Int:$postfix),
                     [Body<on, "const "#s.type.cName#" __old = $a;\n"#step#";\nreturn __old;">]>;
  }

  // Pairs compare true if both lanes do, except that on AMD they differ if either lane does.
  foreach way = [["==", "eq"], ["!=", "neu"], ["<", "lt"], ["<=", "le"], [">", "gt"], [">=", "ge"]] in {
    defvar test = !if(s.isPair, "__hb"#way[1]#"2", "__h"#way[1])#"($a, $b)";
    def : Operator16<s, way[0], Bool, two,
                     !if(!and(!eq(s, TwoBfloat16s), !eq(way[0], "!=")),
                         [Returns<AMD, "!__hbeq2($a, $b)">, Returns<[NVPTX], test>], [Returns<on, test>])>;
  }
}
