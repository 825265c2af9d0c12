// What a piece of C++ declares outside its classes and functions.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

/// As much of a declaration as it takes to tell when it can matter.
struct Construct {
  enum class Kind : std::uint8_t {
    Class,
    /// A `typedef` or a `using` with `=`. `mentions` are the names in its type.
    Alias,
    /// `mentions` are its parameters, or none if an operand can be anything.
    Operator,
    /// Of the template `name`. `mentions` are its arguments.
    Specialisation,
    /// `using ::name;`, `struct name;`, or a member of that class outside it.
    Follower,
    Macro,
    Other
  };

  Kind kind = Kind::Other;
  std::string name{};
  std::vector<std::string> mentions{};
  /// For a class, the identifiers in the parameter of each converting
  /// constructor.
  std::vector<std::vector<std::string>> conversions{};
  /// For an alias, whether it may be of a pointer.
  bool isPointer = false;
  /// It is an operator that deduces from an operand's class, which nothing can
  /// then convert to.
  bool deducesClass = false;
  /// It is a class that `struct name;` declares again.
  bool isPlainStruct = false;
  /// The outermost namespace around it, unless that is seen through.
  std::string inNamespace{};
};

/// The names in `type`, but for those that only lead to another type.
std::vector<std::string> typeNamesIn(std::string_view type);

/// Reads all branches of `text`. What it does not understand is of Kind::Other.
std::vector<Construct> constructsIn(std::string_view text);

} // namespace devhdr
