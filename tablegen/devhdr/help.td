// What editors, `devhdr explain` and the references say about a name. None of it
// reaches the headers that compilers read.
include "devhdr/conditions.td"

// A heading in the references.
class Chapter<string heading, string specifiedIn = ""> {
  string title = heading;
  // Where the specification has it: a title, and perhaps an address.
  string source = specifiedIn;
  // A sentence that holds for all its functions.
  string note = "";
  // Whose names it describes: "OpenCL", "C++", or "" for both.
  string language = "";
}

// The description and the parameter names of a family of functions:
//
//   def : Help<"fmax fmin", "x, y", "The greater or lesser of `x` and `y`.">;
//
// `patterns` are separated by spaces, and may hold alternatives in braces and
// `*` for any text. A member is "namespace::class::name".
//
// `forms` are lists of parameter names, separated by semicolons. An overload
// takes the first that has enough names. A word before a name must be part of
// that parameter's type: "* p, data; image2d_t image, coord, data". If no form
// suits it, a later record may; without any form, a wrapper keeps its own names.
// A user's record comes before ours, and an exact name before one with `*`.
//
// `more` is a sentence that several records share.
class Help<string patterns, string forms, code description, string more = ""> {
  string names = patterns;
  string parameters = forms;
  code text = description#" "#more;
  Chapter chapter = Chapter<"Other functions">;
}

// How to say `test`, where a function needs it.
class Phrase<Condition test, string text> {
  Condition condition = test;
  string words = text;
}

// A macro that is not worth a mention in what a function needs.
class Usually<string name, bit defined> {
  string macro = name;
  bit isDefined = defined;
}
