include "devhdr/functions.td"

// How a wrapper is implemented on some targets. In the text, `$name` or `$0` to
// `$9` are the arguments, `$type`, `$width` and `$suffix` are otherwise as in a
// name, and `$$` is a dollar sign. What it mentions is declared before it.
class Lowering<list<Target> on, code source> {
  list<Target> targets = on;
  code text = source;
  // More for this text, beside its wrapper's.
  dag textArguments = (with);
}

// The wrapper is a library function of the same signature under another name.
// It has no body, which makes it the cheapest to compile.
class Alias<list<Target> on, string function> : Lowering<on, function>;

// The wrapper returns an expression.
class Returns<list<Target> on, code expression>
    : Lowering<on, "return "#expression#";">;

// The wrapper runs statements.
class Body<list<Target> on, code statements, dag values = (with)>
    : Lowering<on, statements> {
  let textArguments = values;
}

// Clang has a built-in of the wrapper's own name, so nothing is written.
class Native<list<Target> on> : Lowering<on, "">;

// `way`, but only where `test` holds.
class Where<Condition test, Lowering way> : Lowering<way.targets, way.text> {
  Condition condition = test;
  Lowering lowering = way;
}

// A device function. A compile takes the first lowering that serves it; where
// none does, a call is a compile error. Names that start with `__devhdr_` are
// helpers and stay out of the reference.
class Wrapper<string pattern, Type returns, list<Type> takes,
              list<Lowering> ways> : Family<[pattern], returns, takes> {
  list<Lowering> lowerings = ways;
  // The list serves many wrappers, so it is no mistake if this one can never
  // choose some of it.
  bit hasSpareLowerings = false;
  // Default arguments for the last parameters.
  list<string> defaults = [];
  // Function, in devhdr/cxx.td, sets these.
  list<string> parameterNames = [];
  // What stands between `template <` and `>`, if not its first Deduced type's.
  string templateParameters = "";
  // What stands before the result, if not that of an inline device function.
  string specifiers = "";
}
