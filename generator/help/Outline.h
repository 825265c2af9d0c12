// Finds what a piece of C++ declares, without a compiler.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

/// All offsets count bytes of the text.
struct Declaration {
  struct Parameter {
    std::string type;
    /// Empty if it has none.
    std::string name;
    /// Where a default argument starts, or else where the parameter ends.
    size_t end = 0;
  };

  /// With the namespaces and classes that the text opens around it.
  std::string name;
  bool isFunction = false;
  bool isMember = false;
  std::vector<Parameter> parameters{};
  /// Where Clang takes a comment to be this declaration's.
  size_t commentAt = 0;
  size_t nameAt = 0;
  /// Where a function's body ends.
  size_t end = 0;

  [[nodiscard]] std::string ownName() const {
    return name.substr(name.rfind(':') + 1);
  }
};

/// The declarations in `text` of the names in `wanted`, and the public member
/// functions of its classes, in their order.
std::vector<Declaration> outline(std::string_view text,
                                 std::span<const std::string> wanted);

} // namespace devhdr
