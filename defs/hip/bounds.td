// HIP programming guide, "__launch_bounds__"; CUDA C++ programming guide, "Launch Bounds".
include "devhdr/defs/hip/idioms.td"

let header = HipHeader in {
  def : Topic<"Launch bounds">;

  // The second argument counts blocks on a multiprocessor.
  let when = IsNVPTX in {
    let essential = true in
      def : Macro<"__launch_bounds__(...)", "__attribute__((__launch_bounds__(__VA_ARGS__)))">;
    // Clang 22 and 23 have the attribute, but leave it out of the PTX.
    def : Refused<"__cluster_dims__(...)", "Clang cannot compile __cluster_dims__; give the size at the launch">;
  }

  // Here it counts waves on an execution unit, and 0 asks for nothing.
  let when = IsAMDGPU in {
    def : Macro<"__devhdr_bounds(threads, waves, ...)",
                "__attribute__((__amdgpu_flat_work_group_size__(1, threads), __amdgpu_waves_per_eu__(waves)))">;
    let essential = true in
      def : Macro<"__launch_bounds__(...)", "__devhdr_bounds(__VA_ARGS__, 0, )">;
  }
}
