include "devhdr/defs/targets.td"

def ClcHeader : Header<"devhdr_clc.h",
                       "function attributes for libclc-style libraries.">;

def : Topic<"The profile's flags say which target the library is for">;

defvar ForSPIRV = Defined<"CLC_SPIRV">;
defvar ForClspv = And<[Not<ForSPIRV>, Defined<"CLC_CLSPV">]>;

class ClcDef<Condition condition, string attributes>
    : Macro<"_CLC_DEF", attributes> {
  let when = condition;
}

let header = ClcHeader in {
  def _CLC_OVERLOAD : Constant<"__attribute__((__overloadable__))">;
  def _CLC_DECL : Constant<"">;
  def _CLC_INLINE : Constant<"__attribute__((__always_inline__)) inline">;

  // A SPIR-V consumer inlines for itself, and clspv must find the functions.
  def : ClcDef<ForSPIRV, "">;
  def : ClcDef<And<[ForClspv, ClangFrom<19>]>,
               "__attribute__((__noinline__, __clspv_libclc_builtin__))">;
  def : ClcDef<And<[ForClspv, ClangBefore<19>]>,
               [{__attribute__((__noinline__, __assume__("clspv_libclc_builtin")))}]>;
  def : ClcDef<Not<Or<[ForSPIRV, ForClspv]>>,
               "__attribute__((__always_inline__))">;
}
