include "devhdr/defs/attributes.td"
include "devhdr/defs/opencl/types.td"

// OpenCL C 3.0, section 6.15.7.
def : Topic<"Vector data load and store functions">;

def HalfSource : ConstPointer<StoredHalf, ReadableSpaces>;
def HalfDestination : Pointer<StoredHalf, WritableSpaces>;

let attributes = [Pure] in {
  def : Standard<["vload$width"], NumberVector, [Size, ConstPointer<ElementOf<NumberVector>, ReadableSpaces>]>;
  def : Standard<["vload_half$width"], Gen<[Float]>, [Size, HalfSource]>;
  def : Standard<["vloada_half$width"], Generic<[Float], VectorWidths>, [Size, HalfSource]>;
}

def : Standard<["vstore$width"], Void, [NumberVector, Size, Pointer<ElementOf<NumberVector>, WritableSpaces>]>;
def : Standard<["vstore_half$width{,_rt{e,z,p,n}}"], Void, [Gen<[Float, Double]>, Size, HalfDestination]>;
def : Standard<["vstorea_half$width{,_rt{e,z,p,n}}"], Void, [Generic<[Float, Double],
               VectorWidths>, Size, HalfDestination]>;
