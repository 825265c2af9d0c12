// AMD's instructions on the 16-bit formats are the compiler's operators, on the number or vector `__value` inside a
// class. Every kernel parses half's functions, and a copy of a __half costs three times the rest of a function. So
// these lowerings work on what is inside, and call none of each other.
include "devhdr/defs/hip/header.td"
include "devhdr/defs/hip/numbers.td"

// What AMD's processors can do with a format.
class AmdFormat<string element, string vector> {
  // The type of `__value`, for one value and for a pair.
  list<string> types = [element, vector];
  // The compiler has its sums, products and quotients.
  Condition hasArithmetic = Never;
  // The compiler has every operation on it, and ROCm's library has its functions, with these suffixes.
  Condition isNative = Never;
  list<string> suffixes = ["", ""];
  // The built-in that adds to a pair in memory, and the type of a lane there.
  string atomicAdd;
  string atomicLane = element;
}

def AmdHalf : AmdFormat<"_Float16", "_Float16_2"> {
  let hasArithmetic = Always;
  let isNative = Always;
  let suffixes = ["f16", "2f16"];
  let atomicAdd = "__builtin_amdgcn_flat_atomic_fadd_v2f16";
}

def AmdBfloat16 : AmdFormat<"__bf16", "__bf16_2"> {
  // The classes of HIP 6 hold only bits.
  let hasArithmetic = Hip7;
  let atomicAdd = "__builtin_amdgcn_flat_atomic_fadd_v2bf16";
  let atomicLane = "short";
}

// The result is a number, or a class around one. The three arguments find the cheapest constructor.
class AmdNumber<Condition test, code expression> : Where<test, Returns<AMD, expression>>;
class AmdValue<Condition test, code expression> : AmdNumber<test, "{"#expression#", 0, __devhdr_as_is}">;

class AmdUnfused<Condition test, code expression> : Where<test, Body<AMD, "#pragma clang fp contract(off)\n"#
                                                                          AmdValue<test, expression>.text>>;

// Whether both lanes pass a test, by hipRTC's longer way: from the `function` that gives 1 or 0 for each.
class AmdBothAsNumbers<Condition test, string function> : Where<test, Body<AMD, [{
  const auto __lanes = $Function($a, $b).__value;
  return __lanes[0] != 0 && __lanes[1] != 0;
}], (with function:$Function)>>;

// A NaN stays.
class AmdClamped<Condition test, code expression> : Where<test, Body<AMD, [{
  const auto __exact = $Exact;
  return {__exact < 0 ? 0 : __exact > 1 ? 1 : __exact, 0, __devhdr_as_is};
}], (with expression:$Exact)>>;

// From a float, or from an integer: one that a float cannot hold is far beyond the range of a half.
class AmdNarrowing<Condition test, Mode mode>
    : AmdValue<test, !if(!eq(mode, Nearest), "($Native)$a", "__ocml_cvt"#mode.ocml#"_$Suffix_f32($a)")>;

// What rounds a number before it is converted to an integer, which truncates.
class AmdRounding<Mode mode> {
  string function = !if(!eq(mode, TowardZero), "", "__builtin_elementwise_"#mode.function);
}

// It is lost on fine-grained memory.
class AmdPairAtomicAdd<AmdFormat format> : Where<HasBuiltin<format.atomicAdd>, Body<[AMDGPU], [{
  typedef $Element __lanes __attribute__((__ext_vector_type__(2)));
  return __builtin_bit_cast($Added, $Builtin((__lanes *)$address, __builtin_bit_cast(__lanes, $value)));
}], (with format.atomicLane:$Element, format.atomicAdd:$Builtin)>>;
