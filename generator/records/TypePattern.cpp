#include "records/TypePattern.h"

#include "support/Strings.h"

#include <algorithm>

namespace devhdr {
namespace {

constexpr size_t maxSignaturesInFamily = 10000;
/// The oldest Clang that we serve takes no more.
constexpr int maxVectorWidth = 1024;

/// Counts through the choices of a signature's generics and address spaces.
class Odometer {
public:
  Odometer(const std::vector<TypePatternRef> &types, const Place &place)
      : place(place) {
    for (const TypePatternRef &type : types)
      addWheels(*type, /*canLead=*/true);
  }

  bool advance() {
    for (size_t i = wheels.size(); i-- > 0;) {
      if (++wheels[i].position < wheels[i].size)
        return true;
      wheels[i].position = 0;
    }
    return false;
  }

  [[nodiscard]] Type leadingType() const {
    return leading != nullptr ? evaluate(*leading) : Type{};
  }

  [[nodiscard]] Type evaluate(const TypePattern &pattern) const {
    if (pattern.kind == TypePattern::Kind::Scalar)
      return {pattern.scalars.front()};
    if (pattern.kind == TypePattern::Kind::Generic) {
      const size_t count = pattern.widths.size();
      return {pattern.scalars[position(pattern) / count],
              pattern.widths[position(pattern) % count]};
    }
    return derive(pattern, evaluate(*pattern.of));
  }

private:
  struct Wheel {
    const TypePattern *pattern;
    size_t size;
    size_t position = 0;
  };

  void addWheels(const TypePattern &pattern, bool canLead) {
    if (pattern.of)
      addWheels(*pattern.of,
                canLead && pattern.kind != TypePattern::Kind::SameWidth);
    if (pattern.kind != TypePattern::Kind::Generic &&
        pattern.kind != TypePattern::Kind::Pointer)
      return;
    const bool isGeneric = pattern.kind == TypePattern::Kind::Generic;
    if (isGeneric && canLead && leading == nullptr)
      leading = &pattern;
    if (std::ranges::find(wheels, &pattern, &Wheel::pattern) != wheels.end())
      return;
    const size_t size = isGeneric
                            ? pattern.scalars.size() * pattern.widths.size()
                            : pattern.spaces.size();
    if (size == 0)
      throw Error(place, "bad type: a generic or pointer has an empty list");
    wheels.push_back({&pattern, size});
    combinations *= size;
    if (combinations > maxSignaturesInFamily)
      throw Error(place, "a family may stand for at most " +
                             std::to_string(maxSignaturesInFamily) +
                             " signatures");
  }

  [[nodiscard]] size_t position(const TypePattern &pattern) const {
    return std::ranges::find(wheels, &pattern, &Wheel::pattern)->position;
  }

  [[nodiscard]] Type derive(const TypePattern &pattern, Type type) const {
    if (type.space || type.isReference)
      throw Error(place, "bad type: no type can be built on '" +
                             type.spell(Dialect::OpenCL) + "'");
    if (pattern.kind == TypePattern::Kind::Vector) {
      type.width = pattern.widths.front();
    } else if (pattern.kind == TypePattern::Kind::SameWidth) {
      if (leading == nullptr)
        throw Error(place,
                    "bad type: SameWidth needs a generic type beside it");
      type.width = leadingType().width;
    } else if (pattern.kind == TypePattern::Kind::Mapped) {
      const size_t index = std::ranges::find(pattern.scalars, type.element) -
                           pattern.scalars.begin();
      if (index >= std::min(pattern.scalars.size(), pattern.mappedTo.size()))
        throw Error(place, "bad type: the mapping has no entry for '" +
                               type.element->name + "'");
      type.element = pattern.mappedTo[index];
    } else if (pattern.kind == TypePattern::Kind::Reference) {
      type.isReference = true;
      type.qualifiers = pattern.qualifiers;
    } else {
      type.space = pattern.spaces[position(pattern)];
      type.qualifiers = pattern.qualifiers;
    }
    return type;
  }

  const Place &place;
  std::vector<Wheel> wheels;
  size_t combinations = 1;
  const TypePattern *leading = nullptr;
};

Type checked(Type type, const Place &place) {
  const int widest = type.element->hasVectors ? maxVectorWidth : 1;
  if (type.width < 1 || type.width > widest)
    throw Error(place, "bad type: there is no vector of " +
                           std::to_string(type.width) + " '" +
                           type.element->name + "'");
  return type;
}

} // namespace

std::string Instance::substitute(std::string text, Dialect dialect) const {
  if (!leading.element || text.find('$') == std::string::npos)
    return text;
  text = replaceAll(std::move(text), "$type", leading.spell(dialect));
  text = replaceAll(std::move(text), "$suffix", leading.element->suffix);
  return replaceAll(std::move(text), "$width",
                    leading.width == 1 ? "" : std::to_string(leading.width));
}

std::vector<Instance> instantiate(const std::vector<TypePatternRef> &types,
                                  const Place &place) {
  std::vector<Instance> instances;
  Odometer odometer(types, place);
  for (bool more = true; more; more = odometer.advance()) {
    Signature signature{checked(odometer.evaluate(*types.front()), place), {}};
    for (size_t i = 1; i < types.size(); ++i) {
      const Type parameter = checked(odometer.evaluate(*types[i]), place);
      if (parameter.isVoid())
        throw Error(place, "bad type: a parameter cannot be 'void'; "
                           "write [] for no parameters");
      signature.parameters.push_back(parameter);
    }
    instances.push_back({std::move(signature), odometer.leadingType()});
  }
  return instances;
}

} // namespace devhdr
