// Headers that build on devhdr_hip.h, so that a target which does not have them built in does not pay for them.
include "devhdr/defs/sdk/stand-in.td"

// `words` are the other ordinary ones that it spells, which a JIT may pass as macros. A JIT may also put the whole
// source, with its #include lines, inside extern "C". A linkage slows down all that it holds, so there is none for the
// target whose macro is `builtInFor`: there devhdr_hip.h has read the part before.
class HipPart<string name, string summary, list<string> words = [], string builtInFor = "",
              Shield shield = Shield<"part", ["device", "x", "y", "z", "data"]#words>,
              string ifNeeded = !if(!empty(builtInFor), "@", "#ifndef "#builtInFor#"\n  @\n  #endif")>
    : DeviceHeader<"devhdr/"#name#".h", summary, shield.opening#"  "#!subst("@", "extern \"C++\" {", ifNeeded),
                   "\n"#!subst("  ", "", !subst("@", "} // extern \"C++\"", ifNeeded))#shield.closing> {
  let targets = AllTargets;
}
class BuiltInOnAMD<string name, string summary, list<string> words = []> : HipPart<name, summary, words, "__AMDGCN__">;

// It has the guard of the SDK's header, so that whichever comes first keeps the other out.
class PartStandIn<string name, string guard> : StandIn<name> { let includeGuard = guard; }

class PartOf<Header whole, Header part> : Include<part> { let header = whole; }

// A part that the vendor's compiler has without an #include.
class BuiltIn<Header part, Condition target> : PartOf<HipHeader, part> {
  let atEnd = true;
  let when = target;
}
