// CUDA C++ programming guide, "DPX". NVPTX only: AMD has no such instructions, and every kernel would pay to read them.
include "devhdr/defs/hip/packed.td"

def : Topic<"Minima and maxima for dynamic programming">;

// A word as the vector `__V`, and the type in which its sums wrap.
class DpxType<Scalar scalar, string cxx, string unsigned> {
  Scalar word = scalar;
  string vector = cxx;
  string wrapping = unsigned;
  // How a function says whether it chose its first argument.
  dag choice = (ins CPointer<Bool>:$first);
  code report = "*$first = __chosen;";
}
def DpxS32 : DpxType<Int, "int", "unsigned">;
def DpxU32 : DpxType<UInt, "unsigned", "unsigned">;
let choice = (ins CPointer<Bool>:$high, CPointer<Bool>:$low), report = "*$high = __chosen[1], *$low = __chosen[0];" in {
  def DpxS16x2 : DpxType<UInt, "__devhdr_s2", "__devhdr_u2">;
  def DpxU16x2 : DpxType<UInt, "__devhdr_u2", "__devhdr_u2">;
}

class DpxOrder<string builtin, string symbol> {
  string extreme = builtin;
  string comparison = symbol;
}
def Least : DpxOrder<"__builtin_elementwise_min", "<=">;
def Greatest : DpxOrder<"__builtin_elementwise_max", ">=">;

class Dpx<string name, DpxType type, DpxOrder order, dag more, code statements>
    : Function<name, type.word, !con((ins type.word:$a, type.word:$b), more), [Body<[NVPTX], statements>]> {
  let when = CudaDialect;
  let templateParameters = "class __V = "#type.vector;
  let textArguments = (with type.word:$Word, type.wrapping:$Wrapping, type.report:$Report, order.extreme:$Extreme,
                            order.comparison:$Comparison);
}

multiclass Extremes<DpxType type, DpxOrder order, string amongThree, string afterAdding, string withChoice> {
  def : Dpx<amongThree, type, order, (ins type.word:$c),
            "return ($Word)$Extreme($Extreme((__V)$a, (__V)$b), (__V)$c);">;
  def : Dpx<afterAdding, type, order, (ins type.word:$c),
            "return ($Word)$Extreme((__V)(($Wrapping)$a + ($Wrapping)$b), (__V)$c);">;
  def : Dpx<withChoice, type, order, type.choice, [{
    const auto __chosen = (__V)$a $Comparison (__V)$b;
    $Report
    return ($Word)$Extreme((__V)$a, (__V)$b);
  }]>;
}

// These give no less than zero.
multiclass Rectified<DpxType type, DpxOrder order, string amongTwo, string amongThree, string afterAdding> {
  def : Dpx<amongTwo, type, order, (ins),
            "return ($Word)__builtin_elementwise_max($Extreme((__V)$a, (__V)$b), __V{});">;
  def : Dpx<amongThree, type, order, (ins type.word:$c),
            "return ($Word)__builtin_elementwise_max($Extreme($Extreme((__V)$a, (__V)$b), (__V)$c), __V{});">;
  def : Dpx<afterAdding, type, order, (ins type.word:$c),
            "return ($Word)__builtin_elementwise_max($Extreme((__V)(($Wrapping)$a + ($Wrapping)$b), (__V)$c), __V{});">;
}

defm : Extremes<DpxS32, Least, "__vimin3_s32", "__viaddmin_s32", "__vibmin_s32">;
defm : Extremes<DpxS32, Greatest, "__vimax3_s32", "__viaddmax_s32", "__vibmax_s32">;
defm : Extremes<DpxU32, Least, "__vimin3_u32", "__viaddmin_u32", "__vibmin_u32">;
defm : Extremes<DpxU32, Greatest, "__vimax3_u32", "__viaddmax_u32", "__vibmax_u32">;
defm : Extremes<DpxS16x2, Least, "__vimin3_s16x2", "__viaddmin_s16x2", "__vibmin_s16x2">;
defm : Extremes<DpxS16x2, Greatest, "__vimax3_s16x2", "__viaddmax_s16x2", "__vibmax_s16x2">;
defm : Extremes<DpxU16x2, Least, "__vimin3_u16x2", "__viaddmin_u16x2", "__vibmin_u16x2">;
defm : Extremes<DpxU16x2, Greatest, "__vimax3_u16x2", "__viaddmax_u16x2", "__vibmax_u16x2">;

defm : Rectified<DpxS32, Least, "__vimin_s32_relu", "__vimin3_s32_relu", "__viaddmin_s32_relu">;
defm : Rectified<DpxS32, Greatest, "__vimax_s32_relu", "__vimax3_s32_relu", "__viaddmax_s32_relu">;
defm : Rectified<DpxS16x2, Least, "__vimin_s16x2_relu", "__vimin3_s16x2_relu", "__viaddmin_s16x2_relu">;
defm : Rectified<DpxS16x2, Greatest, "__vimax_s16x2_relu", "__vimax3_s16x2_relu", "__viaddmax_s16x2_relu">;
