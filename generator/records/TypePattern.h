#pragma once

#include "model/Type.h"
#include "support/Error.h"

namespace devhdr {

/// A type as the defs write it; see tablegen/devhdr/types.td.
struct TypePattern {
  enum class Kind : std::uint8_t {
    Scalar,
    Generic,
    Vector,
    SameWidth,
    Mapped,
    Pointer,
    Reference
  };

  Kind kind = Kind::Scalar;
  std::shared_ptr<const TypePattern> of{};
  /// The scalar, a generic's elements, or a mapping's keys.
  std::vector<ScalarRef> scalars{};
  std::vector<ScalarRef> mappedTo{};
  std::vector<int> widths{};
  std::vector<AddressSpaceRef> spaces{};
  std::string qualifiers{};
};
using TypePatternRef = std::shared_ptr<const TypePattern>;

/// One choice of a family's generic types.
struct Instance {
  Signature signature;
  /// The value of the first generic; it has no element if there is none.
  Type leading;

  /// Replaces `$type`, `$width` and `$suffix`.
  [[nodiscard]] std::string substitute(std::string text, Dialect dialect) const;
};

/// Every signature that `types`, the result and then the parameters, stand for.
std::vector<Instance> instantiate(const std::vector<TypePatternRef> &types,
                                  const Place &place);

} // namespace devhdr
