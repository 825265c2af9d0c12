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
// and the triple, languages and version replace its own if they are set.
class Profile<string summary = ""> {
  string description = summary;
  Profile base = ?;
  // Without a triple, the user's `--target` stands.
  string triple = ?;
  // What it builds unless `-cl-std=` says otherwise.
  Language language = ?;
  // What else it builds. By default, every older version; an optional one only
  // if the device has all that it requires.
  list<Language> otherLanguages = ?;
  // __OPENCL_VERSION__, as 300 for 3.0. By default, that of its newest language.
  int deviceVersion = ?;
  list<Feature> features = [];
  // What this device lacks, though `base` has it or its language implies it.
  list<Feature> without = [];
  // This profile and those that extend it get what their features need, where
  // others are refused. A base that drops a feature thus breaks none of them.
  bit addsNeeds = false;
  // Extensions that have no record. Kernels get just their macros.
  list<string> otherExtensions = [];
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
  list<Feature> without = [];
  list<DeviceMacro> macros = [];
  // What the triples begin with that suit only such a device. The first is the
  // default target.
  list<string> architectures = [];
}

// What clGetDeviceInfo returns: char[], cl_uint, cl_bool, cl_name_version[] or
// cl_bitfield.
class QueryType;
def QueryText : QueryType;
def QueryNumber : QueryType;
def QueryBoolean : QueryType;
def QueryVersions : QueryType;
def QueryBits : QueryType;

// Tells the library how to ask a device for a property that an import reads.
class DeviceQuery<string property, int parameter, QueryType returns> {
  string key = property;
  int number = parameter;
  QueryType type = returns;
  // The words that clinfo prints for the bits, from the lowest.
  list<string> bitNames = [];
  // A device is refused unless one of the rules for this property matches.
  bit isDecisive = false;
  // Only a device that lists this extension has the property.
  Feature extension = ?;
}
