// The HIP device API, in the order in which it is written out.
include "devhdr/defs/hip/header.td"
include "devhdr/defs/hip/vectors.td"
include "devhdr/defs/hip/threads.td"
include "devhdr/defs/hip/casts.td"
include "devhdr/defs/hip/math.td"
include "devhdr/defs/hip/fast-math.td"
include "devhdr/defs/hip/types.td"
