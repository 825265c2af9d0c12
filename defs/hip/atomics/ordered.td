// CUDA C++ programming guide, "Built-in Atomic Functions". Each is a relaxed operation at the widest scope, between the
// fences that its order and scope need.
include "devhdr/defs/hip/atomics.td"
include "devhdr/defs/hip/loads.td"
include "devhdr/defs/hip/synchronization.td"

def : Topic<"Atomics with an order and a scope">;

class Numbering<list<string> names> : Shared<names, "enum { "#!interleave(names, ", ")#" };">;

// A function that returns the old value, and one that does not.
class OrderedUpdate<string name, string takes>
    : Fragment<"devhdr/defs/hip/atomics/ordered-update.h", ["__nv_atomic_fetch_"#name, "__nv_atomic_"#name],
               (with name:$Name, takes:$Takes)>;

let header = HipHeader, when = CudaDialect in {
  def : Numbering<["__NV_ATOMIC_RELAXED", "__NV_ATOMIC_CONSUME", "__NV_ATOMIC_ACQUIRE", "__NV_ATOMIC_RELEASE",
                   "__NV_ATOMIC_ACQ_REL", "__NV_ATOMIC_SEQ_CST"]>;
  def : Numbering<["__NV_THREAD_SCOPE_THREAD", "__NV_THREAD_SCOPE_BLOCK", "__NV_THREAD_SCOPE_CLUSTER",
                   "__NV_THREAD_SCOPE_DEVICE", "__NV_THREAD_SCOPE_SYSTEM"]>;

  def : Fragment<"devhdr/defs/hip/atomics/ordered.h", [
    "__devhdr_ordered", "__devhdr_atomic_word", "__nv_atomic_thread_fence", "__nv_atomic_load", "__nv_atomic_load_n",
    "__nv_atomic_store", "__nv_atomic_store_n", "__nv_atomic_exchange", "__nv_atomic_exchange_n",
    "__nv_atomic_compare_exchange", "__nv_atomic_compare_exchange_n"]>;

  foreach name = ["add", "sub"] in
    def : OrderedUpdate<name, "__is_arithmetic(__T)">;
  foreach name = ["and", "or", "xor", "min", "max"] in
    def : OrderedUpdate<name, "__is_integral(__T)">;
}
