include "devhdr/defs/opencl/features.td"

def : Topic<"Image fences and atomics">;


// Clang's own header has this scope even on targets that do not claim the
// feature, and kernels rely on it, so only an override removes it.
defvar HasDeviceScope = Or<[Not<CL3_0>, Not<Overridden<__opencl_c_atomic_scope_device>>]>;

class Enumerators<string text, Condition condition> : Code<text> {
  let when = And<[CL2_0, condition]>;
}

// The values are Clang's __OPENCL_MEMORY_SCOPE_* and __ATOMIC_*. Those left
// implicit cost less to parse.
let when = CL2_0 in {
  def CLK_IMAGE_MEM_FENCE : Constant<"4">;
  def ATOMIC_FLAG_INIT : Constant<"0">;
  def : Macro<"ATOMIC_VAR_INIT(x)", "(x)"> {
    let when = And<[CL2_0, Not<Defined<"ATOMIC_VAR_INIT">>]>;
  }

  def : Code<"typedef enum memory_order {\n"
             "memory_order_relaxed, memory_order_acquire = 2, memory_order_release,\n"
             "memory_order_acq_rel,">;
}
def : Enumerators<"memory_order_seq_cst", __opencl_c_atomic_order_seq_cst>;
def : Enumerators<"} memory_order;\ntypedef enum memory_scope {\n"
                  "memory_scope_work_item, memory_scope_work_group,", Always>;
def : Enumerators<"memory_scope_device,", HasDeviceScope>;
def : Enumerators<"memory_scope_sub_group = 4,", Defined<"__opencl_subgroup_builtins">>;
def : Enumerators<"memory_scope_all_svm_devices = 3,", __opencl_c_atomic_scope_all_devices>;
def : Enumerators<"memory_scope_all_devices = 3", And<[__opencl_c_atomic_scope_all_devices, CL3_0]>>;
def : Enumerators<"} memory_scope;", Always>;
