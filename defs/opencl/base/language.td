include "devhdr/defs/types.td"

def : Topic<"The rest of the language">;

// OpenCL C specification, "Preprocessor directives and macros" and "Synchronization functions".
foreach name = ["__kernel_exec", "kernel_exec"] in
  def : Macro<name#"(X, type)", "__kernel __attribute__((__work_group_size_hint__(X, 1, 1),\n"
                                "__vec_type_hint__(type)))">;
def CLK_LOCAL_MEM_FENCE : Constant<"1">;
def CLK_GLOBAL_MEM_FENCE : Constant<"2">;

let when = Not<IsCxx> in
  def : Macro<"NULL", "((void*)0)">;
let when = IsCxx in {
  def : Macro<"NULL", "nullptr">;
  def : Code<[{
    #pragma push_macro("type")
    #undef type
    template <class _Tp> struct __devhdr_type { using type = _Tp; };
    #pragma pop_macro("type")
    template <class _Tp> struct __remove_address_space : __devhdr_type<_Tp> {};
  }]>;
}
foreach space = [Global, Local, Private, ConstantSpace, GenericSpace] in
  def : Code<"template <class _Tp>\nstruct __remove_address_space<"#space.name#
             " _Tp> : __devhdr_type<_Tp> {};"> {
    let when = And<[IsCxx, space.availableIf]>;
  }

// OpenCL C specification, "printf".
let when = IsCxx in
  def : Code<"extern \"C\"">;
let when = CL1_2, declares = ["printf"] in
  def : Code<"int printf(__constant const char *, ...) __attribute__((__format__(__printf__, 1, 2)));">;
