// HIP programming guide, "Unsafe floating-point atomic operations". Only the unsafe ones may assume that the memory
// is the device's own and coarse-grained.
include "devhdr/defs/hip/atomics.td"

def : Topic<"Safe and unsafe atomics">;

def AtomicReal : Deduced<AtomicReals>;

// `ofDouble` come first for that type.
multiclass RealAtomic<string name, list<Lowering> ways, list<Lowering> ofDouble = []> {
  defvar ofEither = !foreach(way, ofDouble, Where<!cast<Where>(way).condition, Body<way.targets,
      "if constexpr (sizeof(__T) == 8)\n  "#way.text#"\n"#!head(ways).text>>);
  let when = Not<AsHipRtc>, hasSpareLowerings = true in
    def : Function<name, AtomicReal, (ins CPointer<AtomicReal>:$address, Operand<AtomicReal>:$value), ofEither#ways>;
  foreach type = AtomicReals in
    let when = AsHipRtc, hasSpareLowerings = true in
      def : Function<name, type, (ins CPointer<type>:$address, type:$value), !if(!eq(type, Double), ofDouble, [])#ways>;
}

defm : RealAtomic<"unsafeAtomicAdd", [Returns<AllTargets, "__devhdr_unsafe_add($address, $value)">]>;

// -munsafe-fp-atomics does not reach the scope of the system.
defm : RealAtomic<"safeAtomicAdd", [
  Where<Defined<"__gfx90a__">,
        InHipRtc<"__scoped_atomic_fetch_add($address, $value, __ATOMIC_RELAXED, __MEMORY_SCOPE_SYSTEM)">>,
  InHipRtc<"__scoped_atomic_fetch_add($address, $value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)">,
  Where<Defined<"__AMDGCN_UNSAFE_FP_ATOMICS__">,
        Returns<AMD, "__devhdr_atomic_add<__MEMORY_SCOPE_SYSTEM>($address, $value)">>,
  Returns<AllTargets, "__devhdr_atomic_add<__MEMORY_SCOPE_DEVICE>($address, $value)">]>;

// The value in memory is replaced while it `yields` to the new one. Some processors have an instruction for doubles.
multiclass SafeAndUnsafe<string safe, string unsafe, string yields, string builtin> {
  let textArguments = (with safe:$Safe, yields:$Yields, builtin:$Builtin) in {
    defm : RealAtomic<safe, [Body<AllTargets, [{
      return __devhdr_replace_while<__MEMORY_SCOPE_DEVICE>(
          $address, $value, [=](decltype($value) __old) { return __old $Yields $value; });
    }]>]>;
    defm : RealAtomic<unsafe, [Returns<AllTargets, "$Safe($address, $value)">],
                      [Where<HasBuiltin<builtin>, Returns<[AMDGPU], "$Builtin($address, $value)">>]>;
  }
}
defm : SafeAndUnsafe<"safeAtomicMin", "unsafeAtomicMin", ">", "__builtin_amdgcn_flat_atomic_fmin_f64">;
defm : SafeAndUnsafe<"safeAtomicMax", "unsafeAtomicMax", "<", "__builtin_amdgcn_flat_atomic_fmax_f64">;

def DeprecatedInHipRtc : Attribute<[{__deprecated__("use atomicAdd")}]> { let availableIf = AsHipRtc; }

let attributes = [DeprecatedInHipRtc] in
  foreach manner = Manners in
    def : Function<"atomicAddNoRet", Void, (ins CPointer<Float>:$address, Float:$value), [
      Where<Hip6, InHipRtc<"__ockl_atomic_add_noret_f32($address, $value)">>,
      InHipRtc<"(void)__devhdr_unsafe_add($address, $value)">,
      Body<AllTargets, "atomicAdd($address, $value);">]>, InManner<manner>;
