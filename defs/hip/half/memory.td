// CUDA Math API, "Half Precision Conversion and Data Movement", and the atomics among the arithmetic functions.
include "devhdr/defs/hip/atomics.td"
include "devhdr/defs/hip/half/arithmetic.td"

// Other types have functions of these names too.
class Overload16<Shape s, string name, Type returns, dag takes, list<Lowering> ways>
    : Function16<s.format, name, returns, takes, ways> {
  let keptWith = s.format.classNames;
}

def : Topic<"Shuffles">;

multiclass Shuffle16<Shape s, string name, string withMask, Type operand> {
  defvar takes = (ins s.type:$value, operand:$lane, Default<Int, "warpSize">:$width);
  defvar rest = "(int)"#BitCast<s.word, "$value">.text#", $lane, $width)";
  defvar cast = "("#s.word.cName#")";
  defvar call = cast#name#"("#rest;
  // The other spelling on each target takes any type.
  let when = IsAMDGPU in
    def : Overload16<s, name, s.type, takes,
                     OrElse<Wrapped<s.format, "__builtin_bit_cast(decltype($value.__value), "#call#")">.ways,
                            BitCast<s.type, call>.text>.ways>;
  let when = IsNVPTX in
    def : Overload16<s, withMask, s.type, !con((ins UInt:$mask), takes),
                     [Returns<[NVPTX], BitCast<s.type, cast#withMask#"($mask, "#rest>.text>]>;
}
foreach s = Shapes in {
  defm : Shuffle16<s, "__shfl", "__shfl_sync", Int>;
  defm : Shuffle16<s, "__shfl_up", "__shfl_up_sync", UInt>;
  defm : Shuffle16<s, "__shfl_down", "__shfl_down_sync", UInt>;
  defm : Shuffle16<s, "__shfl_xor", "__shfl_xor_sync", Int>;
}

def : Topic<"Atomics">;

foreach s = Shapes in {
  defvar takes = (ins CPointer<s.type>:$address, s.type:$value);
  defvar letter = PtxRegister<s.type>.letter;
  defvar instruction = Where<FromArchitecture<!cond(!not(s.format.isHalf): 900, s.isPair: 600, true: 700)>.condition,
    Body<[NVPTX], s.type.cName#" __old;\n"
                  "__asm__ __volatile__(\"atom.add.noftz."#s.ptx#" %0, [%1], %2;\" : \"="#letter#"\"(__old) : "
                  "\"l\"($address), \""#letter#"\"($value) : \"memory\");\n"
                  "return __old;">>;
  defvar loop = Body<AllTargets, !subst("@", "__hadd"#s.tag, [{
    __T __old, __sum;
    __scoped_atomic_load($address, &__old, __ATOMIC_RELAXED, __MEMORY_SCOPE_DEVICE);
    __devhdr_any_memory {
      do
        __sum = @(__old, $value);
      while (!__scoped_atomic_compare_exchange($address, &__old, &__sum, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                               __MEMORY_SCOPE_DEVICE));
    }
    return __old;
  }])>;
  // It is lost on fine-grained memory.
  defvar builtin = "__builtin_amdgcn_flat_atomic_fadd_v2"#s.format.ptx;
  defvar unsafe = Where<AtLeast<"__has_builtin("#builtin#")", 1>, Body<[AMDGPU],
    "typedef "#!if(s.format.isHalf, "_Float16", "short")#" __lanes __attribute__((__ext_vector_type__(2)));\n"
    "return __builtin_bit_cast(__T, "#builtin#"((__lanes *)$address, __builtin_bit_cast(__lanes, $value)));">>;

  // hipRTC has only unsafeAtomicAdd of a pair, but kernels expect all of these without an #include.
  foreach name = ["atomicAdd", "unsafeAtomicAdd"] in
    def : Overload16<s, name, s.type, takes,
                     !if(!and(s.isPair, !ne(name, "atomicAdd")), [unsafe], []<Lowering>)#[instruction, loop]> {
      let templateParameters = "class __T = "#s.type.cName;
    }
}
