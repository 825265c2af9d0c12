include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

def : Topic<"Relational functions">;

defvar Comparisons = ["is{,not}equal", "is{greater,less}{,equal}", "islessgreater", "is{,un}ordered"];
defvar Classifications = ["is{finite,inf,nan,normal}", "signbit"];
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
