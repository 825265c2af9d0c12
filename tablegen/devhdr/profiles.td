// A macro whose value the device chooses, named by the record. The universal
// header gives it `fallback`, if there is one, unless `-D` has defined it.
class DeviceMacro<list<string> allowed = ["1"], string fallback = ""> : Item {
  list<string> values = allowed;
  string value = fallback;
}

class Choose<DeviceMacro which, string chosen = "1"> {
  DeviceMacro macro = which;
  string value = chosen;
}

// A device. Give `base` to extend another: the lists below add to its lists,
// and the triple and language replace its own if they are set.
class Profile<string summary = ""> {
  string description = summary;
  Profile base = ?;
  // Without a triple, the user's `--target` stands.
  string triple = ?;
  Language language = ?;
  list<Feature> features = [];
  // Features of `base` that this device lacks.
  list<Feature> without = [];
  list<Choose> choices = [];
  // More Clang arguments, one a string.
  list<string> flags = [];
  // Arguments for `opt`, for builds that link a bitcode library.
  list<string> optFlags = [];
}

// Teaches `import-clinfo` that a device whose `property` holds `word` has
// something that its lists of extensions and features may not name.
class ClinfoRule<string property, string word> {
  string key = property;
  string value = word;
  list<Feature> features = [];
  list<DeviceMacro> macros = [];
}
