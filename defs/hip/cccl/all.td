// What NVIDIA's C++ libraries (libcu++, Thrust and CUB) need in order to build on our header.
include "devhdr/defs/hip/cuda-compiler.td"

def : Topic<"NVIDIA's C++ libraries">;

let header = HipHeader, essential = true in {
  let when = And<[CudaDialect, Not<AfterCxxLibrary>]> in
    def : Fragment<"devhdr/defs/hip/cccl/as-nvrtc.h", []>;
  let when = CudaDialect in
    def : Fragment<"devhdr/defs/hip/cccl/as-clang.h", []>;
}

// The property is a hint for the cache, which LLVM has no way to attach to a pointer.
let when = CudaDialect in
  def : Function<"__nv_associate_access_property", CPointer<Void>,
                 (ins CPointer<Void, "const">:$address, ULongLong:$property), [Returns<[NVPTX], "(void *)$address">]>;

// cuda.cfg puts this folder before all others.
def BarrierHeader : Header<"cccl/cuda/__barrier/barrier_block_scope.h", "lets Clang read libcu++'s barrier.">;
let header = BarrierHeader, essential = true in
  def : Fragment<"devhdr/defs/hip/cccl/barrier.h", []>;
