#include "model/Type.h"

namespace devhdr {
namespace {

std::string spellValue(const Type &type, Dialect dialect) {
  const Scalar &element = *type.element;
  if (type.width == 1) {
    if (dialect == Dialect::IR)
      return element.irName;
    return dialect == Dialect::C ? element.cName : element.name;
  }
  const std::string count = std::to_string(type.width);
  if (dialect == Dialect::IR)
    return "<" + count + " x " + element.irName + ">";
  return (type.needsTypedef(dialect) ? "__devhdr_" : "") + element.name + count;
}

std::string prefixed(const std::string &word, const std::string &rest) {
  return word.empty() ? rest : word + " " + rest;
}

} // namespace

bool Type::isSameAs(const Type &other, Dialect dialect) const {
  const auto name = dialect == Dialect::C ? &Scalar::cName : &Scalar::name;
  return width == other.width &&
         (element == other.element ||
          (*element).*name == (*other.element).*name) &&
         spell(dialect) == other.spell(dialect);
}

bool Type::needsTypedef(Dialect dialect) const {
  const bool isInOpenCL = width <= 4 || width == 8 || width == 16;
  return width > 1 && (dialect == Dialect::C || !isInOpenCL);
}

std::string Type::spell(Dialect dialect) const {
  if (isReference)
    return dialect == Dialect::IR
               ? "ptr"
               : prefixed(qualifiers, spellValue(*this, dialect)) + " &";
  if (!space)
    return spellValue(*this, dialect);
  if (dialect == Dialect::IR)
    return space->number == 0
               ? "ptr"
               : "ptr addrspace(" + std::to_string(space->number) + ")";
  const std::string &where =
      dialect == Dialect::OpenCL ? space->name : space->cName;
  return prefixed(qualifiers, prefixed(where, value().spell(dialect))) + " *";
}

std::vector<Type> Signature::types() const {
  std::vector<Type> all;
  all.reserve(parameters.size() + 1);
  all.push_back(result);
  all.insert(all.end(), parameters.begin(), parameters.end());
  return all;
}

std::string Signature::spellParameters(Dialect dialect) const {
  if (parameters.empty())
    return dialect == Dialect::IR ? "" : "void";
  std::string list;
  for (const Type &parameter : parameters)
    list.append(list.empty() ? "" : ", ").append(parameter.spell(dialect));
  return list;
}

std::string Signature::spell(Dialect dialect) const {
  return result.spell(dialect) + "(" + spellParameters(dialect) + ")";
}

ScalarRef Signature::deduced() const {
  for (const Type &parameter : parameters)
    if (!parameter.element->templateParameters.empty())
      return parameter.element;
  return result.element->templateParameters.empty() ? nullptr : result.element;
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
