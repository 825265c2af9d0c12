// The options of a device compile.
include "devhdr/headers.td"

// Arguments for Clang's driver, one a string.
class ClangArguments {
  list<string> flags = [];
  // Each stands after -mllvm. In a library they hold for the whole process.
  list<string> llvmFlags = [];
}

// A file for `clang --config=`, written wherever the header that it `reads` is.
// In its flags, <CFGDIR> is the folder of both.
class Config<string name, Header reads> : ClangArguments {
  string file = name#".cfg";
  Header header = reads;
}

// What an option of NVRTC becomes, if it has the value that this `takes`: ""
// for none, or "$value" for any, which the flags can then name. Records with
// the same first name are one option, and the first that suits it counts.
class NvrtcOption<list<string> names, string takes = ""> : ClangArguments {
  list<string> spellings = names;
  string value = takes;
  // It suits only beside the option of this name.
  string onlyWith = "";
  // Options that hold too, unless they are given with another value.
  list<string> implies = [];
  // Each use counts, and not only the last.
  bit repeats = false;
  // Why Clang cannot do it, if so.
  string refusal = "";
}
