// The macros by which portable code tells which compiler it meets. cuda-compiler.td has NVRTC's.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/overloads.td"

// The command line can say otherwise.
class Predefined<string name, string text, Condition vendor> : Macro<name, text> {
  let header = HipHeader;
  let when = And<[vendor, Not<Defined<name>>]>;
}

def : Topic<"Which compiler this is">;

// A kernel would take another path without these, and say nothing.
let essential = true in {
  def : Predefined<"__HIPCC_RTC__", "1", HipDialect>;
  def : Predefined<"__HIP_PLATFORM_AMD__", "1", HipDialect>;
  def : Predefined<"HIP_VERSION_MAJOR", "6", HipDialect>;
  def : Predefined<"HIP_VERSION_MINOR", "3", Hip6>;
  def : Predefined<"HIP_VERSION_MINOR", "2", Hip7>;
  def : Predefined<"HIP_VERSION_PATCH", "0", HipDialect>;
}

def : Topic<"The include guards of the SDK's headers that this one replaces">;

let header = HipHeader in {
  let when = HipDialect in
    foreach name = ["HIP_RUNTIME", "HIP_COMMON", "HIP_VECTOR_TYPES", "MATH_FUNCTIONS"] in
      def : Macro<"HIP_INCLUDE_HIP_"#name#"_H", "">;
}
