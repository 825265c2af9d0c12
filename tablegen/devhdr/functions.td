include "devhdr/headers.td"
include "devhdr/types.td"

// A function attribute. `text` goes inside `__attribute__((...))`.
class Attribute<string text> {
  string spelling = text;
  // Written as `[[text]]` instead.
  bit standardSyntax = false;
  // It is left out where this does not hold.
  Condition availableIf = Always;
  // What it promises, for `devhdr verify` to check.
  bit forbidsReads = false;
  bit forbidsWrites = false;
}

// An OpenMP assumption about one function. C has no spelling for it.
class Assumption<string name> : Attribute<"omp::assume(\""#name#"\")"> {
  let standardSyntax = true;
  let availableIf =
      And<[Defined<"_OPENMP">, Defined<"__cplusplus">, ClangFrom<19>]>;
}

// Functions that share a signature: one for each name and each choice of the
// generic types. A name may hold alternatives, "atomic_{inc,dec}", and `$type`,
// `$width` (empty for a scalar) or `$suffix` of the first generic.
class Family<list<string> patterns, Type returns, list<Type> takes> : Item {
  list<string> names = patterns;
  Type result = returns;
  list<Type> parameters = takes;
  list<Attribute> attributes = [];
}

// Overloaded OpenCL built-ins.
class Builtins<list<string> patterns, Type returns, list<Type> takes>
    : Family<patterns, returns, takes> {
  // Where `-fdeclare-opencl-builtins` provides them. Elsewhere opencl-c-extra.h
  // does.
  Condition inTableIf = Never;
  // No library defines them: they only steer calls to the right overload, or to
  // an error.
  bit isHelper = false;
  // Makes them inline functions that pass these arguments to another overload of
  // their name. The parameters are `__a`, `__b` and so on.
  string passesOn = "";
}

// A bitcode library whose public functions all start with `start`.
class Library<string start, Header declaredIn> {
  string prefix = start;
  Header header = declaredIn;
  // The targets that cannot link it.
  list<Target> absentOn = [];
}

// Functions of a library, named without its prefix.
class Functions<Library from, list<string> patterns, Type returns,
                list<Type> takes>
    : Family<!foreach(pattern, patterns, from.prefix#pattern), returns, takes> {
  Library library = from;
  let header = from.header;
}

// Declares library functions in a second header too.
class Redeclare<Header into, list<string> patterns> : Item {
  list<string> names = patterns;
  let header = into;
}
