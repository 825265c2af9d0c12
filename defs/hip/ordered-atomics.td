// CUDA C++ programming guide, "Built-in Atomic Functions". Each is a relaxed operation at the widest scope, between the
// fences that its order and scope need.
include "devhdr/defs/hip/atomics.td"
include "devhdr/defs/hip/loads.td"
include "devhdr/defs/hip/synchronization.td"

def : Topic<"Atomics with an order and a scope">;

class Numbering<list<string> names> : Shared<names, "enum { "#!interleave(names, ", ")#" };">;

// A function that returns the old value, and one that does not.
class OrderedUpdate<string fetching, string blind, string relaxed, string operand = "__value",
                    string parameters = "(__T *__address, typename __devhdr_same<__T>::__type __value,\n"
                                        "    int __order, int __scope = __NV_THREAD_SCOPE_SYSTEM)">
    : Shared<[fetching, blind], !strconcat(
        "template <class __T> __devhdr_inline __T ", fetching, parameters, " {\n"
        "  typedef typename __devhdr_operand<__T>::__type __Operand;\n"
        "  const __devhdr_ordered __fences(__order, __scope);\n"
        "  return ", relaxed, "((__Operand *)__address, __Operand(", operand, "));\n}\n"
        "template <class __T> __devhdr_inline void ", blind, parameters, " {\n"
        "  ", fetching, "(__address, __value, __order, __scope);\n}")>;

let header = HipHeader, when = CudaDialect in {
  def : Numbering<["__NV_ATOMIC_RELAXED", "__NV_ATOMIC_CONSUME", "__NV_ATOMIC_ACQUIRE", "__NV_ATOMIC_RELEASE",
                   "__NV_ATOMIC_ACQ_REL", "__NV_ATOMIC_SEQ_CST"]>;
  def : Numbering<["__NV_THREAD_SCOPE_THREAD", "__NV_THREAD_SCOPE_BLOCK", "__NV_THREAD_SCOPE_CLUSTER",
                   "__NV_THREAD_SCOPE_DEVICE", "__NV_THREAD_SCOPE_SYSTEM"]>;

  def : Fragment<"devhdr/defs/hip/ordered-atomics.h", [
    "__devhdr_ordered", "__devhdr_operand", "__nv_atomic_thread_fence", "__nv_atomic_load", "__nv_atomic_load_n",
    "__nv_atomic_store", "__nv_atomic_store_n", "__nv_atomic_exchange", "__nv_atomic_exchange_n",
    "__nv_atomic_compare_exchange", "__nv_atomic_compare_exchange_n"]>;

  def : OrderedUpdate<"__nv_atomic_fetch_add", "__nv_atomic_add", "atomicAdd_system">;
  def : OrderedUpdate<"__nv_atomic_fetch_sub", "__nv_atomic_sub", "atomicAdd_system",
                      "__is_floating_point(__T) ? -__value : 0u - __value">;
  def : OrderedUpdate<"__nv_atomic_fetch_and", "__nv_atomic_and", "atomicAnd_system">;
  def : OrderedUpdate<"__nv_atomic_fetch_or", "__nv_atomic_or", "atomicOr_system">;
  def : OrderedUpdate<"__nv_atomic_fetch_xor", "__nv_atomic_xor", "atomicXor_system">;
  def : OrderedUpdate<"__nv_atomic_fetch_min", "__nv_atomic_min", "atomicMin_system">;
  def : OrderedUpdate<"__nv_atomic_fetch_max", "__nv_atomic_max", "atomicMax_system">;
}
