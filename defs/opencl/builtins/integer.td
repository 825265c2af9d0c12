include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.3.
def : Topic<"Integer functions">;

def IntegerVector : Generic<Integers, VectorWidths>;
def Gen32 : Gen<[Int, UInt]>;
defvar Narrow = [Char, UChar, Short, UShort, Int, UInt];
def GenNarrow : Gen<Narrow>;

let attributes = [Const] in {
  def : Standard<["abs"], Unsigned<GenInteger>, [GenInteger]>;
  def : Standard<["abs_diff"], Unsigned<GenInteger>, [GenInteger, GenInteger]>;
  def : Standard<["clz"], GenInteger, [GenInteger]>;
  def : Standard<["popcount"], GenInteger, [GenInteger]> { let when = CL1_2; }
  def : Standard<["ctz"], GenInteger, [GenInteger]> { let when = CL2_0; }
  def : Standard<["add_sat", "sub_sat", "hadd", "rhadd", "max", "min", "mul_hi", "rotate"],
                 GenInteger, [GenInteger, GenInteger]>;
  def : Standard<["clamp", "mad_hi", "mad_sat"], GenInteger, [GenInteger, GenInteger, GenInteger]>;
  def : Standard<["max", "min"], IntegerVector, [IntegerVector, ElementOf<IntegerVector>]>;
  def : Standard<["clamp"], IntegerVector, [IntegerVector, ElementOf<IntegerVector>, ElementOf<IntegerVector>]>;
  def : Standard<["upsample"],
                 Mapped<GenNarrow, Narrow, [Short, UShort, Int, UInt, Long, ULong]>, [GenNarrow, Unsigned<GenNarrow>]>;
  def : Standard<["mul24"], Gen32, [Gen32, Gen32]>;
  def : Standard<["mad24"], Gen32, [Gen32, Gen32, Gen32]>;
}

// OpenCL C 3.0, section 6.15.3.1.
def : Topic<"Extended bit operations">;

let attributes = [Const], when = cl_khr_extended_bit_ops, inTableIf = Claimed<cl_khr_extended_bit_ops> in {
  def : Standard<["bitfield_insert"], GenInteger, [GenInteger, GenInteger, UInt, UInt]>;
  def : Standard<["bitfield_extract_signed"], Signed<GenInteger>, [GenInteger, UInt, UInt]>;
  def : Standard<["bitfield_extract_unsigned"], Unsigned<GenInteger>, [GenInteger, UInt, UInt]>;
  def : Standard<["bit_reverse"], GenInteger, [GenInteger]>;
}

// OpenCL C 3.0, sections 6.2.2.16 and 6.15.3.
def : Topic<"Integer dot products">;

multiclass DotProduct<string packed, string packedSaturating, Scalar left, Scalar right, Scalar sum> {
  let attributes = [Const], when = __opencl_c_integer_dot_product_input_4x8bit in {
    def : Standard<["dot"], sum, [Vector<left, 4>, Vector<right, 4>]>;
    def : Standard<["dot_acc_sat"], sum, [Vector<left, 4>, Vector<right, 4>, sum]>;
  }
  let attributes = [Const], when = __opencl_c_integer_dot_product_input_4x8bit_packed in {
    def : Standard<[packed], sum, [UInt, UInt]>;
    def : Standard<[packedSaturating], sum, [UInt, UInt, sum]>;
  }
}
defm : DotProduct<"dot_4x8packed_uu_uint", "dot_acc_sat_4x8packed_uu_uint", UChar, UChar, UInt>;
defm : DotProduct<"dot_4x8packed_ss_int", "dot_acc_sat_4x8packed_ss_int", Char, Char, Int>;
defm : DotProduct<"dot_4x8packed_us_int", "dot_acc_sat_4x8packed_us_int", UChar, Char, Int>;
defm : DotProduct<"dot_4x8packed_su_int", "dot_acc_sat_4x8packed_su_int", Char, UChar, Int>;
