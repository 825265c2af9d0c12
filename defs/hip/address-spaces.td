// CUDA C++ programming guide, "Address Space Predicate Functions" and "Address Space Conversion Functions".
include "devhdr/defs/hip/idioms.td"

def : Topic<"Address spaces">;

defvar GenericAddress = (ins CPointer<Void, "const">:$address);

// What AMDGPU's built-ins take. Only in the host's pass is that not an ordinary pointer.
let header = HipHeader in {
  defvar OnDevice = Defined<"__HIP_DEVICE_COMPILE__">;
  let when = And<[IsAMDGPU, OnDevice]> in
    def : Typedef<"__devhdr_flat", CxxType<"const void *">>;
  let when = And<[IsAMDGPU, Not<OnDevice>]> in
    def : Typedef<"__devhdr_flat", CxxType<"const __attribute__((__address_space__(0))) void *">>;
}

// `number` is LLVM's for the space, on these targets.
multiclass Conversions<string fromGeneric, string toGeneric, int number, list<Target> on, list<Lowering> better = []> {
  let textArguments = (with number:$Space) in {
    def : Function<fromGeneric, Size, GenericAddress,
                   better#[Returns<on, "(__SIZE_TYPE__)(__attribute__((__address_space__($Space))) void *)$address">]>;
    def : Function<toGeneric, CPointer<Void>, (ins Size:$offset), [
      Returns<on, "(void *)(__attribute__((__address_space__($Space))) void *)$offset">]>;
  }
}
// The low half is the offset. Clang 19 refuses the cast wherever it sees a pointer into another space.
def LowHalf : Returns<[AMDGPU], "(unsigned)(__SIZE_TYPE__)$address">;

let templateParameters = Yielding, when = Not<AsHipRtc> in {
  def : Function<"__isGlobal", UInt, GenericAddress, [
    Returns<AMD, [{!__builtin_amdgcn_is_shared((__devhdr_flat)$address) &&
      !__builtin_amdgcn_is_private((__devhdr_flat)$address)}]>,
    Returns<[NVPTX], "__nvvm_isspacep_global($address)">]>;
  def : Function<"__isShared", UInt, GenericAddress, [
    Returns<AMD, "__builtin_amdgcn_is_shared((__devhdr_flat)$address)">,
    Returns<[NVPTX], "__nvvm_isspacep_shared($address)">]>;
  def : Function<"__isLocal", UInt, GenericAddress, [
    Returns<AMD, "__builtin_amdgcn_is_private((__devhdr_flat)$address)">,
    Returns<[NVPTX], "__nvvm_isspacep_local($address)">]>;
  // On AMD, constant memory is global memory.
  def : Function<"__isConstant", UInt, GenericAddress, [Returns<[NVPTX], "__nvvm_isspacep_const($address)">]>;

  defm : Conversions<"__cvta_generic_to_global", "__cvta_global_to_generic", 1, AllTargets>;
  defm : Conversions<"__cvta_generic_to_shared", "__cvta_shared_to_generic", 3, AllTargets, [LowHalf]>;
  defm : Conversions<"__cvta_generic_to_constant", "__cvta_constant_to_generic", 4, [AMDGPU, NVPTX]>;
  defm : Conversions<"__cvta_generic_to_local", "__cvta_local_to_generic", 5, [AMDGPU, NVPTX], [LowHalf]>;
}

// NVIDIA's compiler has it built in. cuda_pipeline.h and CUTLASS declare it, and the module would not load.
let when = CudaDialect in
  def : Shared<["__nvvm_get_smem_pointer"], [{
    extern "C" __device__ __forceinline__ unsigned __nvvm_get_smem_pointer(void *__address) {
      return __cvta_generic_to_shared(__address);
    }
  }]>;

// A __grid_constant__ parameter. Clang has no built-ins for these.
class OfGridConstant<string name, Type returns, dag takes, code statements>
    : Function<name, returns, takes, [Where<FromSm<70>, Body<[NVPTX], statements>>]> {
  let when = CudaDialect;
}

def : OfGridConstant<"__isGridConstant", UInt, GenericAddress, [{
  unsigned __is;
  __asm__("{ .reg .pred p; isspacep.param p, %1; selp.u32 %0, 1, 0, p; }" : "=r"(__is) : "l"($address));
  return __is;
}]>;
def : OfGridConstant<"__cvta_generic_to_grid_constant", Size, GenericAddress, [{
  __SIZE_TYPE__ __offset;
  __asm__("cvta.to.param.u64 %0, %1;" : "=l"(__offset) : "l"($address));
  return __offset;
}]>;
def : OfGridConstant<"__cvta_grid_constant_to_generic", CPointer<Void>, (ins Size:$offset), [{
  void *__address;
  __asm__("cvta.param.u64 %0, %1;" : "=l"(__address) : "l"($offset));
  return __address;
}]>;
