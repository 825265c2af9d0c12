include "devhdr/defs/opencl/types.td"

def : Topic<"Kernel clock functions">;

foreach scope = ["device", "work_group", "sub_group"] in
  let when = !cast<Feature>("__opencl_c_kernel_clock_scope_"#scope), inTableIf = ClangFrom<19> in {
    def : Standard<["clock_read_"#scope], ULong, []>;
    def : Standard<["clock_read_hilo_"#scope], UInt2, []>;
  }
