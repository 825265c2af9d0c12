def Cells : DeviceHeader<"acme/cells.h", "Acme's cells."> { let targets = AllTargets; }

let header = Cells, inNamespace = "acme" in {
  def : Include<HipHeader>;
  def Cell : Struct<"Cell", (ins Int:$row, Int:$column)>;
  def : Operator<"==", Bool, (ins ConstReference<Cell>:$a, ConstReference<Cell>:$b), [
    Returns<AllTargets, "$a.row == $b.row && $a.column == $b.column">]>;
  def : Fragment<"cursor.h", ["Cursor"]>;
}
