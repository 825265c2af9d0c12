#pragma once

#include "model/Model.h"

namespace devhdr {

/// A function as a bitcode library defines it.
struct DefinedFunction {
  std::string name;
  std::string file;
  /// In the form of `Signature::spell(Dialect::IR)`.
  std::string type;
  bool reads = false;
  bool writes = false;
};

struct Finding {
  enum class Kind : std::uint8_t { Missing, Undeclared, Type, Attribute };

  Kind kind;
  std::string function;
  Place place;
  std::string message;

  /// Libraries gain and lose functions; a wrong declaration miscompiles.
  [[nodiscard]] bool isError() const {
    return kind == Kind::Type || kind == Kind::Attribute;
  }
};

struct Verdict {
  /// How many functions are both declared and defined.
  size_t compared = 0;
  std::vector<Finding> findings;
};

/// Compares `defined` with the declarations of each library that it is part of.
Verdict compareDeclarations(const Model &model,
                            const std::vector<DefinedFunction> &defined);

} // namespace devhdr
