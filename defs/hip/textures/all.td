// Texture and surface objects.
include "devhdr/defs/hip/textures/textures.td"
include "devhdr/defs/hip/textures/surfaces.td"
include "devhdr/defs/hip/textures/references.td"

foreach part = [AmdTexturesHeader, NvptxTexturesHeader] in
  def : PartOf<part, HipHeader>;
def : BuiltIn<AmdTexturesHeader, HipDialect>;
def : BuiltIn<NvptxTexturesHeader, CudaDialect>;
