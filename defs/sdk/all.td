// Stand-ins for the SDK headers that kernels name. Those for half, complex and groups are with their types.
include "devhdr/defs/sdk/cuda.td"
include "devhdr/defs/sdk/hip.td"
