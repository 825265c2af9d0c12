// Headers that build on devhdr_hip.h, so that a target which does not have them built in does not pay for them.
include "devhdr/defs/sdk/stand-in.td"

// `words` are the other ordinary ones that it spells, which a JIT may pass as macros. A JIT may also put the whole
// source, with its #include lines, inside extern "C".
class HipPart<string name, string summary, list<string> words = [],
              Shield shield = Shield<"part", ["device", "x", "y", "z", "data"]#words>>
    : DeviceHeader<"devhdr/"#name#".h", summary, shield.opening#"  extern \"C++\" {",
                   "\n} // extern \"C++\""#shield.closing> {
  let targets = AllTargets;
}

// It has the guard of the SDK's header, so that whichever comes first keeps the other out.
class PartStandIn<string name, string guard> : StandIn<name> { let includeGuard = guard; }

class PartOf<Header whole, Header part> : Include<part> { let header = whole; }

// A part that the vendor's compiler has without an #include.
class BuiltIn<Header part, Condition target> : PartOf<HipHeader, part> {
  let atEnd = true;
  let when = target;
}
