// HIP programming guide, "Unsafe floating-point atomic operations". Only the unsafe ones may assume that the memory
// is the device's own and coarse-grained.
include "devhdr/defs/hip/atomics.td"

def : Topic<"Safe and unsafe atomics">;

def AtomicReal : Deduced<[Float, Double]>;

class RealAtomic<string name, list<Lowering> ways>
    : Function<name, AtomicReal, (ins CPointer<AtomicReal>:$address, Operand<AtomicReal>:$value), ways>;

// Where the processor has `builtin`, that is for doubles, and `otherwise` for floats.
class ForDoubles<string builtin, string otherwise>
    : Where<HasBuiltin<builtin>, Body<[AMDGPU], "if constexpr (sizeof(__T) == 8)\n"
                                                "  return "#builtin#"($address, $value);\n"#otherwise>>;

let when = IsAMDGPU in
  def : RealAtomic<"unsafeAtomicAdd", [
    AddToLocalMemory,
    ForDoubles<"__builtin_amdgcn_flat_atomic_fadd_f64",
               "else if (__builtin_amdgcn_is_shared($address))\n"
               "  return __scoped_atomic_fetch_add((__devhdr_local __T *)$address, $value, __ATOMIC_RELAXED,\n"
               "                                   __MEMORY_SCOPE_DEVICE);\n"
               "else\n"
               "  return __builtin_amdgcn_global_atomic_fadd_f32((__devhdr_global __T *)$address, $value);">,
    ByClang<AMD, AddUpdate>]>;
let when = IsNVPTX in
  def : RealAtomic<"unsafeAtomicAdd", [Returns<[NVPTX], "atomicAdd($address, $value)">]>;

// -munsafe-fp-atomics does not reach the scope of the system.
def : RealAtomic<"safeAtomicAdd", [
  Where<UnsafeFloats, ByClang<AMD, AddUpdate, SystemScope>>,
  Returns<AllTargets, "atomicAdd($address, $value)">]>;

multiclass RealExtreme<string safe, string unsafe, string test, string builtin> {
  def : RealAtomic<safe, [OnAnyMemory<AllTargets, ReplaceWhile<test>.text, DeviceScope>]>;
  def : RealAtomic<unsafe, [
    ForDoubles<builtin, "return "#safe#"($address, $value);">,
    Returns<AllTargets, safe#"($address, $value)">]>;
}

defm : RealExtreme<"safeAtomicMin", "unsafeAtomicMin", "$value < __old", "__builtin_amdgcn_flat_atomic_fmin_f64">;
defm : RealExtreme<"safeAtomicMax", "unsafeAtomicMax", "$value > __old", "__builtin_amdgcn_flat_atomic_fmax_f64">;

let templateParameters = Yielding in
  def : Function<"atomicAddNoRet", Void, (ins CPointer<Float>:$address, Float:$value), [
    Body<AllTargets, "atomicAdd($address, $value);">]>;
