// The math functions.
include "devhdr/defs/hip/math/standard.td"
include "devhdr/defs/hip/math/classify.td"
include "devhdr/defs/hip/math/min-max.td"
include "devhdr/defs/hip/math/special.td"
include "devhdr/defs/hip/math/lengths.td"
include "devhdr/defs/hip/math/constants.td"
