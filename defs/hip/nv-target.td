// libcu++, "Target selection" in <nv/target>. NVRTC predefines it, and NVIDIA's headers rely on that.
include "devhdr/defs/hip/header.td"

// A condition is a macro for 0 or 1.
multiclass TargetTest<string name, Condition holds> {
  let header = HipHeader in {
    let when = And<[CudaDialect, holds]> in
      def : Macro<name, "1">;
    let when = And<[CudaDialect, Not<holds>]> in
      def : Macro<name, "0">;
  }
}

def : Topic<"Code for some of NVIDIA's processors">;

let header = HipHeader, when = And<[CudaDialect, IsCudaDevicePass]> in
  def : Macro<"NV_TARGET_MINIMUM_SM_INTEGER", "(__CUDA_ARCH__ / 10)">;
defm : TargetTest<"NV_ANY_TARGET", Always>;
defm : TargetTest<"NV_NO_TARGET", Never>;
defm : TargetTest<"NV_IS_DEVICE", IsCudaDevicePass>;
defm : TargetTest<"NV_IS_HOST", Not<IsCudaDevicePass>>;
foreach sm = [35, 37, 50, 52, 53, 60, 61, 62, 70, 72, 75, 80, 86, 87, 89, 90, 100, 101, 103, 110, 120] in {
  defm : TargetTest<"NV_PROVIDES_SM_"#sm, OnDeviceFromSm<sm>>;
  defm : TargetTest<"NV_IS_EXACTLY_SM_"#sm, And<[OnDeviceFromSm<sm>, Not<OnDeviceFromSm<!add(sm, 1)>>]>>;
}
foreach sm = [90, 100, 101] in
  defm : TargetTest<"NV_HAS_FEATURE_SM_"#sm#"a", Defined<"__CUDA_ARCH_FEAT_SM"#sm#"_ALL">>;

// A macro cannot call itself, so each pair of a dispatch has its own. The chosen one ends the chain.
defvar DispatchPairs = 16;

let header = HipHeader, when = CudaDialect in {
  def : Fragment<"devhdr/defs/hip/nv-target.h",
                 ["NV_IF_TARGET", "NV_IF_ELSE_TARGET", "__devhdr_choose", "__devhdr_first"]>;
  def : Macro<"NV_DISPATCH_TARGET(...)", "__devhdr_dispatch0(__VA_ARGS__, 1, ())">;
  foreach i = !range(DispatchPairs) in
    def : Macro<"__devhdr_dispatch"#i#"(__if, ...)",
                "__devhdr_choose(__if, __devhdr_first, __devhdr_skip"#i#")(__VA_ARGS__)">;
  foreach i = !range(DispatchPairs) in
    def : Macro<"__devhdr_skip"#i#"(__then, ...)", "__devhdr_dispatch"#!add(i, 1)#"(__VA_ARGS__)">;

  // CUB and cuRAND use these private names.
  def : Macro<"_NV_TARGET_DISPATCH", "NV_DISPATCH_TARGET">;
  def : Macro<"_NV_BLOCK_EXPAND(__statements)", "__devhdr_first(__statements, )">;
}
