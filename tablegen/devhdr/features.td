// Who can switch a feature off.
class Owner;
// Only headers look at its macro, so `-D__undef_` removes it.
def HeaderOwned : Owner;
// It changes what Clang parses, so only `-cl-ext=` removes it.
def FrontEndOwned : Owner;
// `-D__undef_` removes it, though Clang knows it too: Clang checks it against
// the features it needs, or always defines it.
def JointlyOwned : Owner;

// An optional part of OpenCL C. The record's name is its macro.
//
// As a condition it means "its built-ins exist": it is core, or its macro is
// defined in a language version that allows it and all it needs is there.
class Feature<string summary> : Condition {
  string description = summary;
  Owner owner = HeaderOwned;
  // What a device with this feature must have too.
  list<Feature> needs = [];
  // Where the types exist that its macro promises. Elsewhere the base header
  // removes the macro, and a profile loses the feature with a note.
  Condition typesExistIf = Always;
  // The same capability under another name. The two come and go together in
  // the language versions that have both.
  Feature sameAs = ?;
  // The oldest language version that can have it.
  Language since = CL1_0;
  // Where the language demands the macro, so that `-D__undef_` leaves it.
  Condition requiredIn = Never;
  // Where the built-ins are core. The macro is defined there, and they stay
  // when `-D__undef_` removes it.
  Condition coreIn = Never;
  // Which devices have it by the specification. A profile gets it, with a note,
  // if this holds for its newest language, its choices and its features, unless
  // its `without` says otherwise.
  Condition impliedBy = Never;
  // Where the front end owns it yet never consults it, so that `-D__undef_` is
  // enough.
  Condition macroOnlyIn = Never;
  // Clang defines the macro whatever `-cl-ext=` says. Its types and built-ins go
  // with `-D__undef_`; `-U` leaves them, as it does in Clang's headers.
  bit isAlwaysPredefined = false;
  // Where Clang defines the macro if `-cl-ext=` turns it on.
  Condition knownToClang = Never;
  // Where the universal base header defines the macro.
  Condition claimedIn = Never;
  // Macros that a profile with this feature defines in any language version.
  list<string> alsoDefines = [];
}

// The specification's other word for it.
class Extension<string summary> : Feature<summary>;

// The feature's own macro is defined.
class Claimed<Feature feature> : Defined<!cast<string>(feature)>;

// `-D__undef_` took the feature or one that it needs, or the profile lacks the feature.
class Overridden<Feature feature> : Defined<"__undef_"#!cast<string>(feature)>;
