def : Topic<"Integer functions">;

def IntegerVector : Generic<Integers, VectorWidths>;
def Gen32 : Gen<[Int, UInt]>;
defvar Narrow = [Char, UChar, Short, UShort, Int, UInt];
def GenNarrow : Gen<Narrow>;

let attributes = [Const] in {
  def : Builtins<["abs"], Unsigned<GenInteger>, [GenInteger]>;
  def : Builtins<["abs_diff"], Unsigned<GenInteger>, [GenInteger, GenInteger]>;
  def : Builtins<["clz"], GenInteger, [GenInteger]>;
  def : Builtins<["popcount"], GenInteger, [GenInteger]> { let when = CL1_2; }
  def : Builtins<["ctz"], GenInteger, [GenInteger]> { let when = CL2_0; }
  def : Builtins<["{add,sub}_sat", "{,r}hadd", "max", "min", "mul_hi", "rotate"], GenInteger, [GenInteger, GenInteger]>;
  def : Builtins<["clamp", "mad_{hi,sat}"], GenInteger, [GenInteger, GenInteger, GenInteger]>;
  def : Builtins<["max", "min"], IntegerVector, [IntegerVector, ElementOf<IntegerVector>]>;
  def : Builtins<["clamp"], IntegerVector, [IntegerVector, ElementOf<IntegerVector>, ElementOf<IntegerVector>]>;
  def : Builtins<["upsample"], Mapped<GenNarrow, Narrow, [Short, UShort, Int, UInt, Long, ULong]>, [GenNarrow, Unsigned<GenNarrow>]>;
  def : Builtins<["mul24"], Gen32, [Gen32, Gen32]>;
  def : Builtins<["mad24"], Gen32, [Gen32, Gen32, Gen32]>;
}

def : Topic<"Extended bit operations">;

let attributes = [Const], when = cl_khr_extended_bit_ops, inTableIf = Claimed<cl_khr_extended_bit_ops> in {
  def : Builtins<["bitfield_insert"], GenInteger, [GenInteger, GenInteger, UInt, UInt]>;
  def : Builtins<["bitfield_extract_signed"], Signed<GenInteger>, [GenInteger, UInt, UInt]>;
  def : Builtins<["bitfield_extract_unsigned"], Unsigned<GenInteger>, [GenInteger, UInt, UInt]>;
  def : Builtins<["bit_reverse"], GenInteger, [GenInteger]>;
}

def : Topic<"Integer dot products">;

multiclass DotProduct<string signs, Scalar left, Scalar right, Scalar sum> {
  let attributes = [Const], when = __opencl_c_integer_dot_product_input_4x8bit in {
    def : Builtins<["dot"], sum, [Vector<left, 4>, Vector<right, 4>]>;
    def : Builtins<["dot_acc_sat"], sum, [Vector<left, 4>, Vector<right, 4>, sum]>;
  }
  let attributes = [Const], when = __opencl_c_integer_dot_product_input_4x8bit_packed in {
    def : Builtins<["dot_4x8packed_"#signs#"_"#sum.name], sum, [UInt, UInt]>;
    def : Builtins<["dot_acc_sat_4x8packed_"#signs#"_"#sum.name], sum, [UInt, UInt, sum]>;
  }
}
defm : DotProduct<"uu", UChar, UChar, UInt>;
defm : DotProduct<"ss", Char, Char, Int>;
defm : DotProduct<"us", UChar, Char, Int>;
defm : DotProduct<"su", Char, UChar, Int>;
