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

// Clang expands macros in the last word of an extension pragma.
class ExtensionPragma<string extension, string word> {
  string text = "  #pragma push_macro(\""#word#"\")\n  #undef "#word#"\n"#
                "  #pragma OPENCL EXTENSION "#extension#" : "#word#"\n"#
                "  #pragma pop_macro(\""#word#"\")\n";
}
defvar EnableHalf = "\n  #ifdef cl_khr_fp16\n"#ExtensionPragma<"cl_khr_fp16", "enable">.text#"  #endif\n";
defvar DisableHalf = "\n  #ifdef cl_khr_fp16\n"#ExtensionPragma<"cl_khr_fp16", "disable">.text#"  #endif\n";

// `begin` makes Clang accept a kernel's pragma for an extension that it does not know.
defvar AcceptPragmas = !strconcat([{
  #if defined cl_intel_planar_yuv || (__OPENCL_C_VERSION__ >= 120 && (defined __SPIR__ || defined __SPIRV__))
}], ExtensionPragma<"cl_intel_planar_yuv", "begin">.text, "  #endif\n");

// Oclgrind looks for the #include line by its text.
defvar OpenBuiltins = !strconcat([{
  #include "opencl-c-base.h"
}], SetLanguage, AcceptPragmas, EnableHalf);
defvar CloseBuiltins = !strconcat(DisableHalf, RestoreLanguage);

def FullHeader : Header<"opencl-c.h", "every OpenCL built-in."> {
  let role = "builtins";
  let includeGuard = "_OPENCL_H_";
  let prologue = OpenBuiltins;
  let epilogue = CloseBuiltins;
}

// The base header includes it after an override that the table ignores.
def CorrectionsHeader : Header<"opencl-c-corrections.h", "what -fdeclare-opencl-builtins commonly gets wrong."> {
  let role = "corrections";
  let prologue = !strconcat([{
  #include "opencl-c-base.h"
}], SetLanguage, EnableHalf);
  let epilogue = CloseBuiltins;
}

// A clang.cfg that includes it may serve other languages too.
def ExtraHeader : Header<"opencl-c-extra.h", "the built-ins that -fdeclare-opencl-builtins lacks."> {
  let role = "extra";
  let prologue = !strconcat([{
  #if defined __OPENCL_C_VERSION__ || defined __OPENCL_CPP_VERSION__}], OpenBuiltins);
  let epilogue = !strconcat(CloseBuiltins, [{  #endif
  }]);
}
