#include "emit/TypeDefinitions.h"

#include "emit/Text.h"

#include <fmt/core.h>

namespace devhdr {
namespace {

std::string define(const std::string &name, const Structure &structure,
                   Dialect dialect) {
  std::string fields;
  std::string previous;
  for (const auto &[field, type] : structure.fields) {
    const std::string spelling = type.spell(dialect);
    if (spelling == previous && !type.space && !type.isReference)
      fields.insert(fields.size() - 1, ", " + field);
    else
      fields += " " + declarator(spelling, field) + ";";
    previous = spelling;
  }
  const std::string alignment =
      structure.alignment == 0
          ? ""
          : fmt::format(" __attribute__((__aligned__({})))",
                        structure.alignment);
  return structure.isTypedef
             ? fmt::format("typedef struct{} {{{} }} {};", alignment, fields,
                           name)
             : fmt::format("struct{} {} {{{} }};", alignment, name, fields);
}

void write(const Item &item, const Enumeration &enumeration, Writer &writer) {
  writer.add("typedef enum " + item.name() + " {", item.guard);
  for (const auto &[name, value, guard] : enumeration.enumerators)
    writer.add("  " + name + (value ? " = " + std::to_string(*value) : "") +
                   ",",
               item.guard & guard);
  writer.add("} " + item.name() + ";", item.guard);
}

} // namespace

void writeTypeDefinition(const Item &item, Dialect dialect, Writer &writer) {
  if (const auto *structure = item.as<Structure>())
    writer.add(define(item.name(), *structure, dialect), item.guard);
  else if (const auto *enumeration = item.as<Enumeration>())
    write(item, *enumeration, writer);
  else if (const auto *alias = item.as<TypeAlias>())
    writer.add("typedef " +
                   declarator(alias->type.spell(dialect), item.name()) + ";",
               item.guard);
}

} // namespace devhdr
