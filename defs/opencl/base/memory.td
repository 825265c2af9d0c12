include "devhdr/defs/opencl/features.td"

// OpenCL C specification, "Synchronization functions" and "Atomic functions".
def : Topic<"Image fences and atomics">;

let when = CL2_0 in {
  def CLK_IMAGE_MEM_FENCE : Constant<"4">;
  def ATOMIC_FLAG_INIT : Constant<"0">;
  def : Macro<"ATOMIC_VAR_INIT(x)", "(x)"> {
    let when = And<[CL2_0, Not<Defined<"ATOMIC_VAR_INIT">>]>;
  }

  // The values are Clang's __ATOMIC_* and __OPENCL_MEMORY_SCOPE_*. Those left implicit cost less to parse.
  def : Enum<"memory_order", [
    NextEnumerator<"memory_order_relaxed">,
    Enumerator<"memory_order_acquire", 2>,
    NextEnumerator<"memory_order_release">,
    NextEnumerator<"memory_order_acq_rel">,
    NextEnumerator<"memory_order_seq_cst", __opencl_c_atomic_order_seq_cst>
  ]>;
  def : Enum<"memory_scope", [
    NextEnumerator<"memory_scope_work_item">,
    NextEnumerator<"memory_scope_work_group">,
    // Clang's own header has it even on targets that do not claim the feature, and kernels rely on that.
    NextEnumerator<"memory_scope_device", Not<Overridden<__opencl_c_atomic_scope_device>>>,
    Enumerator<"memory_scope_sub_group", 4, Defined<"__opencl_subgroup_builtins">>,
    Enumerator<"memory_scope_all_svm_devices", 3, __opencl_c_atomic_scope_all_devices>,
    Enumerator<"memory_scope_all_devices", 3, And<[__opencl_c_atomic_scope_all_devices, CL3_0]>>
  ]>;
}

// Clang still has these types, and before 22 it would let a 32-bit atomic serve them.
let when = And<[CL2_0, Not<__opencl_c_int64>, ClangBefore<22>]> in
  foreach type = ["atomic_long", "atomic_ulong", "atomic_double"] in
    def : Macro<type, type#"_needs_64_bit_integers">;
