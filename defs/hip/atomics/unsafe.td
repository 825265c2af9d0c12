// HIP programming guide, "Unsafe floating-point atomic operations". Only the unsafe ones may assume that the memory
// is the device's own and coarse-grained.
include "devhdr/defs/hip/atomics.td"

def : Topic<"Safe and unsafe atomics">;

def AtomicReal : Deduced<AtomicReals>;

class RealAtomic<string name, list<Lowering> ways>
    : Function<name, AtomicReal, (ins CPointer<AtomicReal>:$address, Operand<AtomicReal>:$value), ways>;

def : RealAtomic<"unsafeAtomicAdd", [Returns<AllTargets, "__devhdr_unsafe_add($address, $value)">]>;

// -munsafe-fp-atomics does not reach the scope of the system.
def : RealAtomic<"safeAtomicAdd", [
  Where<Defined<"__gfx90a__">,
        InHipRtc<"__scoped_atomic_fetch_add($address, $value, __ATOMIC_RELAXED, __MEMORY_SCOPE_SYSTEM)">>,
  InHipRtc<"__scoped_atomic_fetch_add($address, $value, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)">,
  Where<Defined<"__AMDGCN_UNSAFE_FP_ATOMICS__">,
        Returns<AMD, "__devhdr_atomic_add<__MEMORY_SCOPE_SYSTEM>($address, $value)">>,
  Returns<AllTargets, "__devhdr_atomic_add<__MEMORY_SCOPE_DEVICE>($address, $value)">]>;

// The value in memory is replaced while it `yields` to the new one. Some processors have an instruction for doubles.
multiclass SafeAndUnsafe<string safe, string unsafe, string yields, string builtin> {
  let textArguments = (with safe:$Safe, yields:$Yields, builtin:$Builtin) in {
    def : RealAtomic<safe, [Body<AllTargets, [{
      return __devhdr_replace_while<__MEMORY_SCOPE_DEVICE>($address, $value,
                                                           [=](__T __old) { return __old $Yields $value; });
    }]>]>;
    def : RealAtomic<unsafe, [
      Where<HasBuiltin<builtin>, Body<[AMDGPU], [{
        if constexpr (sizeof(__T) == 8)
          return $Builtin($address, $value);
        return $Safe($address, $value);
      }]>>,
      Returns<AllTargets, "$Safe($address, $value)">]>;
  }
}
defm : SafeAndUnsafe<"safeAtomicMin", "unsafeAtomicMin", ">", "__builtin_amdgcn_flat_atomic_fmin_f64">;
defm : SafeAndUnsafe<"safeAtomicMax", "unsafeAtomicMax", "<", "__builtin_amdgcn_flat_atomic_fmax_f64">;

def DeprecatedInHipRtc : Attribute<[{__deprecated__("use atomicAdd")}]> { let availableIf = AsHipRtc; }

let templateParameters = Yielding, attributes = [DeprecatedInHipRtc] in
  def : Function<"atomicAddNoRet", Void, (ins CPointer<Float>:$address, Float:$value), [
    Where<Hip6, InHipRtc<"__ockl_atomic_add_noret_f32($address, $value)">>,
    InHipRtc<"(void)__devhdr_unsafe_add($address, $value)">,
    Body<AllTargets, "atomicAdd($address, $value);">]>;
