// What all functions on the 16-bit formats share.
include "devhdr/defs/hip/half/formats.td"

// The functions are CUDA's. One that HIP lacks is a template, which gives way to a kernel's own.
class Function16<Shape s, string name, Type returns, dag takes, list<Lowering> ways>
    : Function<name, returns, takes, []> {
  // The formats for which HIP has it.
  list<Format> inHip = Formats;
  // The releases in which it does.
  Condition releases = Always;
  // What HIP's does, if not what CUDA's does.
  list<Lowering> asHip = [];
  Condition dialect = Always;

  bit isBorrowed = !size(!listremove([s.format], inHip));
  let header = !if(isBorrowed, s.format.additions, s.format.header);
  let templateParameters = !if(isBorrowed, Yielding, s.format.templateParameters);
  let when = And<[dialect, Or<[Not<AsHipRtc>, !if(isBorrowed, Never, releases)]>]>;
  let lowerings = !if(isBorrowed, ways, asHip#ways);
  let specifiers = "__devhdr_small";
  let hasSpareLowerings = true;
  let textArguments = s.words;
}

// Clang tries each of a class's constructors with each of its conversions before it copies one, which takes as long as
// ten small functions. So what a lowering passes on is a reference, or made by this.
def : Topic<"For the functions below">;
let header = HalfHeader in {
  def : Macro<"__devhdr_copy(a)", "__builtin_bit_cast(__remove_cvref(decltype(a)), a)">;

  // hipRTC's functions are optimised before they are inlined, which shows in the machine code.
  let when = AsHipRtc in
    def : Macro<"__devhdr_small", "static __inline__ __attribute__((device))">;
  let when = Not<AsHipRtc> in
    def : Macro<"__devhdr_small", "static __inline__ __attribute__((__always_inline__, device))">;

  let when = IsNVPTX, declares = ["__devhdr_two_lanes"] in
    def : Code<"typedef unsigned short __devhdr_two_lanes __attribute__((__ext_vector_type__(2)));">;
}

class Anywhere<code expression> : Returns<AllTargets, expression>;
class InHip<code expression> : AmdNumber<HipDialect, expression>;

// The value with these bits, in each lane.
class Constant16<Shape s, int pattern> {
  defvar value = "$FromBits("#pattern#")";
  string text = !if(s.index, "__$Word2$Word2("#value#")", value);
}

// The first `count` operands, or their `lane`, as arguments.
class Passed<int count, string lane = ""> {
  defvar all = ["$a", "$b", "$c"];
  string text = !interleave(!foreach(i, !range(count), "__devhdr_copy("#all[i]#lane#")"), ", ");
}
class EachLane<string function, int count> {
  string low = function#"("#Passed<count, ".x">.text#")";
  string high = function#"("#Passed<count, ".y">.text#")";
  string text = "{"#low#", "#high#"}";
}

// A function on `count` values of one shape. `names` are for one value and for a pair. Without a lowering among
// `ways`, one value gets `otherwise` and a pair is done a lane at a time.
class Lanewise<Shape s, list<string> names, int count, list<Lowering> ways, code otherwise>
    : Function16<s, names[s.index], s.type, s.operands[count],
                 ways#[Where<s.isSingle, Anywhere<otherwise>>, Anywhere<EachLane<names[0], count>.text>]>;
