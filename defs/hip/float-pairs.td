// CUDA Math API, "Single Precision Intrinsics": the operations on two floats at once.
include "devhdr/defs/hip/numbers.td"
include "devhdr/defs/hip/math/instructions.td"

def : Topic<"Pairs of floats">;

defvar TwoFloats = CxxType<"float2">;

// Kernels define them for older processors.
class OnFloatPairs<string name, string operation, Mode mode, dag takes, string operands, string inputs>
    : Function<name#"_"#mode.cuda, TwoFloats, takes, [Body<[NVPTX], [{
        typedef unsigned long long __Bits;
        __Bits __result;
        if (__devhdr_flushes()) {
          __devhdr_lane_asm("$Operation.$Mode.ftz.f32x2 $Operands;" : "=l"(__result) : $Inputs);
        } else {
          __devhdr_lane_asm("$Operation.$Mode.f32x2 $Operands;" : "=l"(__result) : $Inputs);
        }
        return __builtin_bit_cast(float2, __result);
      }]>]> {
  let when = And<[CudaDialect, FromSm<100>]>;
  let textArguments = (with operation:$Operation, mode.ptx:$Mode, operands:$Operands, inputs:$Inputs);
}

defvar TwoPairs = [{"l"(__builtin_bit_cast(__Bits, __x)), "l"(__builtin_bit_cast(__Bits, __y))}];
defvar ThreePairs = TwoPairs#[{, "l"(__builtin_bit_cast(__Bits, __z))}];

foreach mode = Modes in {
  def : OnFloatPairs<"__fadd2", "add", mode, (ins TwoFloats:$x, TwoFloats:$y), "%0, %1, %2", TwoPairs>;
  def : OnFloatPairs<"__fmul2", "mul", mode, (ins TwoFloats:$x, TwoFloats:$y), "%0, %1, %2", TwoPairs>;
  def : OnFloatPairs<"__ffma2", "fma", mode, (ins TwoFloats:$x, TwoFloats:$y, TwoFloats:$z), "%0, %1, %2, %3",
                     ThreePairs>;
}
