// Everything that devhdr knows. Each file includes what it uses, and is read once.
include "devhdr/defs/opencl/all.td"
include "devhdr/defs/cxx.td"
include "devhdr/defs/profiles/all.td"
include "devhdr/defs/known-includes.td"
