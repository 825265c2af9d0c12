// CUDA Math API, the minimum and maximum among the comparison functions.
include "devhdr/defs/hip/half/comparisons.td"

def : Topic<"Minimum and maximum">;

// HIP 7 compares, and so takes the two zeros for equal. `choice` is what it does if neither is a NaN.
class ByComparison<Condition test, code choice> : Where<test, Body<AMD, [{
  if (__hisnan($a) && !__hisnan($b))
    return $b;
  if (!__hisnan($a) && __hisnan($b))
    return $a;
  if (__hisnan($a) && __hisnan($b))
    return $FromBits(0x7fff);
  $Choice
}], (with choice:$Choice)>>;

// It chooses by whether `$a order $b`.
class InHip7<Shape s, string order, string passing, string failing> {
  list<Lowering> ways = [
    // Through these conversions LLVM keeps the branch that hipRTC has.
    ByComparison<And<[Hip7, s.isSingle, s.format.amd.isNative, AsHipRtc]>,
                 "if (__half_raw($a).data "#order#" __half_raw($b).data)\n"
                 "  return __half_raw{__half_raw("#passing#").data};\n"
                 "return __half_raw{__half_raw("#failing#").data};">,
    ByComparison<And<[Hip7, s.isSingle]>,
                 "if ($a.__value "#order#" $b.__value)\n"
                 "  return {"#passing#".__value, 0, __devhdr_as_is};\n"
                 "return {"#failing#".__value, 0, __devhdr_as_is};">];
}

// With no branch.
class FirstNaNOr<string function> : Body<AMD, [{
  const unsigned short __first = $a.__bits, __second = $b.__bits, __best = $Function($a, $b).__bits;
  const unsigned short __unlessFirst = __hisnan($b) ? __second : __best;
  return $FromBits(__hisnan($a) ? __first : __unlessFirst);
}], (with function:$Function)>;

// `names` pass over a NaN, and `keepingNaN` return it.
multiclass Extreme16<Shape s, list<string> names, list<string> keepingNaN, string which, InHip7 inHip7> {
  defvar f = s.format;
  defvar native = "__ocml_f"#which#"_$Suffix($a.__value, $b.__value)";
  let inHip = !if(s.index, [Bfloat16], Formats), asHip = inHip7.ways in
    def : Lanewise<s, names, 2, [AmdValue<f.amd.isNative, native>, PtxBinary<f.ptx.hasExtremes, which, s.number>],
                   "$Narrow(__builtin_f"#which#"f(__devhdr_widen($a), __devhdr_widen($b)))">;
  let inHip = !if(s.index, NoFormat, [Binary16]) in
    def : Lanewise<s, keepingNaN, 2, [
      Where<And<[f.amd.isNative, s.isSingle, Hip6, AsHipRtc]>, FirstNaNOr<names[0]>>,
      AmdValue<And<[f.amd.isNative, s.isSingle, Hip6]>,
               "__builtin_isunordered($a.__value, $b.__value) ? $a.__value + $b.__value : "#native>,
      PtxBinary<f.ptx.hasExtremes, which#".NaN", s.number>],
      "__hisnan($a) ? $a : __hisnan($b) ? $b : "#names[0]#"($a, $b)">;
}

foreach s = Shapes in {
  defm : Extreme16<s, ["__hmax", "__hmax2"], ["__hmax_nan", "__hmax2_nan"], "max", InHip7<s, ">", "$a", "$b">>;
  defm : Extreme16<s, ["__hmin", "__hmin2"], ["__hmin_nan", "__hmin2_nan"], "min",
                   !if(!eq(s.format, Binary16), InHip7<s, ">", "$b", "$a">, InHip7<s, "<", "$a", "$b">)>;
}
