// What lets our functions share their names with those of a kernel, and of the C++ library before or after us.
include "devhdr/defs/hip/header.td"

defvar AfterCxxLibrary = Or<[Defined<"__GLIBCXX__">, Defined<"_LIBCPP_VERSION">]>;

// The library's constexpr overloads run on the device too, and no __device__ function can overload one that is
// declared already. With this attribute it can, and is chosen first.
class Preference : Attribute<"__enable_if__(true, \"\")">;
def Preferred : Preference { let availableIf = Not<AsHipRtc>; }
def PreferredAfterLibrary : Preference { let availableIf = AfterCxxLibrary; }

// Template parameters for a function that the vendor lacks, so that a kernel can define it and gets its own.
defvar Yielding = "class = void";

// Some of hipRTC's plain functions are templates here, to yield or to put off reading their bodies. A kernel that asks
// for hipRTC exactly must get plain ones, which it can neither define again nor outrank.
class Manner<Condition where, bit templated> {
  Condition holds = where;
  bit isTemplate = templated;
}
def AsTemplate : Manner<Not<AsHipRtc>, true>;
def AsPlainFunction : Manner<AsHipRtc, false>;
defvar Manners = [AsTemplate, AsPlainFunction];

// On a declaration, it keeps a kernel from defining the function, as the body of hipRTC's does.
class Undefinable<Condition where> : Attribute<"__naked__"> { let availableIf = where; }

// A second base class for a Function.
class InManner<Manner manner, Condition where = Always, string parameters = Yielding> {
  Condition when = !if(!eq(where, CudaDialect), where, And<[where, manner.holds]>);
  string templateParameters = !if(manner.isTemplate, parameters, "");
  bit hasSpareLowerings = true;
}

def : Topic<"For a C++ library that came first">;

// A library that came first has put only the host's functions of these names into std.
multiclass AlsoInStd<list<string> names> {
  foreach name = names in
    def : Code<"using ::"#name#";"> {
      let header = HipHeader;
      let when = AfterCxxLibrary;
      let inNamespace = "std";
    }
}
