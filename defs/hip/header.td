include "devhdr/defs/targets.td"
include "devhdr/defs/device-header.td"

// The words that our headers must spell and that a JIT may pass as macros, as in -Dsize=512.
defvar OrdinaryWords = [
  "device", "get", "put", "property", "contract", "off",
  "x", "y", "z", "w", "data", "type", "value", "value_type",
  "begin", "end", "iterator", "reference", "size", "size_type",
  "width", "height", "depth", "ptr", "pitch", "xsize", "ysize",
  "abort", "clock", "conditional", "forward", "free", "move", "uchar", "uint", "ulong", "ushort",
  "abs", "ceil", "exp", "floor", "log", "max", "min", "nan", "norm", "pow", "remainder", "round", "trunc",
  "j0", "j1", "jn", "y0", "y1", "yn", "isfinite", "isinf", "isnan", "isnormal", "signbit",
  "int8_t", "int16_t", "int64_t", "uint8_t", "uint16_t", "uint64_t",
];

// Sets `words` aside while a header is read. Usually none is a macro, and Clang skips pragmas faster than it runs them.
class Shield<string header, list<string> words> {
  defvar flag = "__devhdr_shields_"#header;
  string opening = "// These may be the kernel's macros.\n"
                   "  #if defined "#!interleave(words, " || \\\n      defined ")#"\n  #define "#flag#
                   !interleave(!foreach(word, words, "\n  #pragma push_macro(\""#word#"\")\n  #undef "#word), "")#
                   "\n  #endif\n";
  string closing = "\n#ifdef "#flag#"\n#undef "#flag#
                   !interleave(!foreach(word, words, "\n#pragma pop_macro(\""#word#"\")"), "")#"\n#endif";
}
def HipShield : Shield<"hip", OrdinaryWords>;

def HipHeader : DeviceHeader<"devhdr_hip.h", "one HIP device API for AMDGPU, NVPTX and SPIR-V.", !strconcat([{
  #if !defined(__HIP__) && !defined(__CUDA__)
  #error "devhdr_hip.h is for -x hip and -x cuda"
  #elif defined(__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__) || \
      defined(__CLANG_CUDA_RUNTIME_WRAPPER_H__)
  #error "devhdr_hip.h replaces the SDK's headers: pass -nogpuinc"
  #elif __clang_major__ < 19
  #error "devhdr_hip.h needs Clang 19 or later"
  #endif

  // NVRTC's -default-device. It covers our functions too, or nothing could
  // declare one of them again.
  #ifdef DEVHDR_DEFAULT_DEVICE
  #pragma clang force_cuda_host_device begin
  #endif

  }], HipShield.opening), HipShield.closing> {
  let targets = AllTargets;
  let role = "wrappers";
}

// A function that the same expression implements on every target.
class Portable<string pattern, Type returns, list<Type> takes, code expression>
    : Wrapper<pattern, returns, takes, [Returns<AllTargets, expression>]>;

// The same with named parameters.
class PortableFunction<string pattern, Type returns, dag takes, code expression>
    : Function<pattern, returns, takes, [Returns<AllTargets, expression>]>;

// How hipRTC does it, for a program that asks for just that.
class InHipRtc<code expression> : Where<AsHipRtc, Returns<AMD, expression>>;

// What each instruction set must provide, in the file of this name in its folder. The API is written on top of these.
multiclass Primitives<string file, list<string> names> {
  let header = HipHeader in {
    let when = IsAMDGPU in
      def : Declarations<"devhdr/defs/hip/amdgpu/"#file, names>;
    let when = IsNVPTX in
      def : Declarations<"devhdr/defs/hip/nvptx/"#file, names>;
  }
}

// `name` is libdevice's, without its prefix.
class FromLibdevice<string name> : Alias<[NVPTX], "__nv_"#name>;

// A function of ROCm's libraries under a name of ours. Calling it by its own would declare a name that hipRTC lacks.
class Undeclared<string pattern, Type returns, list<Type> takes, string function>
    : Wrapper<pattern, returns, takes, [Alias<AMD, function>]> {
  let when = IsAMDGPU;
}

// A macro whose use is an error.
class Refused<string name, string reason> : Macro<name, "_Pragma(\"GCC error \\\""#reason#"\\\"\")">;

// CUDA C++ Programming Guide, "C++ Language Extensions". Clang itself has __noinline__ and __restrict__.
def : Topic<"Qualifiers">;

let header = HipHeader, essential = true in {
  // A macro is not expanded inside itself.
  foreach name = ["__host__", "__device__", "__global__", "__shared__", "__constant__"] in
    def : Macro<name, "__attribute__(("#name#"))">;
  let when = And<[Defined<"__HIP__">, Not<AsHipRtc>]> in
    def : Macro<"__managed__", "__attribute__((__managed__))">;
  let when = Not<Defined<"__HIP__">> in
    def : Refused<"__managed__", "Clang cannot make a __managed__ variable under -x cuda">;
  def __forceinline__ : Constant<"inline __attribute__((__always_inline__))">;
  def : Macro<"__align__(n)", "__attribute__((__aligned__(n)))">;
}

let header = HipHeader in {
  // Without the attribute, a thread that takes the parameter's address gets a copy.
  defvar HasGridConstant = And<[IsNVPTX, ClangFrom<20>]>;
  let when = HasGridConstant, essential = true in
    def : Macro<"__grid_constant__", "__attribute__((__grid_constant__))">;
  let when = And<[Not<HasGridConstant>, Not<AsHipRtc>]>, essential = true in
    def : Macro<"__grid_constant__", "">;

  def : Macro<"HIP_DYNAMIC_SHARED(type, name)", "extern __shared__ type name[];">;
  def : Macro<"HIP_DYNAMIC_SHARED_ATTRIBUTE", "">;

  // NVIDIA's own headers use these.
  let when = CudaDialect in {
    def : Macro<"__builtin_align__(n)", "__align__(n)">;
    def : Macro<"__no_return__", "__attribute__((__noreturn__))">;
    foreach hint = ["__inline_hint__", "__device_builtin__", "__cudart_builtin__", "__nv_pure__",
                    "__NV_SILENCE_DEPRECATION_BEGIN", "__NV_SILENCE_DEPRECATION_END"] in
      def : Macro<hint, "">;
  }
}
