// A processor that wrappers are lowered for. The targets of one header must
// exclude each other.
class Target<Condition test> { Condition selectedBy = test; }

// One generated file.
class Header<string name, string summary> {
  string file = name;
  string description = summary;
  // What it holds without being asked: "base" (features, and items that name
  // no header), "builtins", "extra" (built-ins that Clang's table lacks),
  // "wrappers" (wrappers that name no header), or "" for nothing.
  string role = "";
  string includeGuard = "__"#!toupper(!subst(".", "_", !subst("-", "_", name)));
  // Text that opens and closes the file.
  code prologue = "";
  code epilogue = "";
  // The targets that its wrappers are written for.
  list<Target> targets = [];
}

// A section comment for the items that follow it in the same `.td` file.
class Topic<string text> {
  string title = text;
  // Not read; it lets a topic stand inside `let header = ... in`.
  Header header = ?;
}

// Something written into a header, in the order of definition.
class Item {
  Header header = ?;
  // The item exists only where this holds.
  Condition when = Always;
}

// Source text, copied as it is.
class Code<code source> : Item {
  code text = source;
  // The names it declares.
  list<string> declares = [];
  // Whether `--only` keeps it when none of those is needed.
  bit essential = !empty(declares);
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
