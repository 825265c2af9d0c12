include "devhdr/defs/hip/header.td"

class StandIn<string name> : Header<"sdk/"#name, "stands in for the SDK's header of this name.">;

// Headers with nothing for a kernel that devhdr_hip.h lacks.
multiclass CoveredByHipHeader<list<string> names> {
  foreach name = names in
    let header = StandIn<name> in
      def : Include<HipHeader>;
}
