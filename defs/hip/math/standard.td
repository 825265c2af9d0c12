// C17, 7.12 "Mathematics", with the overloads of C++17, [c.math].
include "devhdr/defs/hip/math/forms.td"

def : Topic<"Math functions of C and C++">;

multiclass Standard<string name, int count, list<Lowering> ofFloat = [], list<Lowering> ofDouble = []> {
  foreach form = CxxForms in
    defm : InForm<form, name, form.type, Operands<form.type, count>.all,
                 MathLibraries<form, name, name, ofFloat, ofDouble>.ways>;
  def : Promoting<name, count>;
  defm : AlsoInStd<[name, name#"f"]>;
}
// LLVM turns the built-in of the same name into one instruction.
multiclass Elementary<string name, int count, string operands = "$x"> {
  defm : Standard<name, count, [Returns<[AMDGPU, NVPTX], "__builtin_"#name#"f("#operands#")">],
                  [Returns<[AMDGPU, NVPTX], "__builtin_"#name#"("#operands#")">]>;
}

foreach name = ["acos", "acosh", "asin", "asinh", "atan", "atanh", "cosh", "sinh", "expm1", "log1p", "logb", "cbrt",
                "round", "erf", "erfc", "lgamma", "tgamma"] in
  defm : Standard<name, 1>;
foreach name = ["atan2", "fdim", "fmod", "nextafter", "remainder"] in
  defm : Standard<name, 2>;

// Where hipRTC takes Clang's built-in and not the library's function, its steps may fuse, and the last bit differ.
class ExpandedByLlvm<string name, Condition release = Always>
    : Where<release, Returns<[AMDGPU], "__builtin_"#name#"f($x)">>;

foreach name = ["cos", "sin"] in
  defm : Standard<name, 1, [WhenApproximating<"__"#name#"f($x)">]>;
foreach name = ["log", "log2"] in
  defm : Standard<name, 1, [WhenApproximating<"__"#name#"f($x)">, ExpandedByLlvm<name, Hip7>]>;
foreach name = ["tan", "tanh"] in
  defm : Standard<name, 1, [UnderFastMath<"__"#name#"f($x)">]>;
foreach name = ["exp", "log10"] in
  defm : Standard<name, 1, [UnderFastMath<"__"#name#"f($x)">, ExpandedByLlvm<name>]>;

foreach name = ["ceil", "floor", "trunc", "rint", "nearbyint", "fabs"] in
  defm : Elementary<name, 1>;
foreach name = ["fmax", "fmin"] in
  defm : Elementary<name, 2, "$x, $y">;
defm : Elementary<"fma", 3, "$x, $y, $z">;
defm : Standard<"exp2", 1, [Flushing<"ex2_approx">, ExpandedByLlvm<"exp2">]>;

// It flushes only for a constant sign, but LLVM would always make it of instructions that do.
defm : Standard<"copysign", 2, [Returns<[AMDGPU], "__builtin_copysignf($x, $y)">, Body<[NVPTX], [{
  if (!__devhdr_flushes())
    return __builtin_copysignf($x, $y);
  if (__builtin_constant_p($y))
    return __nvvm_mul_rn_ftz_f(__builtin_fabsf($x), __builtin_copysignf(1, $y));
  __devhdr_lane_asm("copysign.f32 %0, %1, %0;" : "+f"($x) : "f"($y));
  return $x;
}]>], [Returns<[AMDGPU, NVPTX], "__builtin_copysign($x, $y)">]>;

let when = CudaDialect in
  foreach pair = [[Float, Double], [Double, Float]] in
    def : Function<"copysign", Double, (ins pair[0]:$x, pair[1]:$y), [Returns<[NVPTX], "__builtin_copysign($x, $y)">]>;

// hipRTC has two functions for Clang's own half type.
class ForFloat16<string name, string parameters, string expression>
    : Code<"__devhdr_inline _Float16 "#name#"(_Float16 __x, "#parameters#") {\n  return "#expression#";\n}"> {
  let header = HipHeader;
  let when = HipDialect;
  let declares = [name];
}
def : ForFloat16<"fma", "_Float16 __y, _Float16 __z", "__builtin_fmaf16(__x, __y, __z)">;

// ROCm's root needs a setting that Clang 23 no longer links in, and libdevice's is approximate under Clang.
foreach form = CxxForms in
  defm : InForm<form, "sqrt", form.type, (ins form.type:$x), [
    Where<!if(!eq(form.type, Float), RoughRoots, Never), Flushing<"sqrt_approx">>,
    Returns<AllTargets, "__builtin_sqrt"#form.c#"($x)">]>;
def : Promoting<"sqrt", 1>;

foreach form = CxxForms in {
  defvar type = form.type;
  defm : InForm<form, "pow", type, (ins type:$x, type:$y),
               MathLibraries<form, "pow", "pow", [UnderFastMath<"__powf($x, $y)">]>.ways>;
  if !empty(form.f) then
    defm : InForm<form, "pow", type, (ins type:$x, Int:$n), MathLibraries<form, "powi", "pown">.ways>;
}
let when = HipDialect in {
  def : ForFloat16<"pow", "int __n", "__ocml_pown_f16(__x, __n)">;
  def : Promoting<"pow", 2>;
}
let when = CudaDialect in
  def : Promotion<"pow", "cuda-power.h">;

foreach name = ["ldexp", "scalbn"] in {
  foreach form = CxxForms in
    defm : InForm<form, name, form.type, (ins form.type:$x, Int:$n), MathLibraries<form, name>.ways>;
  def : PromotingBefore<name, 1, "int">;
}
foreach form = CxxForms in
  defm : InForm<form, "scalbln", form.type, (ins form.type:$x, CLong:$n),
               [Where<Hip7, InHipRtc<"scalbn"#form.c#"($x, $n < ~__INT_MAX__ ? ~__INT_MAX__ : $n)">>,
                InHipRtc<"scalbn"#form.c#"($x, $n == __LONG_MAX__ ? __INT_MAX__ : $n)">,
                Returns<AllTargets, "scalbn"#form.c#"($x, $n < -__INT_MAX__ ? -__INT_MAX__ : "
                                    "$n > __INT_MAX__ ? __INT_MAX__ : $n)">]>;
def : PromotingBefore<"scalbln", 1, "long">;

foreach form = CxxForms in
  defm : InForm<form, "ilogb", Int, (ins form.type:$x), MathLibraries<form, "ilogb">.ways>;
def : Promoting<"ilogb", 1, "int">;

multiclass ToInteger<string name, Scalar integer, string rounding, Lowering ofFloat, Lowering ofDouble> {
  foreach form = CxxForms in
    defm : InForm<form, name, integer, (ins form.type:$x),
                 [Returns<AMD, rounding#form.c#"($x)">, !if(!eq(form.type, Float), ofFloat, ofDouble)]>;
  def : Promoting<name, 1, integer.cName>;
}
defm : ToInteger<"lrint", CLong, "rint", Nvvm<"f2ll_rn">, Nvvm<"d2ll_rn">>;
defm : ToInteger<"llrint", LongLong, "rint", Nvvm<"f2ll_rn">, Nvvm<"d2ll_rn">>;
defm : ToInteger<"lround", CLong, "round", FromLibdevice<"llroundf">, FromLibdevice<"llround">>;
defm : ToInteger<"llround", LongLong, "round", FromLibdevice<"llroundf">, FromLibdevice<"llround">>;

// ROCm's library writes its second result only to private memory.
class ThroughPrivate<string ocml, Form form, string arguments, Scalar second, string ending>
    : Body<AMD, second.cName#" __other;\n"
                "const auto __first = __ocml_"#ocml#"_"#form.type.suffix#"("#arguments#
                ", (__devhdr_private "#second.cName#" *)&__other);\n"#ending>;

foreach form = CxxForms in {
  defvar type = form.type;
  defm : InForm<form, "frexp", type, (ins type:$x, CPointer<Int>:$exponent), [
    InHipRtc<"__builtin_frexp"#form.c#"($x, $exponent)">,
    ThroughPrivate<"frexp", form, "$x", Int, "*$exponent = __other;\nreturn __first;">,
    FromLibdevice<"frexp"#form.c>]>;
  defm : InForm<form, "modf", type, (ins type:$x, CPointer<type>:$whole), [
    ThroughPrivate<"modf", form, "$x", type, "*$whole = __other;\nreturn __first;">,
    FromLibdevice<"modf"#form.c>]>;
  defm : InForm<form, "remquo", type, (ins type:$x, type:$y, CPointer<Int>:$quotient), [
    ThroughPrivate<"remquo", form, "$x, $y", Int, "*$quotient = __other;\nreturn __first;">,
    FromLibdevice<"remquo"#form.c>]>;
}
def : PromotingBefore<"frexp", 1, "int *">;
def : PromotingBefore<"remquo", 2, "int *">;

let header = HipHeader, when = IsAMDGPU in
  def : Fragment<"devhdr/defs/hip/math/payload.h", ["__devhdr_payload"]>;
def : Function<"nanf", Float, (ins CPointer<Char, "const">:$tag), [
  Returns<AMD, "__builtin_bit_cast(float, unsigned(__devhdr_payload($tag) & 0x3fffff) | 0x7fc00000)">,
  Returns<[NVPTX], "__nv_nanf((const signed char *)$tag)">]>;
def : Function<"nan", Double, (ins CPointer<Char, "const">:$tag), [
  Returns<AMD, "__builtin_bit_cast(double, __devhdr_payload($tag) << 13 >> 13 | 0x7ff8ull << 48)">,
  Returns<[NVPTX], "__nv_nan((const signed char *)$tag)">]>;

foreach name = ["sqrt", "pow", "ldexp", "scalbn", "scalbln", "ilogb", "lrint", "llrint", "lround", "llround", "frexp",
                "modf", "remquo", "nan"] in
  defm : AlsoInStd<[name, name#"f"]>;
