#include "model/Item.h"

#include "support/Names.h"

#include <algorithm>
#include <utility>

namespace devhdr {

bool Wrapper::isLoweredFor(const std::string &target) const {
  return std::ranges::any_of(lowerings, [&](const Lowering &lowering) {
    return lowering.kind != Lowering::Kind::Missing &&
           std::ranges::count(lowering.targets, target) != 0;
  });
}

std::string Wrapper::reservedName(size_t index) const {
  if (!parameters[index].name.empty())
    return "__" + parameters[index].name;
  return index < 26 ? std::string{'_', '_', static_cast<char>('a' + index)}
                    : "__a" + std::to_string(index);
}

Item::Position Item::position() const {
  const auto *inclusion = as<Inclusion>();
  if (inclusion == nullptr)
    return Position::Body;
  return inclusion->atEnd ? Position::End : Position::Top;
}

std::vector<Type> Item::types() const {
  if (const auto *function = as<Function>())
    return function->signature.types();
  if (const auto *alias = as<TypeAlias>())
    return {alias->type};
  std::vector<Type> all;
  if (const auto *structure = as<Structure>())
    for (const Structure::Field &field : structure->fields)
      all.push_back(field.type);
  return all;
}

void Item::findUses(Dialect dialect) {
  const auto scan = [&](std::string_view text) {
    for (std::string &name : identifiersIn(text))
      if (std::ranges::find(uses, name) == uses.end())
        uses.push_back(std::move(name));
  };
  const Scalar *previous = nullptr;
  for (const Type &type : types()) {
    const bool isNew =
        std::exchange(previous, type.element.get()) != type.element.get();
    // Nothing drops or moves OpenCL's own numbers and vectors.
    if (type.needsTypedef(dialect) ||
        (isNew && (dialect == Dialect::C || !type.element->hasVectors)))
      scan(type.value().spell(dialect));
  }
  scan(inNamespace);
  if (const auto *snippet = as<Snippet>())
    scan(snippet->text);
  if (const auto *wrapper = as<Wrapper>()) {
    scan(wrapper->templateParameters);
    scan(wrapper->specifiers);
    for (const Wrapper::Parameter &parameter : wrapper->parameters)
      scan(parameter.fallback);
    for (const Lowering &lowering : wrapper->lowerings)
      if (lowering.kind == Lowering::Kind::Body)
        scan(lowering.text);
  }
}

} // namespace devhdr
