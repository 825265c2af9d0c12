// What a slice must know of the files and macros that are neither the user's
// nor ours.

// Files that are found without -I. A source that includes one keeps `names`,
// which its text may use or declare again.
class KnownIncludes<list<string> paths, list<string> names = []> {
  list<string> files = paths;
  list<string> uses = names;
}

// A macro of the compiler or of a known include, which a source may paste with.
// `replacement` holds all the words that it has on any target.
class KnownMacro<string nameAndParameters, string replacement> {
  string definition = nameAndParameters#" "#replacement;
}

// Macros that a compiler or its options may define, and no system header does.
// A slice can tell from them that an include is never reached.
class CompilerMacros<list<string> macros> { list<string> names = macros; }
