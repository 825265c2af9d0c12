// CUDA Math API, "Half Precision Conversion and Data Movement", and the atomics among the arithmetic functions.
include "devhdr/defs/hip/atomics.td"
include "devhdr/defs/hip/half/arithmetic.td"

// Other types have functions of these names too.
class Overload16<Shape s, string name, dag takes, list<Lowering> ways> : Function16<s, name, s.type, takes, ways> {
  let keptWith = s.format.classNames;
}

def : Topic<"Shuffles">;

// The other spelling in each dialect takes any type.
multiclass Shuffle16<Shape s, string name, string withMask, Type operand> {
  defvar takes = (ins s.type:$value, operand:$lane, Default<Int, "warpSize">:$width);
  defvar arguments = "(int)__builtin_bit_cast($Bits, $value), $lane, $width";
  defvar moved = "($Bits)"#name#"("#arguments#")";
  let dialect = HipDialect in
    def : Overload16<s, name, takes, [AmdValue<s.format.amd.isNative, "__builtin_bit_cast($Native, "#moved#")">,
                                      Anywhere<"__builtin_bit_cast($Type, "#moved#")">]>;
  let dialect = CudaDialect in
    def : Overload16<s, withMask, !con((ins UInt:$mask), takes),
                     [Anywhere<"__builtin_bit_cast($Type, ($Bits)"#withMask#"($mask, "#arguments#"))">]>;
}
foreach s = Shapes in {
  defm : Shuffle16<s, "__shfl", "__shfl_sync", Int>;
  defm : Shuffle16<s, "__shfl_up", "__shfl_up_sync", UInt>;
  defm : Shuffle16<s, "__shfl_down", "__shfl_down_sync", UInt>;
  defm : Shuffle16<s, "__shfl_xor", "__shfl_xor_sync", Int>;
}

def : Topic<"Atomics">;

let header = HalfHeader in
  def : Fragment<"devhdr/defs/hip/half/add-by-exchange.h", ["__devhdr_add_by_exchange"]>;

// hipRTC has only unsafeAtomicAdd of a pair, but kernels expect all of these without an #include.
class AtomicAdd16<Shape s, string name, Condition mayBeUnsafe>
    : Overload16<s, name, (ins CPointer<s.type>:$address, s.type:$value), [
        AmdPairAtomicAdd<And<[mayBeUnsafe, s.isPair]>, s.format.amd>,
        PtxAtomicAdd<s.format.ptx.hasAtomicAdd[s.index], s.number>,
        Anywhere<"__devhdr_add_by_exchange<__T, __hadd$Ending>($address, $value)">]> {
  let templateParameters = "class __T = "#s.type.cName;
}
foreach s = Shapes in {
  def : AtomicAdd16<s, "atomicAdd", Never>;
  def : AtomicAdd16<s, "unsafeAtomicAdd", Always>;
}
