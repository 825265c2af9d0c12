include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.6.
def : Topic<"Relational functions">;

defvar Comparisons = [
  "isequal", "isnotequal", "isgreater", "isgreaterequal", "isless", "islessequal", "islessgreater", "isordered",
  "isunordered"
];
defvar Classifications = ["isfinite", "isinf", "isnan", "isnormal", "signbit"];
def FloatScalar : Generic<Floats>;

let attributes = [Const] in {
  def : Standard<Comparisons, Int, [FloatScalar, FloatScalar]>;
  def : Standard<Comparisons, Signed<FloatVector>, [FloatVector, FloatVector]>;
  def : Standard<Classifications, Int, [FloatScalar]>;
  def : Standard<Classifications, Signed<FloatVector>, [FloatVector]>;

  def : Standard<["any", "all"], Int, [Gen<[Char, Short, Int, Long]>]>;
  def : Standard<["bitselect"], GenNumber, [GenNumber, GenNumber, GenNumber]>;
  def : Standard<["select"], GenNumber, [GenNumber, GenNumber, Signed<GenNumber>]>;
  def : Standard<["select"], GenNumber, [GenNumber, GenNumber, Unsigned<GenNumber>]>;
}
