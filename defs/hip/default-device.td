// NVRTC's -default-device. It comes last, so that our own functions keep their qualifiers.
include "devhdr/defs/hip/header.td"

def : Topic<"Functions that name no execution space">;

let header = HipHeader, when = Defined<"DEVHDR_DEFAULT_DEVICE">, essential = true in
  def : Fragment<"devhdr/defs/hip/default-device.h", []>;
