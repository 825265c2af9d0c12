// HIP's C++ language extensions, "Built-in vector types". NVIDIA has no operators: kernels bring their own. These are
// all templates, so on AMD a kernel's own are preferred.
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/vectors.td"

def VectorOperatorsHeader : HipPart<"vector_operators", "the operators of AMD's vector types.">;

def : Topic<"Vector operators">;

// In `pattern`, VECTOR is the class, OPERATOR starts a definition, MIXED one with a second type, and @ is `symbol`.
class VectorOperators<string symbol, string pattern, list<string> names = ["__devhdr_vector"]> : Code<
    !subst("VECTOR", "__devhdr_vector<__T, __n>",
    !subst("OPERATOR", "template <class __T, unsigned __n>\n__host__ __device__",
    !subst("MIXED", "template <class __T, unsigned __n, class __U>\n__host__ __device__",
    !subst("@", symbol, pattern))))> {
  let header = VectorOperatorsHeader;
  let when = HipDialect;
  let keptWith = names;
}

// A scalar operand is first converted to the element type.
defvar BinaryVectorOperators = [{template <class __T, unsigned __n, class __U = VECTOR>
__host__ __device__ auto operator@=(VECTOR &__a, const __U &__b) -> decltype(__a.__from(__b), __a) {
  return __a.__set(__a.__get() @ __a.__from(__b)), __a;
}
OPERATOR auto operator@(VECTOR __a, const VECTOR &__b) -> decltype(__a) {
  return __a.__set(__a.__get() @ __b.__get()), __a;
}
MIXED auto operator@(VECTOR __a, __U __b) -> decltype(__a) {
  return __a.__set(__a.__get() @ __a.__from(__b)), __a;
}
MIXED auto operator@(__U __a, VECTOR __b) -> decltype(__b) {
  return __b.__set(__b.__from(__a) @ __b.__get()), __b;
}
}];
defvar UnaryVectorOperator = "OPERATOR VECTOR operator@(VECTOR __a) {\n  return __a.__set(@__a.__get()), __a;\n}";

foreach symbol = ["+", "-", "*", "/"] in
  def : VectorOperators<symbol, BinaryVectorOperators>;
def : VectorOperators<"-", UnaryVectorOperator>;

foreach symbol = ["+", "-"] in
  def : VectorOperators<symbol, [{OPERATOR VECTOR &operator@@(VECTOR &__a) {
  return __a.__set(__a.__get() @ 1), __a;
}
OPERATOR VECTOR operator@@(VECTOR &__a, int) {
  const VECTOR __old = __a;
  return __a.__set(__a.__get() @ 1), __old;
}
}]>;

def : VectorOperators<"", [{OPERATOR bool __devhdr_equal(const VECTOR &__a, const VECTOR &__b) {
  for (unsigned __i = 0; __i < __n; ++__i)
    if (__a.data[__i] != __b.data[__i])
      return false;
  return true;
}
}], []> { let declares = ["__devhdr_equal"]; }

foreach symbol = ["==", "!="] in
  def : VectorOperators<symbol, [{OPERATOR bool operator@(const VECTOR &__a, const VECTOR &__b) {
  return __devhdr_equal(__a, __b) @ true;
}
MIXED bool operator@(const VECTOR &__a, __U __b) {
  return __devhdr_equal(__a, VECTOR(__b)) @ true;
}
MIXED bool operator@(__U __a, const VECTOR &__b) {
  return __devhdr_equal(VECTOR(__a), __b) @ true;
}
}]>;

// A kernel with only vectors of floats cannot use these.
defvar IntegerVectorNames = ["HIP_vector_type"]#!listflatten(
  !foreach(stem, ["char", "short", "int", "long", "longlong"],
           !listflatten(!foreach(width, ["1", "2", "3", "4"], [stem#width, "u"#stem#width]))));

foreach symbol = ["%", "&", "|", "^", "<<", ">>"] in
  def : VectorOperators<symbol, BinaryVectorOperators, IntegerVectorNames>;
def : VectorOperators<"~", UnaryVectorOperator, IntegerVectorNames>;
