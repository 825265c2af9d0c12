// CUDA C++ programming guide, "Address Space Predicate Functions" and "Address Space Conversion Functions".
include "devhdr/defs/hip/idioms.td"

def : Topic<"Address spaces">;

defvar GenericAddress = (ins CPointer<Void, "const">:$address);

// `amd` tests the address `@`. Only in the host's pass is that not of the space that the built-ins ask for.
class IsIn<string name, string ptxSpace, string amd = "">
    : Function<name, UInt, GenericAddress, !if(!empty(amd), []<Lowering>, [
        Where<Defined<"__HIP_DEVICE_COMPILE__">, Returns<AMD, !subst("@", "$address", amd)>>,
        Returns<AMD, !subst("@", "(const __attribute__((__address_space__(0))) void *)$address", amd)>])#[
        Returns<[NVPTX], "__nvvm_isspacep_"#ptxSpace#"($address)">]>;

// `number` is LLVM's for the space, on these targets.
multiclass Conversions<string fromGeneric, string toGeneric, int number, list<Target> on> {
  defvar pointer = "(__attribute__((__address_space__("#number#"))) void *)";
  // The low half is the offset. Clang 19 refuses the cast wherever it sees a pointer into another space.
  defvar byTruncation = !if(!or(!eq(number, 3), !eq(number, 5)),
                            [Returns<[AMDGPU], "(unsigned)(__SIZE_TYPE__)$address">], []<Lowering>);
  def : Function<fromGeneric, Size, GenericAddress,
                 byTruncation#[Returns<on, "(__SIZE_TYPE__)"#pointer#"$address">]>;
  def : Function<toGeneric, CPointer<Void>, (ins Size:$offset), [Returns<on, "(void *)"#pointer#"$offset">]>;
}

let templateParameters = Yielding in {
  def : IsIn<"__isGlobal", "global", "!__builtin_amdgcn_is_shared(@) &&\n    !__builtin_amdgcn_is_private(@)">;
  def : IsIn<"__isShared", "shared", "__builtin_amdgcn_is_shared(@)">;
  def : IsIn<"__isLocal", "local", "__builtin_amdgcn_is_private(@)">;
  // On AMD, constant memory is global memory.
  def : IsIn<"__isConstant", "const">;

  defm : Conversions<"__cvta_generic_to_global", "__cvta_global_to_generic", 1, AllTargets>;
  defm : Conversions<"__cvta_generic_to_shared", "__cvta_shared_to_generic", 3, AllTargets>;
  defm : Conversions<"__cvta_generic_to_constant", "__cvta_constant_to_generic", 4, [AMDGPU, NVPTX]>;
  defm : Conversions<"__cvta_generic_to_local", "__cvta_local_to_generic", 5, [AMDGPU, NVPTX]>;
}

// NVIDIA's compiler has it built in. cuda_pipeline.h and CUTLASS declare it, and the module would not load.
let when = CudaDialect in
  def : Shared<["__nvvm_get_smem_pointer"], [{
    extern "C" __device__ __forceinline__ unsigned __nvvm_get_smem_pointer(void *__address) {
      return __cvta_generic_to_shared(__address);
    }
  }]>;

// A __grid_constant__ parameter. Clang has no built-ins for these.
class OfGridConstant<string name, Type returns, dag takes, string register, string instructions>
    : Function<name, returns, takes, [Where<FromSm<70>, Body<[NVPTX],
        "decltype("#name#"($0)) __result;\n"
        "__asm__(\""#instructions#"\" : \"="#register#"\"(__result) : \"l\"($0));\nreturn __result;">>]> {
  let when = CudaDialect;
}

def : OfGridConstant<"__isGridConstant", UInt, GenericAddress, "r",
                     "{ .reg .pred p; isspacep.param p, %1; selp.u32 %0, 1, 0, p; }">;
def : OfGridConstant<"__cvta_generic_to_grid_constant", Size, GenericAddress, "l", "cvta.to.param.u64 %0, %1;">;
def : OfGridConstant<"__cvta_grid_constant_to_generic", CPointer<Void>, (ins Size:$offset), "l",
                     "cvta.param.u64 %0, %1;">;
