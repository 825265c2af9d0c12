// The types that are built on the rest of the API.
include "devhdr/defs/hip/vectors/operators.td"
include "devhdr/defs/hip/half/all.td"
include "devhdr/defs/hip/complex/all.td"
include "devhdr/defs/hip/textures/all.td"

foreach part = [VectorOperatorsHeader, HalfHeader, HipBfloat16Header, HipComplexHeader, CudaComplexHeader] in
  def : PartOf<part, HipHeader>;

foreach part = [VectorOperatorsHeader, HalfHeader, HipBfloat16Header, HipComplexHeader] in
  def : BuiltIn<part, HipDialect>;
