// The features and the devices. A command that only describes a device reads no more.
include "devhdr/defs/profiles/minimal.td"
include "devhdr/defs/profiles/libclc.td"
include "devhdr/defs/profiles/clinfo.td"
include "devhdr/defs/prelude.td"
