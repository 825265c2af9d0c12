// The types that are built on the rest of the API.
include "devhdr/defs/hip/vectors.td"
