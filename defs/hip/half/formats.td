// The two 16-bit formats, and the ways in which their functions are lowered.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/overloads.td"
include "devhdr/defs/hip/part.td"

def HalfHeader : HipPart<"half", "__half, __half2, and their functions that both vendors have.", ["half", "half2"]>;
def HalfAdditionsHeader : HipPart<"half_additions", "the functions on __half and __half2 that hipRTC lacks.",
                                  ["contract", "off"]>;
def Bfloat16Header : HipPart<"bfloat16", "bfloat16, its pair, and their functions.">;

class Format<string stem, string ptxType, string className, int oneBits, int infinityBits> {
  // In the names of functions and in PTX.
  string word = stem;
  string ptx = ptxType;
  bit isHalf = !eq(stem, "half");
  CxxType single = CxxType<className>;
  CxxType pair = CxxType<className#"2">;
  string widen = "__"#stem#"2float";
  string narrow = "__float2"#stem;
  string toBits = "__"#stem#"_as_ushort";
  string fromBits = "__ushort_as_"#stem;
  int one = oneBits;
  int infinity = infinityBits;
  // The first NVIDIA architectures that have its arithmetic, fused multiply-add, and conversions.
  int arithmeticFrom;
  int fmaFrom;
  int conversionsFrom;
  // Every name by which a kernel can get a value of this format.
  list<string> classNames;
}
def Binary16 : Format<"half", "f16", "__half", 0x3c00, 0x7c00> {
  let arithmeticFrom = 530;
  let fmaFrom = 530;
  let conversionsFrom = 0;
  let classNames = ["__half", "__half2"];
}
def Bfloat16 : Format<"bfloat16", "bf16", "__hip_bfloat16", 0x3f80, 0x7f80> {
  let arithmeticFrom = 900;
  let fmaFrom = 800;
  let conversionsFrom = 900;
  let classNames = ["__hip_bfloat16", "__hip_bfloat162", "__nv_bfloat16", "__nv_bfloat162"];
}
defvar Formats = [Binary16, Bfloat16];

// One value of a format, or a pair.
class Shape<Format of, bit two> {
  Format format = of;
  bit isPair = two;
  CxxType type = !if(two, of.pair, of.single);
  string ptx = of.ptx#!if(two, "x2", "");
  string ocml = !if(two, "2f16", "f16");
  // The end of a function's name, as in __hadd2.
  string tag = !if(two, "2", "");
  // The unsigned type of its size.
  Scalar word = !if(two, UInt, UShort);
}
def OneHalf : Shape<Binary16, false>;
def TwoHalves : Shape<Binary16, true>;
def OneBfloat16 : Shape<Bfloat16, false>;
def TwoBfloat16s : Shape<Bfloat16, true>;
defvar Shapes = [OneHalf, TwoHalves, OneBfloat16, TwoBfloat16s];

class FromArchitecture<int architecture> {
  Condition condition = !if(!eq(architecture, 0), Always, AtLeast<"__CUDA_ARCH__", architecture>);
}

class PtxRegister<Scalar type> {
  string letter = !cond(!eq(type, Float): "f", !eq(type, Double): "d",
                        !or(!eq(type, LongLong), !eq(type, ULongLong)): "l",
                        !or(!eq(type, Int), !eq(type, UInt), !eq(type, Binary16.pair), !eq(type, Bfloat16.pair)): "r",
                        true: "h");
}

