// HIP's API reference, "Complex math API". cuComplex.h has the same functions under other names.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/vectors.td"

def HipComplexHeader : HipPart<"hip_complex", "hipFloatComplex, hipDoubleComplex and their functions.">;
def CudaComplexHeader : HipPart<"cuda_complex", "cuFloatComplex, cuDoubleComplex and their functions.">;
def : PartOf<PartStandIn<"hip/hip_complex.h", "HIP_INCLUDE_HIP_HIP_COMPLEX_H">, HipComplexHeader>;
def : PartOf<PartStandIn<"cuComplex.h", "CU_COMPLEX_H_">, CudaComplexHeader>;

def : Topic<"Complex numbers">;

// A template whose `__V` is its result, so that Clang looks for a constructor only when a kernel calls it.
class ComplexFunction<Header into, string name, Scalar returns, dag takes, list<Lowering> ways>
    : Function<name, returns, takes, ways> {
  let header = into;
  let templateParameters = "class __V = "#returns.cName;
}

// AMD divides and takes the modulus by the textbook. NVIDIA scales first, against overflow.
multiclass ComplexNumbers<Header into, string vendor, Scalar real, string precision, string f> {
  defvar name = vendor#precision#"Complex";
  defvar type = CxxType<name>;
  defvar one = (ins type:$a);
  defvar two = (ins type:$a, type:$b);
  defvar stem = vendor#"C";

  def : Typedef<name, CxxType<real.name#"2">> { let header = into; }
  def : ComplexFunction<into, "make_"#name, type, (ins real:$x, real:$y),
                        [Returns<AllTargets, "__V{$x, $y}">]>;
  def : ComplexFunction<into, stem#"real"#f, real, one, [Returns<AllTargets, "$a.x">]>;
  def : ComplexFunction<into, stem#"imag"#f, real, one, [Returns<AllTargets, "$a.y">]>;
  def : ComplexFunction<into, stem#"onj"#f, type, one, [Returns<AllTargets, "__V{$a.x, -$a.y}">]>;
  def : ComplexFunction<into, stem#"add"#f, type, two, [Returns<AllTargets, "__V{$a.x + $b.x, $a.y + $b.y}">]>;
  def : ComplexFunction<into, stem#"sub"#f, type, two, [Returns<AllTargets, "__V{$a.x - $b.x, $a.y - $b.y}">]>;
  // The order of the terms decides which product is fused.
  def : ComplexFunction<into, stem#"mul"#f, type, two, [
    Returns<AMD, "__V{$a.x * $b.x - $a.y * $b.y, $a.y * $b.x + $a.x * $b.y}">,
    Returns<[NVPTX], "__V{$a.x * $b.x - $a.y * $b.y, $a.x * $b.y + $a.y * $b.x}">]>;
  def : ComplexFunction<into, stem#"fma"#f, type, (ins type:$a, type:$b, type:$c), [
    Returns<AMD, "__V{$a.x * $b.x + $c.x - $a.y * $b.y, $a.x * $b.y + ($a.y * $b.x + $c.y)}">,
    Returns<[NVPTX], "__V{$a.x * $b.x + $c.x - $a.y * $b.y, $a.y * $b.x + ($a.x * $b.y + $c.y)}">]>;
  def : ComplexFunction<into, stem#"div"#f, type, two, [
    Body<AMD, [{
      const auto __norm = $b.x * $b.x + $b.y * $b.y;
      return __V{($a.x * $b.x + $a.y * $b.y) / __norm, ($a.y * $b.x - $a.x * $b.y) / __norm};
    }]>,
    Body<[NVPTX], [{
      const auto __scale = 1 / (__builtin_elementwise_abs($b.x) + __builtin_elementwise_abs($b.y));
      $a = {$a.x * __scale, $a.y * __scale};
      $b = {$b.x * __scale, $b.y * __scale};
      const auto __inverse = 1 / ($b.x * $b.x + $b.y * $b.y);
      return __V{($a.x * $b.x + $a.y * $b.y) * __inverse, ($a.y * $b.x - $a.x * $b.y) * __inverse};
    }]>]>;
  def : ComplexFunction<into, stem#"abs"#f, real, one, [
    Returns<AMD, "__builtin_sqrt"#f#"($a.x * $a.x + $a.y * $a.y)">,
    Body<[NVPTX], !subst("@", f, [{
      const auto __p = __builtin_fabs@($a.x), __q = __builtin_fabs@($a.y);
      const auto __large = __p > __q ? __p : __q, __small = __p > __q ? __q : __p, __ratio = __small / __large;
      const bool __extreme = __large == 0 || __builtin_isinf(__large) || __builtin_isinf(__small);
      return __extreme ? __large + __small : __large * __builtin_sqrt@(1 + __ratio * __ratio);
    }])>]>;
  if !eq(vendor, "hip") then
    def : ComplexFunction<into, stem#"sqabs"#f, real, one, [Returns<AllTargets, "$a.x * $a.x + $a.y * $a.y">]>;
}

multiclass ComplexApi<Header into, string vendor> {
  defm : ComplexNumbers<into, vendor, Float, "Float", "f">;
  defm : ComplexNumbers<into, vendor, Double, "Double", "">;

  defvar narrow = CxxType<vendor#"FloatComplex">;
  defvar wide = CxxType<vendor#"DoubleComplex">;
  def : Typedef<vendor#"Complex", narrow> { let header = into; }
  def : ComplexFunction<into, "make_"#vendor#"Complex", narrow, (ins Float:$x, Float:$y),
                        [Returns<AllTargets, "__V{$x, $y}">]>;
  def : ComplexFunction<into, vendor#"ComplexFloatToDouble", wide, (ins narrow:$a),
                        [Returns<AllTargets, "__V{(double)$a.x, (double)$a.y}">]>;
  def : ComplexFunction<into, vendor#"ComplexDoubleToFloat", narrow, (ins wide:$a),
                        [Returns<AllTargets, "__V{(float)$a.x, (float)$a.y}">]>;
}
defm : ComplexApi<HipComplexHeader, "hip">;
defm : ComplexApi<CudaComplexHeader, "cu">;
