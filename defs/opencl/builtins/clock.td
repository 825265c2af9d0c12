include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.21.
def : Topic<"Kernel clock functions">;

multiclass Clock<string whole, string halves, Feature scope> {
  let when = scope, inTableIf = ClangFrom<19> in {
    def : Standard<[whole], ULong, []>;
    def : Standard<[halves], UInt2, []>;
  }
}
defm : Clock<"clock_read_device", "clock_read_hilo_device", __opencl_c_kernel_clock_scope_device>;
defm : Clock<"clock_read_work_group", "clock_read_hilo_work_group", __opencl_c_kernel_clock_scope_work_group>;
defm : Clock<"clock_read_sub_group", "clock_read_hilo_sub_group", __opencl_c_kernel_clock_scope_sub_group>;