// Assembly, because LLVM's own half instructions flush denormals when float's are flushed, and NVRTC's never do.
class PtxText<int architecture, string text, Scalar result, list<Scalar> operands,
              list<string> values = ["$a", "$b", "$c"]>
    : Where<FromArchitecture<architecture>.condition, Body<[NVPTX],
        result.cName#" __result;\n__asm__(\""#text#"\" : \"="#PtxRegister<result>.letter#"\"(__result) : "#
        !interleave(!foreach(i, !range(operands), "\""#PtxRegister<operands[i]>.letter#"\"("#values[i]#")"), ", ")#
        ");\nreturn __result;">>;
class Ptx<int architecture, string instruction, Scalar result, list<Scalar> operands,
          list<string> values = ["$a", "$b", "$c"]>
    : PtxText<architecture, instruction#" %0"#!interleave(!foreach(i, !range(operands), ", %"#!add(i, 1)), "")#";",
              result, operands, values>;

// `expression` with `before` and `after` around each operand.
class Around<string before, string expression, string after> {
  string text = !foldl(expression, ["$a", "$b", "$c"], done, name, !subst(name, before#name#after, done));
}

class BitCast<Scalar type, string value> { string text = "__builtin_bit_cast("#type.cName#", "#value#")"; }

// The value with these bits, in each lane.
class Constant16<Shape shape, int pattern> {
  defvar one = shape.format.fromBits#"("#pattern#")";
  string text = !if(shape.isPair, "__"#shape.format.word#"2"#shape.format.word#"2("#one#")", one);
}

// Every kernel for AMD parses half's functions, and there a copy of a __half costs three times the rest of a function.
// So they work on the _Float16 or vector inside, and pass nothing on to each other.
class OnAMDHalf<Format format, string expression> {
  list<Lowering> ways = !if(format.isHalf, [Returns<AMD, expression>], []<Lowering>);
}
class Wrapped<Format format, string value> : OnAMDHalf<format, "{"#value#", 0, 0}">;
class NativeHalf<Shape shape, string expression> : Wrapped<shape.format, Around<"", expression, ".__value">.text>;

// The operands are widened to float and the result is rounded.
class InFloat<Format format, string expression> {
  string text = format.narrow#"("#Around<format.widen#"(", expression, ")">.text#")";
}

// A pair of the results of `expression` for each lane.
class EachLane<string expression> {
  string text = "{"#Around<"", expression, ".x">.text#", "#Around<"", expression, ".y">.text#"}";
}

// `given`, then `expression` on each target where none of those is certain to be chosen.
class OrElse<list<Lowering> given, string expression> {
  defvar certain = !filter(way, given, !if(!isa<Where>(way), !eq(!cast<Where>(way).condition, Always), true));
  defvar covered = !listflatten(!foreach(way, certain, way.targets));
  defvar open = !listremove(AllTargets, covered);
  list<Lowering> ways = given#!if(!empty(open), []<Lowering>, [Returns<open, expression>]);
}

// Kernels for AMD define for themselves the functions that hipRTC lacks. Ours are templates, which give way to theirs.
class Function16<Format format, string name, Type returns, dag takes, list<Lowering> ways, bit inHipRTC = true>
    : Function<name, returns, takes, ways> {
  let header = !cond(!not(format.isHalf): Bfloat16Header, inHipRTC: HalfHeader, true: HalfAdditionsHeader);
  let templateParameters = !if(!and(format.isHalf, inHipRTC), "", Yielding);
  // An overload of a half function.
  let keptWith = !if(!or(format.isHalf, !ne(!find(name, format.word), -1)), []<string>, format.classNames);
}

class Operands16<Type type, int count> {
  defvar all = !listsplat(type, count);
  dag takes = !dag(ins, all, !foreach(i, !range(count), !substr("abc", i, 1)));
  string names = !interleave(!foreach(i, !range(count), "$"#!substr("abc", i, 1)), ", ");
}

// A function on `count` values of one shape. `names` are for one value and for a pair. Without a lowering among
// `ways`, one value gets `otherwise` and a pair is done a lane at a time.
class Lanewise<Shape shape, list<string> names, int count, list<Lowering> ways, string otherwise, bit inHipRTC = true>
    : Function16<shape.format, !if(shape.isPair, names[1], names[0]), shape.type, Operands16<shape.type, count>.takes,
                 OrElse<ways, !if(shape.isPair, EachLane<names[0]#"("#Operands16<shape.type, count>.names#")">.text,
                                  otherwise)>.ways,
                 inHipRTC>;

// One instruction whose operands and result have the same shape.
class PtxLanewise<int architecture, string stem, Shape shape, int count>
    : Ptx<architecture, stem#"."#shape.ptx, shape.type, !listsplat(shape.type, count)>;
