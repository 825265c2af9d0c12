include "devhdr/defs/targets.td"
include "devhdr/defs/device-header.td"

def HipHeader : DeviceHeader<"devhdr_hip.h",
                             "one HIP device API for AMDGPU, NVPTX and SPIR-V.", [{
  #if !defined(__HIP__) && !defined(__CUDA__)
  #error "devhdr_hip.h is for -x hip and -x cuda"
  #elif defined(__CLANG_HIP_RUNTIME_WRAPPER_INCLUDED__) || \
      defined(__CLANG_CUDA_RUNTIME_WRAPPER_H__)
  #error "devhdr_hip.h replaces the SDK's headers: pass -nogpuinc"
  #elif __clang_major__ < 19
  #error "devhdr_hip.h needs Clang 19 or later"
  #endif}]> {
  let role = "wrappers";
  let targets = AllTargets;
}

// A function that the same expression implements on every target.
class Portable<string pattern, Type returns, list<Type> takes, code expression>
    : Wrapper<pattern, returns, takes, [Returns<AllTargets, expression>]>;

// One that libdevice has under its own name, with "__nv_" for any "__".
class FromLibdevice<string name> : Alias<[NVPTX], "__nv_"#!subst("__", "", name)>;

def : Topic<"Qualifiers">;

let header = HipHeader, essential = true in {
  foreach name = ["host", "device", "global", "shared", "constant", "managed"] in
    def : Macro<"__"#name#"__", "__attribute__(("#name#"))">;
  def __forceinline__ : Constant<"inline __attribute__((__always_inline__))">;
  def : Macro<"__align__(n)", "__attribute__((__aligned__(n)))">;

  // The second argument only guides register use, and its unit differs.
  let when = IsNVPTX in
    def : Macro<"__launch_bounds__(...)", "__attribute__((launch_bounds(__VA_ARGS__)))">;
  let when = Not<IsNVPTX> in
    def : Macro<"__launch_bounds__(threads, ...)",
                "__attribute__((__amdgpu_flat_work_group_size__(1, threads)))">;
}

let header = HipHeader in {
  def : Topic<"From the C library">;

  def : Code<"typedef __SIZE_TYPE__ size_t;">;
  def : Code<"extern \"C\" __devhdr_device int printf(const char *, ...);"> {
    let declares = ["printf"];
  }
}
