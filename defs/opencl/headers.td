defvar SetLanguage = [{
  // The OpenCL C version, or the one that C++ for OpenCL builds on.
  #ifdef __OPENCL_CPP_VERSION__
  #define __devhdr_opencl (__OPENCL_CPP_VERSION__ == 100 ? 200 : 300)
  #else
  #define __devhdr_opencl __OPENCL_C_VERSION__
  #endif
}];

// The include guards are Clang's, so that only one of ours and theirs is read.
def BaseHeader : Header<"opencl-c-base.h",
                        "OpenCL C's feature macros, types and constants."> {
  let role = "base";
  let includeGuard = "_OPENCL_BASE_H_";
  let prologue = SetLanguage;
  let epilogue = "#undef __devhdr_opencl";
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
  #pragma OPENCL EXTENSION cl_khr_fp16 : enable
  }]);
  let epilogue = [{
  #pragma OPENCL EXTENSION cl_khr_fp16 : disable
  #pragma pop_macro("enable")
  #pragma pop_macro("disable")
  #undef __devhdr_opencl
  }];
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
