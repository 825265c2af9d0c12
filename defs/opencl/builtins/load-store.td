def : Topic<"Vector data load and store functions">;

def HalfSource : ConstPointer<StoredHalf, ReadableSpaces>;
def HalfDestination : Pointer<StoredHalf, WritableSpaces>;

let attributes = [Pure] in {
  def : Builtins<["vload$width"], NumberVector, [Size, ConstPointer<ElementOf<NumberVector>, ReadableSpaces>]>;
  def : Builtins<["vload_half$width"], Gen<[Float]>, [Size, HalfSource]>;
  def : Builtins<["vloada_half$width"], Generic<[Float], VectorWidths>, [Size, HalfSource]>;
}

def : Builtins<["vstore$width"], Void, [NumberVector, Size, Pointer<ElementOf<NumberVector>, WritableSpaces>]>;
def : Builtins<["vstore_half$width"#Rounding], Void, [Gen<[Float, Double]>, Size, HalfDestination]>;
def : Builtins<["vstorea_half$width"#Rounding], Void, [Generic<[Float, Double], VectorWidths>, Size, HalfDestination]>;
