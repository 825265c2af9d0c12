// What threads do, alone and together.
include "devhdr/defs/hip/indices.td"
include "devhdr/defs/hip/synchronization.td"
include "devhdr/defs/hip/warp.td"
include "devhdr/defs/hip/integer.td"
include "devhdr/defs/hip/atomics.td"
