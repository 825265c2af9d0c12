// The classes that definitions are written in. docs/writing-defs.md is the guide.
include "devhdr/conditions.td"
include "devhdr/features.td"
include "devhdr/headers.td"
include "devhdr/types.td"
include "devhdr/functions.td"
include "devhdr/wrappers.td"
include "devhdr/cxx.td"
include "devhdr/profiles.td"
