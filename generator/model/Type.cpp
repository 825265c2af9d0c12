#include "model/Type.h"

namespace devhdr {
namespace {

std::string spellValue(const Scalar &element, int width, Dialect dialect) {
  const std::string count = std::to_string(width);
  switch (dialect) {
  case Dialect::OpenCL:
    return width == 1 ? element.name : element.name + count;
  case Dialect::C:
    return width == 1 ? element.cName : "__devhdr_" + element.name + count;
  case Dialect::IR:
    return width == 1 ? element.irName
                      : "<" + count + " x " + element.irName + ">";
  }
  return {};
}

std::string prefixed(const std::string &word, const std::string &rest) {
  return word.empty() ? rest : word + " " + rest;
}

} // namespace

std::string Type::spell(Dialect dialect) const {
  if (!space)
    return spellValue(*element, width, dialect);
  if (dialect == Dialect::IR)
    return space->number == 0
               ? "ptr"
               : "ptr addrspace(" + std::to_string(space->number) + ")";
  const std::string &where =
      dialect == Dialect::OpenCL ? space->name : space->cName;
  return prefixed(qualifiers, prefixed(where, value().spell(dialect))) + " *";
}

std::vector<Type> Signature::types() const {
  std::vector<Type> all{result};
  all.insert(all.end(), parameters.begin(), parameters.end());
  return all;
}

std::string Signature::spellParameters(Dialect dialect) const {
  if (parameters.empty())
    return dialect == Dialect::IR ? "" : "void";
  std::string list;
  for (const Type &parameter : parameters)
    list += (list.empty() ? "" : ", ") + parameter.spell(dialect);
  return list;
}

std::string Signature::spell(Dialect dialect) const {
  return result.spell(dialect) + "(" + spellParameters(dialect) + ")";
}

ScalarRef Signature::deduced() const {
  for (const Type &parameter : parameters)
    if (!parameter.element->templateParameters.empty())
      return parameter.element;
  return nullptr;
}

std::vector<std::string> Signature::spellWith(const ScalarRef &instance) const {
  std::vector<std::string> spellings;
  for (Type type : types()) {
    if (!type.element->templateParameters.empty())
      type.element = instance;
    spellings.push_back(type.spell(Dialect::C));
  }
  return spellings;
}

} // namespace devhdr
