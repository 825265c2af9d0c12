include "devhdr/defs/hip/warp.td"

def : Topic<"Atomics">;

// Only the pointer decides the type, so `atomicAdd(&counter, 1)` suits any.
let header = HipHeader, declares = ["__devhdr_same"] in
  def : Code<"template <class __T> struct __devhdr_same { typedef __T __type; };">;
class Operand<Deduced type> : Deduced<type.instances> {
  let cName = "typename __devhdr_same<__T>::__type";
}

def AtomicInteger : Deduced<[Int, UInt, LongLong, ULongLong]>;

class Fetch<string name, Deduced type>
    : Portable<"atomic"#name, type, [CPointer<type>, Operand<type>],
               "__scoped_atomic_fetch_"#!tolower(name)#"($0, $1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE)">;

foreach name = ["Add", "Sub", "Min", "Max"] in
  def : Fetch<name, AnyValue>;
foreach name = ["And", "Or", "Xor"] in
  def : Fetch<name, AtomicInteger>;

def : Wrapper<"atomicExch", AnyValue, [CPointer<AnyValue>, Operand<AnyValue>], [Body<AllTargets, [{
  __scoped_atomic_exchange($0, &$1, &$1, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  return $1;
}]>]>;

def : Wrapper<"atomicCAS", AnyValue, [CPointer<AnyValue>, Operand<AnyValue>, Operand<AnyValue>], [Body<AllTargets, [{
  __scoped_atomic_compare_exchange($0, &$1, &$2, false, __ATOMIC_RELAXED,
                                   __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
  return $1;
}]>]>;

// Counts in a ring from 0 to $1. SPIR-V has no such instruction.
class RingAtomic<string name, string next>
    : Wrapper<"atomic"#name, UInt, [CPointer<UInt>, UInt], [
        Returns<[AMDGPU], "__builtin_amdgcn_atomic_"#!tolower(name)#"32($0, $1, __ATOMIC_RELAXED, \"agent\")">,
        Returns<[NVPTX], "__nvvm_atom_"#!tolower(name)#"_gen_ui($0, $1)">,
        Body<[SPIRV], "for (unsigned __old = 0, __seen;; __old = __seen)\n"
                      "  if ((__seen = atomicCAS($0, __old, "#next#")) == __old)\n"
                      "    return __old;">]>;

def : RingAtomic<"Inc", "__old >= $1 ? 0 : __old + 1">;
def : RingAtomic<"Dec", "__old == 0 || __old > $1 ? $1 : __old - 1">;

def : Topic<"Loads">;

def : Portable<"__ldg", AnyValue, [CPointer<AnyValue, "const">], "*$0">;
