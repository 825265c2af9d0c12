def : Topic<"The rest of the language">;

defvar KernelExec = "__kernel __attribute__((__work_group_size_hint__(X, 1, 1),"
                    "\n__vec_type_hint__(type)))";
def : Macro<"__kernel_exec(X, type)", KernelExec>;
def : Macro<"kernel_exec(X, type)", KernelExec>;

defvar Printf = "int printf(__constant const char *, ...)\n"
                "    __attribute__((__format__(__printf__, 1, 2)));";

let when = Not<IsCxx> in
  def : Macro<"NULL", "((void*)0)">;
let when = And<[Not<IsCxx>, CL1_2]> in
  def : Code<Printf>;

let when = IsCxx in {
  def : Macro<"NULL", "nullptr">;

  // Clang mangled the name until 21, and libraries built for it expect that.
  def : Code<"extern \"C\""> { let when = And<[IsCxx, ClangFrom<21>]>; }
  def : Code<Printf>;

  def : Shielded<["type"],
                 "template <class _Tp> struct __devhdr_type { using type = _Tp; };">;
  def : Code<"template <class _Tp> struct __remove_address_space : "
             "__devhdr_type<_Tp> {};">;
}
foreach space = [Global, Local, Private, ConstantSpace, GenericSpace] in
  def : Code<"template <class _Tp>\nstruct __remove_address_space<"#space.name#
             " _Tp> : __devhdr_type<_Tp> {};"> {
    let when = And<[IsCxx, space.availableIf]>;
  }
