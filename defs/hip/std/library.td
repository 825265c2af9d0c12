// The little of the C++ library that hipRTC or NVRTC predefines, and what the language needs at run time.
include "devhdr/defs/hip/c/library.td"

def : Topic<"From the C++ library">;

class InStd<string name, code source> : Code<source> {
  let inNamespace = "__devhdr_std";
  let declares = [name];
  let uses = ["std"];
}
class Trait<string name, string parameters, string test>
    : InStd<name, "template <"#parameters#">\nstruct "#name#" : integral_constant<bool, "#test#"> {};">;

let header = HipHeader in {
  def : Fragment<"devhdr/defs/hip/std/namespace.h", ["std"]>;

  def : InStd<"integral_constant", [{
    template <class __T, __T __V> struct integral_constant {
      static constexpr __T value = __V;
      typedef __T value_type;
      typedef integral_constant type;
      constexpr operator __T() const { return __V; }
      constexpr __T operator()() const { return __V; }
    };
    template <class __T, __T __V> constexpr __T integral_constant<__T, __V>::value;}]>;
  def : InStd<"bool_constant", "template <bool __V> using bool_constant = integral_constant<bool, __V>;">;
  foreach truth = ["true", "false"] in
    def : InStd<truth#"_type", "typedef integral_constant<bool, "#truth#"> "#truth#"_type;">;
  def : InStd<"enable_if", [{
    template <bool, class = void> struct enable_if {};
    template <class __T> struct enable_if<true, __T> { typedef __T type; };}]>;
  foreach name = ["is_integral", "is_floating_point", "is_arithmetic", "is_signed", "is_scalar"] in
    def : Trait<name, "class __T", "__"#name#"(__T)">;
  foreach name = ["is_same", "is_convertible"] in
    def : Trait<name, "class __T, class __U", "__"#name#"(__T, __U)">;

  def : InStd<"move", [{
    template <class __T> constexpr __remove_reference_t(__T) &&move(__T &&__value) noexcept {
      return static_cast<__remove_reference_t(__T) &&>(__value);
    }
  }]>;
  foreach reference = ["&", "&&"] in
    def : InStd<"forward", "template <class __T>\n"
                           "constexpr __T &&forward(__remove_reference_t(__T) "#reference#"__value) noexcept {\n"
                           "  return static_cast<__T &&>(__value);\n}">;

  let when = HipDialect in
    def : Fragment<"devhdr/defs/hip/std/hip-internal.h", ["__hip_internal"]>;

  // Kernels for hipRTC include or define it themselves.
  let when = And<[CudaDialect, Not<Defined<"_INITIALIZER_LIST">>, Not<Defined<"_LIBCPP_INITIALIZER_LIST">>]>,
      essential = true in
    def : Fragment<"devhdr/defs/hip/std/initializer-list.h", ["initializer_list"]>;

  // A source that needs one of these has the keyword.
  def : Fragment<"devhdr/defs/hip/std/new.h", ["new"]>;
  def : Fragment<"devhdr/defs/hip/std/delete.h", ["delete", "virtual"]>;
}
