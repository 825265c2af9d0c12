#pragma once

#include "model/Condition.h"

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

namespace devhdr {

/// The three spellings of a type.
enum class Dialect : std::uint8_t { OpenCL, C, IR };

struct Scalar {
  std::string name;
  std::string cName{};
  std::string irName{};
  std::string suffix{};
  bool hasVectors = false;
  bool isOpenCL = true;
  Condition availableIf{};
  Condition inTableIf{};
  /// Set for a type that C++ deduces.
  std::string templateParameters{};
  std::vector<std::shared_ptr<const Scalar>> instances{};
};
using ScalarRef = std::shared_ptr<const Scalar>;

struct AddressSpace {
  std::string name;
  std::string cName;
  int number = 0;
  Condition availableIf;
  Condition besideTableIf{};
};
using AddressSpaceRef = std::shared_ptr<const AddressSpace>;

/// A scalar or vector, a reference to one, or a pointer if `space` is set.
struct Type {
  ScalarRef element;
  int width = 1;
  AddressSpaceRef space{};
  std::string qualifiers{};
  bool isReference = false;

  [[nodiscard]] std::string spell(Dialect dialect) const;
  /// Whether `other` is spelled the same.
  [[nodiscard]] bool isSameAs(const Type &other, Dialect dialect) const;
  /// Whether it is a vector that the language has no name for.
  [[nodiscard]] bool needsTypedef(Dialect dialect) const;
  /// The same without the pointer or reference.
  [[nodiscard]] Type value() const { return {element, width}; }
  [[nodiscard]] bool isVoid() const {
    return !space && element->name == "void";
  }
};

struct Signature {
  Type result;
  std::vector<Type> parameters;

  /// The result, then the parameters.
  [[nodiscard]] std::vector<Type> types() const;
  [[nodiscard]] std::string spellParameters(Dialect dialect) const;
  /// As a function type: `float(float, int)`.
  [[nodiscard]] std::string spell(Dialect dialect) const;
  /// The type that makes it a template, or null.
  [[nodiscard]] ScalarRef deduced() const;
  /// The spellings in C of `types()`, with `instance` for a deduced type.
  [[nodiscard]] std::vector<std::string>
  spellWith(const ScalarRef &instance) const;
};

} // namespace devhdr
