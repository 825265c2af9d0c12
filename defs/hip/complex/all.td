// HIP's API reference, "Complex math API". cuComplex.h has the same functions under other names.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/part.td"
include "devhdr/defs/hip/vectors.td"

def HipComplexHeader : BuiltInOnAMD<"hip_complex", "hipFloatComplex, hipDoubleComplex and their functions.">;
def CudaComplexHeader : HipPart<"cuda_complex", "cuFloatComplex, cuDoubleComplex and their functions.">;
def : PartOf<PartStandIn<"hip/hip_complex.h", "HIP_INCLUDE_HIP_HIP_COMPLEX_H">, HipComplexHeader>;
def : PartOf<PartStandIn<"cuComplex.h", "CU_COMPLEX_H_">, CudaComplexHeader>;

def : Topic<"Complex numbers">;

// The first of `names` is HIP's and the second is CUDA's.
class ComplexName<Header api, list<string> names> { string text = names[!if(!eq(api, HipComplexHeader), 0, 1)]; }

// As a template, its `$V` is a parameter, so that Clang looks for a constructor only when a kernel calls it.
multiclass ComplexFunction<Header api, list<string> names, Scalar returns, dag takes, list<Lowering> ways,
                           dag words = (with)> {
  foreach manner = !if(!eq(api, HipComplexHeader), Manners, [Manner<Always, true>]) in
    let header = api, textArguments = !con(words, (with !if(manner.isTemplate, "__V", returns.cName):$V)) in
      def : Function<ComplexName<api, names>.text, returns, takes, ways>,
            InManner<manner, Always, "class __V = "#returns.cName>;
}
// Its name for float ends in `f`.
multiclass ComplexOperation<Header api, list<string> names, string f, Scalar returns, dag takes, list<Lowering> ways>
    : ComplexFunction<api, !foreach(name, names, name#f), returns, takes, ways,
                      (with f:$F, !if(!empty(f), "__dmul_rn", "__fmul_rn"):$RoundedProduct)>;

foreach api = [HipComplexHeader, CudaComplexHeader] in {
  defvar narrow = CxxType<ComplexName<api, ["hipFloatComplex", "cuFloatComplex"]>.text>;
  defvar wide = CxxType<ComplexName<api, ["hipDoubleComplex", "cuDoubleComplex"]>.text>;

  // AMD divides and takes the modulus by the textbook. NVIDIA scales first, against overflow.
  foreach real = [Float, Double] in {
    defvar isFloat = !eq(real, Float);
    defvar f = !if(isFloat, "f", "");
    defvar type = !if(isFloat, narrow, wide);
    defvar one = (ins type:$a);
    defvar two = (ins type:$a, type:$b);

    def : Typedef<type.cName, CxxType<real.name#"2">> { let header = api; }
    defm : ComplexFunction<api, !if(isFloat, ["make_hipFloatComplex", "make_cuFloatComplex"],
                                   ["make_hipDoubleComplex", "make_cuDoubleComplex"]),
                          type, (ins real:$x, real:$y), [Returns<AllTargets, "$V{$x, $y}">]>;
    defm : ComplexOperation<api, ["hipCreal", "cuCreal"], f, real, one, [Returns<AllTargets, "$a.x">]>;
    defm : ComplexOperation<api, ["hipCimag", "cuCimag"], f, real, one, [Returns<AllTargets, "$a.y">]>;
    defm : ComplexOperation<api, ["hipConj", "cuConj"], f, type, one, [
      // LLVM would change the sign bit alone, and so keep a subnormal.
      Returns<[NVPTX], "$V{$a.x, __devhdr_flushes() ? $RoundedProduct($a.y, -1) : -$a.y}">,
      Returns<AMD, "$V{$a.x, -$a.y}">]>;
    defm : ComplexOperation<api, ["hipCadd", "cuCadd"], f, type, two,
                           [Returns<AllTargets, "$V{$a.x + $b.x, $a.y + $b.y}">]>;
    defm : ComplexOperation<api, ["hipCsub", "cuCsub"], f, type, two,
                           [Returns<AllTargets, "$V{$a.x - $b.x, $a.y - $b.y}">]>;
    // The order of the terms decides which product is fused.
    defm : ComplexOperation<api, ["hipCmul", "cuCmul"], f, type, two, [
      Returns<AMD, "$V{$a.x * $b.x - $a.y * $b.y, $a.y * $b.x + $a.x * $b.y}">,
      Body<[NVPTX], [{
        const auto __rounded = $RoundedProduct($a.y, $b.x);
        return $V{$a.x * $b.x - $a.y * $b.y, $a.x * $b.y + __rounded};
      }]>]>;
    defm : ComplexOperation<api, ["hipCfma", "cuCfma"], f, type, (ins type:$a, type:$b, type:$c), [
      Returns<AMD, "$V{$a.x * $b.x + $c.x - $a.y * $b.y, $a.x * $b.y + ($a.y * $b.x + $c.y)}">,
      Returns<[NVPTX], "$V{$a.x * $b.x + $c.x - $a.y * $b.y, $a.y * $b.x + ($a.x * $b.y + $c.y)}">]>;
    defm : ComplexOperation<api, ["hipCdiv", "cuCdiv"], f, type, two, [
      Body<AMD, [{
        const auto __norm = $b.x * $b.x + $b.y * $b.y;
        return $V{($a.x * $b.x + $a.y * $b.y) / __norm, ($a.y * $b.x - $a.x * $b.y) / __norm};
      }]>,
      Body<[NVPTX], [{
        const auto __scale = 1 / (__builtin_elementwise_abs($b.x) + __builtin_elementwise_abs($b.y));
        $a = {$a.x * __scale, $a.y * __scale};
        $b = {$b.x * __scale, $b.y * __scale};
        const auto __inverse = 1 / ($b.x * $b.x + $b.y * $b.y);
        return $V{($a.x * $b.x + $a.y * $b.y) * __inverse, ($a.y * $b.x - $a.x * $b.y) * __inverse};
      }]>]>;
    defm : ComplexOperation<api, ["hipCabs", "cuCabs"], f, real, one, [
      Returns<AMD, "__builtin_sqrt$F($a.x * $a.x + $a.y * $a.y)">,
      Body<[NVPTX], [{
        const auto __p = __builtin_fabs$F($a.x), __q = __builtin_fabs$F($a.y);
        const auto __large = __p > __q ? __p : __q, __small = __p > __q ? __q : __p, __ratio = __small / __large;
        const bool __extreme = __large == 0 || __builtin_isinf(__large) || __builtin_isinf(__small);
        return __extreme ? __large + __small : __large * sqrt$F(1 + __ratio * __ratio);
      }]>]>;
    if !eq(api, HipComplexHeader) then
      defm : ComplexOperation<api, ["hipCsqabs"], f, real, one, [Returns<AllTargets, "$a.x * $a.x + $a.y * $a.y">]>;
  }

  def : Typedef<ComplexName<api, ["hipComplex", "cuComplex"]>.text, narrow> { let header = api; }
  defm : ComplexFunction<api, ["make_hipComplex", "make_cuComplex"], narrow, (ins Float:$x, Float:$y),
                        [Returns<AllTargets, "$V{$x, $y}">]>;
  defm : ComplexFunction<api, ["hipComplexFloatToDouble", "cuComplexFloatToDouble"], wide, (ins narrow:$a),
                        [Returns<AllTargets, "$V{(double)$a.x, (double)$a.y}">]>;
  defm : ComplexFunction<api, ["hipComplexDoubleToFloat", "cuComplexDoubleToFloat"], narrow, (ins wide:$a),
                        [Returns<AllTargets, "$V{(float)$a.x, (float)$a.y}">]>;
}
