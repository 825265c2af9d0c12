include "devhdr/defs/attributes.td"
include "devhdr/defs/device-header.td"
include "devhdr/defs/hip/synchronization.td"

// The host, where an offloaded region falls back to.
def OpenMPHost : Target<Not<Or<[IsAMDGPU, IsNVPTX]>>>;

def OpenMPHeader : DeviceHeader<"devhdr_omp.h", "wrappers for OpenMP offload."> {
  let targets = AllTargets#[OpenMPHost];
}

def : Topic<"A barrier that all threads of a team reach together">;

let header = OpenMPHeader, attributes = [AlignedBarrier, Convergent] in
  def : Wrapper<"devhdr_aligned_barrier", Void, [], [
    Body<AMD, [{
      __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
      __builtin_amdgcn_s_barrier();
      __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
    }]>,
    Body<[NVPTX], "__syncthreads();">,
    Body<[OpenMPHost], "_Pragma(\"omp barrier\")">]>;
