def : Topic<"Fences and atomics">;

def : Code<"typedef uint cl_mem_fence_flags;">;
def CLK_LOCAL_MEM_FENCE : Constant<"0x01">;
def CLK_GLOBAL_MEM_FENCE : Constant<"0x02">;

class Enumerator<string name, string value, Condition condition = Always>
    : Code<"  "#name#" = "#value#","> {
  let when = And<[CL2_0, condition]>;
}

// Clang's own header has this scope even on targets that do not claim the
// feature, and kernels rely on it, so only an override removes it.
defvar HasDeviceScope = Or<[__opencl_c_atomic_scope_device, Not<CL3_0>,
                            Not<Overridden<__opencl_c_atomic_scope_device>>]>;

let when = CL2_0 in {
  def CLK_IMAGE_MEM_FENCE : Constant<"0x04">;
  def ATOMIC_FLAG_INIT : Constant<"0">;
  def : Macro<"ATOMIC_VAR_INIT(x)", "(x)"> {
    let when = And<[CL2_0, Not<Defined<"ATOMIC_VAR_INIT">>]>;
  }
  def : Code<"typedef enum memory_scope {">;
}
def : Enumerator<"memory_scope_work_item", "__OPENCL_MEMORY_SCOPE_WORK_ITEM">;
def : Enumerator<"memory_scope_work_group", "__OPENCL_MEMORY_SCOPE_WORK_GROUP">;
def : Enumerator<"memory_scope_device", "__OPENCL_MEMORY_SCOPE_DEVICE",
                 HasDeviceScope>;
def : Enumerator<"memory_scope_all_svm_devices",
                 "__OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES",
                 __opencl_c_atomic_scope_all_devices>;
def : Enumerator<"memory_scope_all_devices", "memory_scope_all_svm_devices",
                 And<[__opencl_c_atomic_scope_all_devices,
                      Not<OnlyCL2_0>]>>;
def : Enumerator<"memory_scope_sub_group", "__OPENCL_MEMORY_SCOPE_SUB_GROUP",
                 HasSubGroups>;
let when = CL2_0 in
  def : Code<"} memory_scope;\ntypedef enum memory_order {">;
foreach order = ["relaxed", "acquire", "release", "acq_rel"] in
  def : Enumerator<"memory_order_"#order, "__ATOMIC_"#!toupper(order)>;
def : Enumerator<"memory_order_seq_cst", "__ATOMIC_SEQ_CST",
                 __opencl_c_atomic_order_seq_cst>;
let when = CL2_0 in
  def : Code<"} memory_order;">;
