// What the definitions of threads, warps and atomics share.
//
// Kernels add overloads and templates of their own to the vendor's. So what the vendor overloads for a list of types
// is overloaded for the same list, and whatever we offer beyond that yields to the kernel's own.
include "devhdr/defs/types.td"
include "devhdr/defs/hip/overloads.td"

// C++ that the functions share.
class Shared<list<string> names, code source> : Code<source> {
  let header = HipHeader;
  let declares = names;
}

def AnyValue : Deduced<[Int, UInt, LongLong, ULongLong, Float, Double]>;

// A parameter that takes no part in deduction, so that `atomicAdd(&counter, 1)` suits any counter.
def : Shared<["__devhdr_same"], "template <class __T> struct __devhdr_same { typedef __T __type; };">;
class Operand<Deduced type> : Deduced<type.instances> {
  let cName = "typename __devhdr_same<__T>::__type";
}
