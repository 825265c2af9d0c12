include "devhdr/conditions.td"

// A processor that wrappers are lowered for. The targets of one header must
// exclude each other.
class Target<Condition test> { Condition selectedBy = test; }

// One generated file. Its name may have folders: "sdk/hip/hip_runtime.h".
class Header<string name, string summary> {
  string file = name;
  string description = summary;
  // What it holds without being asked: "base" (features, and items that name
  // no header), "builtins", "extra" (built-ins that Clang's table lacks),
  // "corrections" (those that it commonly gets wrong), "wrappers" (wrappers
  // that name no header), or "" for nothing.
  string role = "";
  string includeGuard = "__"#!toupper(!subst(".", "_", !subst("-", "_", !subst("/", "_", name))));
  // Text that opens and closes the file.
  code prologue = "";
  code epilogue = "";
  // The targets that its wrappers are written for.
  list<Target> targets = [];
  // No slice or `--only` cuts it, since code that they cannot see relies on it.
  // The base header does in any case.
  bit staysWhole = false;
}

// A section comment for the items that follow it in the same `.td` file.
class Topic<string text> {
  string title = text;
  // Not read; it lets a topic stand inside `let header = ... in`.
  Header header = ?;
}

// What a text's placeholders stand for: `(with "__half":$Number, Int:$Word)`.
// A value is a string, an integer or a scalar type. A name starts with a
// capital, and may stand inside a longer word, as in `__$Number2float`.
def with;

// Something written into a header. Items stand in the order of definition, but
// one moves up if an earlier one uses a name that nothing before it declares.
class Item {
  Header header = ?;
  // The item exists only where this holds.
  Condition when = Always;
  // Its C++ namespace, such as "std" or "a::b".
  string inNamespace = "";
  // For the text of its Code, its file or its lowerings.
  dag textArguments = (with);

  // An item uses each identifier in its text. These are any that it needs and
  // does not spell, as when a macro pastes tokens.
  list<string> uses = [];
  // Not read: a slice works out what an item belongs with from its text.
  list<string> keptWith = [];
  // Every slice keeps it: Clang uses it without a name in the source.
  bit essential = false;
}

// Source text, copied as it is.
class Code<code source> : Item {
  code text = source;
  // The names that it declares outside any class or function.
  list<string> declares = [];
}

// A macro, named by the record: `def CLK_SUCCESS : Constant<"0">;`
class Constant<string replacement> : Item { string value = replacement; }

// A macro whose name, with any parameter list, is given as text.
class Macro<string head, string replacement> : Constant<replacement> {
  string macro = head;
}

// Macros with the values first, first + step, and so on. `pattern` may hold
// alternatives: "CLK_{R,A,RG}".
class Enumeration<string pattern, int first, int step = 1> : Item {
  string names = pattern;
  int start = first;
  int stride = step;
}

// Names of the built-in defs that users' defs can see, beside those of this
// schema, features, device macros and profiles.
class Prelude<list<string> offered> { list<string> names = offered; }
