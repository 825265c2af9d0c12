include "devhdr/schema.td"

defvar SetLanguage = [{
  #ifdef __cplusplus // Counts as the OpenCL C version that it builds on.
  #pragma push_macro("__OPENCL_C_VERSION__")
  #define __OPENCL_C_VERSION__ (__OPENCL_CPP_VERSION__ == 100 ? 200 : 300)
  #endif
}];
defvar RestoreLanguage = [{
  #ifdef __cplusplus
  #pragma pop_macro("__OPENCL_C_VERSION__")
  #endif
}];

// The include guards are Clang's, so that only one of ours and theirs is read.
def BaseHeader : Header<"opencl-c-base.h",
                        "OpenCL C's feature macros, types and constants."> {
  let role = "base";
  let includeGuard = "_OPENCL_BASE_H_";
  let prologue = SetLanguage;
  let epilogue = RestoreLanguage;
}

// Oclgrind looks for the #include line by its text.
class BuiltinsHeader<string name, string summary> : Header<name, summary> {
  let prologue = !strconcat([{
  #include "opencl-c-base.h"
  }], SetLanguage, [{
  // Clang expands macros in the last word of these pragmas.
  #pragma push_macro("enable")
  #pragma push_macro("disable")
  #undef enable
  #undef disable
  #ifdef cl_khr_fp16
  #pragma OPENCL EXTENSION cl_khr_fp16 : enable
  #endif
  }]);
  let epilogue = !strconcat([{
  #ifdef cl_khr_fp16
  #pragma OPENCL EXTENSION cl_khr_fp16 : disable
  #endif
  #pragma pop_macro("enable")
  #pragma pop_macro("disable")
  }], RestoreLanguage);
}

def FullHeader : BuiltinsHeader<"opencl-c.h", "every OpenCL built-in."> {
  let role = "builtins";
  let includeGuard = "_OPENCL_H_";
}

def ExtraHeader
    : BuiltinsHeader<"opencl-c-extra.h",
                     "the built-ins that -fdeclare-opencl-builtins lacks."> {
  let role = "extra";
}
