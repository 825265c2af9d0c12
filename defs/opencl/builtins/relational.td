def : Topic<"Relational functions">;

defvar Comparisons = ["is{,not}equal", "is{greater,less}{,equal}", "islessgreater", "is{,un}ordered"];
defvar Classifications = ["is{finite,inf,nan,normal}", "signbit"];
def FloatScalar : Generic<Floats>;

let attributes = [Const] in {
  def : Builtins<Comparisons, Int, [FloatScalar, FloatScalar]>;
  def : Builtins<Comparisons, Signed<FloatVector>, [FloatVector, FloatVector]>;
  def : Builtins<Classifications, Int, [FloatScalar]>;
  def : Builtins<Classifications, Signed<FloatVector>, [FloatVector]>;

  def : Builtins<["any", "all"], Int, [Gen<[Char, Short, Int, Long]>]>;
  def : Builtins<["bitselect"], GenNumber, [GenNumber, GenNumber, GenNumber]>;
  def : Builtins<["select"], GenNumber, [GenNumber, GenNumber, Signed<GenNumber>]>;
  def : Builtins<["select"], GenNumber, [GenNumber, GenNumber, Unsigned<GenNumber>]>;
}
