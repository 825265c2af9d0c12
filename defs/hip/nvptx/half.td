// NVIDIA's instructions on the 16-bit formats. They are assembly, because LLVM's own flush denormals when float's are
// flushed, and NVRTC's never do.
include "devhdr/defs/hip/header.td"
include "devhdr/defs/hip/numbers.td"

// A class as an operand, which goes through a variable of the type `held`. For a pair that is a vector, which LLVM
// keeps whole where it would split and join an integer.
class PtxClass<CxxType type, string word, string tag, string register, string held>
    : Convertible<type, word, tag, register> {
  string variable = held;
}
class Held<Convertible of, string value> {
  defvar isClass = !isa<PtxClass>(of);
  string type = !if(isClass, !cast<PtxClass>(of).variable, of.type.cName);
  string goingIn = !if(isClass, "__builtin_bit_cast("#type#", "#value#")", value);
  string comingOut = !if(isClass, "__builtin_bit_cast("#of.type.cName#", "#value#")", value);
}

// `opcode` lacks its last suffix, which is always the type of the operands.
class Ptx<Condition test, code text, string opcode, Convertible from, Convertible to, string a = "$a", string b = "$b">
    : Where<test, Body<[NVPTX], text, (with
        opcode#"."#from.tag:$Opcode, from.constraint:$In, to.constraint:$Out,
        Held<from, a>.goingIn:$First, Held<from, b>.goingIn:$Second, Held<from, "$c">.goingIn:$Third,
        Held<to, "__result">.type:$Held, Held<to, "__result">.comingOut:$Result)>>;

class PtxUnary<Condition test, string opcode, Convertible from, Convertible to = from, string a = "$a"> : Ptx<test, [{
  $Held __result;
  __devhdr_lane_asm("$Opcode %0, %1;" : "=$Out"(__result) : "$In"($First));
  return $Result;
}], opcode, from, to, a>;

class PtxBinary<Condition test, string opcode, Convertible from, Convertible to = from, string a = "$a",
                string b = "$b"> : Ptx<test, [{
  $Held __result;
  __devhdr_lane_asm("$Opcode %0, %1, %2;" : "=$Out"(__result) : "$In"($First), "$In"($Second));
  return $Result;
}], opcode, from, to, a, b>;

class PtxTernary<Condition test, string opcode, Convertible of> : Ptx<test, [{
  $Held __result;
  __devhdr_lane_asm("$Opcode %0, %1, %2, %3;" : "=$Out"(__result) : "$In"($First), "$In"($Second), "$In"($Third));
  return $Result;
}], opcode, of, of>;

class PtxConversion<Condition test, string opcode, Convertible from, Convertible to, string a = "$a">
    : PtxUnary<test, opcode#"."#to.tag, from, to, a>;

// Whether two values stand in a relation, such as "ltu", and whether both lanes of two pairs do.
class PtxPredicate<Condition test, string relation, Convertible of, string b = "$b"> : Ptx<test, [{
  $Held __result;
  __devhdr_lane_asm("{.reg .pred __p; $Opcode __p, %1, %2; selp.u16 %0, 1, 0, __p;}"
                    : "=h"(__result) : "h"($First), "h"($Second));
  return $Result;
}], "setp."#relation, of, U16, b = b>;

class PtxBothLanes<Condition test, string relation, Convertible of> : Ptx<test, [{
  $Held __result;
  __devhdr_lane_asm("$Opcode %0, %1, %2;" : "=r"(__result) : "r"($First), "r"($Second));
  return __result == ~0u;
}], "set."#relation#".u32", of, U32>;

class PtxAtomicAdd<Condition test, Convertible of> : Ptx<test, [{
  $Held __result;
  __asm__ __volatile__("$Opcode %0, [%1], %2;" : "=$Out"(__result) : "l"($address), "$In"($First) : "memory");
  return $Result;
}], "atom.add.noftz", of, of, "$value">;

// The hardware's approximation in float, with a factor `before` going in and one `after` coming out. `misses` are the
// inputs for which that falls on the wrong side of a tie, each with its right result, as bits. The comparison of every
// input on a GPU lists them.
class Approximation<string name, string before = "", string after = "", list<list<string>> misses = []> {
  string opcode = name;
  string going = before;
  string coming = after;
  string corrections =
      !interleave(!foreach(miss, misses, "\n__devhdr_correct(__result, $a, "#miss[0]#", "#miss[1]#");"), "");
}

// For one value and for a pair.
defvar ApproximationTexts = [[{
  float __wide = __devhdr_widen($a)$Going;
  __devhdr_lane_asm("$Opcode %0, %0;" : "+f"(__wide));
  $Type __result = $Narrow(__wide$Coming);$Corrections
  return __devhdr_copy(__result);
}], [{
  float __low = __devhdr_widen($a.x)$Going;
  __devhdr_lane_asm("$Opcode %0, %0;" : "+f"(__low));
  float __high = __devhdr_widen($a.y)$Going;
  __devhdr_lane_asm("$Opcode %0, %0;" : "+f"(__high));
  $Type __result = __floats2$Word2_rn(__low$Coming, __high$Coming);$Corrections
  return __devhdr_copy(__result);
}]];

// What NVIDIA's processors can do with a format.
class PtxFormat<string name, int arithmeticSm> {
  string tag = name;
  int arithmeticFrom = arithmeticSm;
  // Sums, products and comparisons.
  Condition hasArithmetic = OnDeviceFromSm<arithmeticSm>;
  // The multiply-add, negation and the absolute value.
  Condition hasFma;
  Condition hasSaturation;
  Condition hasExtremes = OnDeviceFromSm<80>;
  Condition hasTanh;
  // For one value and for a pair.
  list<Condition> hasAtomicAdd;

  // From float, in each of the Modes; from two floats; to a byte; and all others.
  list<Condition> hasNarrowing;
  Condition hasPairNarrowing = OnDeviceFromSm<80>;
  Condition hasByteConversions;
  Condition hasConversions;

  // What follows an approximation's opcode.
  string approximate;
  Approximation exp;
  Approximation exp2;
  Approximation exp10;
  Approximation log;
  Approximation log2;
  Approximation log10;
  // Where float's approximation is near enough.
  Condition hasNearTanh;
  // Of `$a`.
  string sine;
  string cosine;

  // Its primitives in C++.
  string file;
  list<string> primitives;
}

def PtxHalf : PtxFormat<"f16", 53> {
  let hasFma = hasArithmetic;
  let hasSaturation = hasArithmetic;
  let hasTanh = OnDeviceFromSm<75>;
  let hasAtomicAdd = [OnDeviceFromSm<70>, OnDeviceFromSm<60>];
  let hasNarrowing = [Always, Always, Always, Always];
  let hasByteConversions = Always;
  let hasConversions = Always;

  // No half is a denormal float.
  let approximate = ".approx.ftz.f32";
  let exp = Approximation<"ex2", " * 1.44269504f", misses = [
    ["0x1f79", "0x3c07"], ["0x25cf", "0x3c17"], ["0xc13b", "0x2caf"], ["0xc1ef", "0x2a97"]]>;
  let exp2 = Approximation<"ex2", misses = [["0x9bf2", "0x3bfb"], ["0xa86d", "0x3bd0"]]>;
  let exp10 = Approximation<"ex2", " * 3.32192809f", misses = [
    ["0x34de", "0x4007"], ["0x9766", "0x3bf7"], ["0x9972", "0x3bf4"], ["0xa5c4", "0x3b99"], ["0xbf0a", "0x2473"]]>;
  let log = Approximation<"lg2", after = " * 0.693147181f", misses = [
    ["0x160d", "0xc685"], ["0x3bfe", "0x9401"], ["0x3c0b", "0x2178"], ["0x6051", "0x4651"]]>;
  let log2 = Approximation<"lg2", misses = [["0x3489", "0xbf47"], ["0x3bed", "0xa2e3"]]>;
  let log10 = Approximation<"lg2", after = " * 0.301029996f", misses = [
    ["0x338f", "0xb903"], ["0x33f8", "0xb8d5"], ["0x57e1", "0x4033"], ["0x719d", "0x440f"]]>;
  let hasNearTanh = Never;
  let sine = "__devhdr_half_sine(__devhdr_widen($a), false)";
  let cosine = "__devhdr_half_sine(__devhdr_widen($a), true)";

  let file = "devhdr/defs/hip/nvptx/half.h";
  let primitives = ["__devhdr_half_quotient", "__devhdr_half_sine"];
}

def PtxBfloat16 : PtxFormat<"bf16", 90> {
  let hasFma = OnDeviceFromSm<80>;
  let hasSaturation = Never;
  let hasTanh = hasArithmetic;
  let hasAtomicAdd = [hasArithmetic, hasArithmetic];
  let hasNarrowing = [hasFma, hasFma, hasArithmetic, hasArithmetic];
  // Its own instruction cannot put a byte into a 16-bit register.
  let hasByteConversions = Never;
  let hasConversions = hasArithmetic;

  let approximate = ".approx.f32";
  // log2(e) is rounded up, which leaves no misses.
  let exp = Approximation<"ex2", " * 1.44269514f">;
  let exp2 = Approximation<"ex2">;
  let exp10 = Approximation<"ex2", " * 3.32192809f", misses = [["0xbc95", "0x3f75"]]>;
  let log = Approximation<"lg2", after = " * 0.693147181f">;
  let log2 = Approximation<"lg2">;
  let log10 = Approximation<"lg2", after = " * 0.301029996f">;
  let hasNearTanh = OnDeviceFromSm<75>;
  // A subnormal is its own sine, even where floats flush.
  let sine = "__float2bfloat16(__devhdr_flushes() && __devhdr_widen($a) == 0 ? __devhdr_widen($a)\n"
             "    : sinf(__devhdr_widen($a)))";
  let cosine = "__float2bfloat16(cosf(__devhdr_widen($a)))";

  let file = "devhdr/defs/hip/nvptx/bfloat16.h";
  let primitives = ["__devhdr_bfloat16_quotient"];
}

// `index` is 0 for one value and 1 for a pair.
class PtxApproximation<Condition test, PtxFormat format, int index, Approximation way>
    : Where<test, Body<[NVPTX], ApproximationTexts[index],
                           (with way.opcode#format.approximate:$Opcode, way.going:$Going, way.coming:$Coming,
                                 way.corrections:$Corrections)>>;
