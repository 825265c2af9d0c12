#include "emit/Declarations.h"

#include "emit/Ranks.h"
#include "emit/Text.h"
#include "support/Names.h"
#include "support/Strings.h"

#include <algorithm>
#include <cstdint>
#include <fmt/core.h>

namespace devhdr {
namespace {

/// All names that share a topic, a guard, attributes and a signature.
struct Line {
  const Item *first;
  std::string specifiers;
  std::vector<std::string> names;
  /// The topic, then the guard's terms.
  std::pair<size_t, std::vector<size_t>> order;
};

bool isStatic(const Item &item) {
  return item.as<Builtin>() != nullptr && item.as<Builtin>()->isStatic;
}

std::string spellSpecifiers(const Function &declaration, Dialect dialect) {
  return dialect == Dialect::OpenCL
             ? spellAttributes(declaration.attributes, "__overloadable__")
             : spellAttributes(declaration.attributes) + "__devhdr_device ";
}

/// FNV-1a, since std::hash differs between libraries.
std::uint64_t hashOf(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char c : text)
    hash = (hash ^ c) * 0x100000001b3;
  return hash;
}

/// `__float2_of_float2_int2`, with a hash for parameters that would be long to
/// read and to skip. Headers that use the same name mean the same type.
std::string typeName(const Signature &signature) {
  std::string name = "_";
  for (const Type &type : signature.types()) {
    const bool isResult = name == "_";
    for (const std::string &word : identifiersIn(type.spell(Dialect::OpenCL)))
      name += "_" + replaceAll(word, "__", "");
    name += type.space ? "_ptr" : "";
    name += isResult ? "_of" : "";
  }
  constexpr size_t longest = 44;
  return name.size() <= longest
             ? name
             : fmt::format("{}_of_{:012x}", name.substr(0, name.find("_of_")),
                           hashOf(name) >> 16);
}

/// A typedef lets Clang build the function type once for all the names.
/// __typeof__ would need no name, but hangs Clang 15 and 16.
std::string spellLine(const Line &line, Dialect dialect) {
  const Signature &signature = line.first->as<Function>()->signature;
  const auto prototype = [&](const std::string &name) {
    return spellFunction(name, signature, dialect) + ";";
  };
  if (line.names.size() == 1)
    return line.specifiers + prototype(line.names.front());
  if (signature.result.isVoid() && signature.parameters.empty()) {
    std::vector<std::string> declarators = line.names;
    for (std::string &name : declarators)
      name += "(void)";
    return wrapList(line.specifiers + "void", declarators) + ";";
  }
  const std::string type =
      typeName(signature) + (dialect == Dialect::OpenCL ? "" : "_in_c");
  return "typedef " + prototype(type) + "\n" +
         wrapList(line.specifiers + type, line.names) + ";";
}

/// Clang parses attributes and a result once for all the built-ins that one
/// declaration lists.
std::vector<std::vector<const Line *>> byHead(const std::vector<Line> &lines,
                                              Dialect dialect) {
  std::vector<std::vector<const Line *>> groups;
  Ranks ranks;
  for (const Line &line : lines) {
    const Type &result = line.first->as<Function>()->signature.result;
    const bool canShare =
        dialect == Dialect::OpenCL && line.names.size() == 1 && !result.space;
    const size_t index =
        ranks[canShare ? line.first->topic + line.first->guard.text() +
                             line.specifiers + result.spell(dialect)
                       : std::to_string(groups.size())];
    groups.resize(std::max(groups.size(), index + 1));
    groups[index].push_back(&line);
  }
  return groups;
}

std::string spellGroup(const std::vector<const Line *> &group,
                       Dialect dialect) {
  const Line &first = *group.front();
  if (group.size() == 1)
    return spellLine(first, dialect);
  std::string text =
      first.specifiers +
      first.first->as<Function>()->signature.result.spell(dialect);
  for (const Line *line : group)
    text += "\n    " +
            spellDeclarator(line->names.front(),
                            line->first->as<Function>()->signature, dialect) +
            (line == group.back() ? ';' : ',');
  return text;
}

bool isInline(const Item &item) {
  return item.as<Builtin>() != nullptr && !item.as<Builtin>()->passesOn.empty();
}

void writeInline(const Item &item, Writer &writer) {
  const Builtin &builtin = *item.as<Builtin>();
  std::vector<std::string> parameters;
  while (parameters.size() < builtin.signature.parameters.size())
    parameters.push_back(
        {'_', '_', static_cast<char>('a' + parameters.size())});
  writer.section(item.topic);
  for (const std::string &name : item.declares)
    writer.add(
        fmt::format("{}static inline {}\n{} {{\n  return {}({});\n}}",
                    spellAttributes(builtin.attributes,
                                    "__overloadable__, __always_inline__"),
                    builtin.signature.result.spell(Dialect::OpenCL),
                    spellDeclarator(name, builtin.signature, Dialect::OpenCL,
                                    parameters),
                    name, builtin.passesOn),
        item.guard);
}

} // namespace

std::string spellAttributes(const std::vector<AttributeRef> &attributes,
                            const std::string &always) {
  std::string ownLines;
  std::string list = always;
  for (const AttributeRef &attribute : attributes) {
    if (!attribute->standardSyntax && attribute->availableIf.isAlways()) {
      list += (list.empty() ? "" : ", ") + attribute->spelling;
      continue;
    }
    Writer line;
    line.add(attribute->standardSyntax
                 ? "[[" + attribute->spelling + "]]"
                 : "__attribute__((" + attribute->spelling + "))",
             attribute->availableIf);
    // The standard syntax must come before the other.
    ownLines.insert(attribute->standardSyntax ? 0 : ownLines.size(),
                    line.finish() + "\n");
  }
  return ownLines + (list.empty() ? "" : "__attribute__((" + list + ")) ");
}

std::string spellDeclarator(const std::string &name, const Signature &signature,
                            Dialect dialect,
                            std::span<const std::string> parameterNames) {
  std::string text = name + (signature.parameters.empty() ? "(void" : "(");
  for (size_t i = 0; i < signature.parameters.size(); ++i)
    text.append(i == 0 ? "" : ", ")
        .append(declarator(signature.parameters[i].spell(dialect),
                           i < parameterNames.size() ? parameterNames[i] : ""));
  return text + ")";
}

std::string spellFunction(const std::string &name, const Signature &signature,
                          Dialect dialect,
                          std::span<const std::string> parameterNames) {
  return declarator(signature.result.spell(dialect),
                    spellDeclarator(name, signature, dialect, parameterNames));
}

void writeDeclarations(std::span<const Item *const> items, Dialect dialect,
                       Writer &writer) {
  std::vector<Line> lines;
  Ranks lineRanks;
  Ranks topicRanks;
  Ranks termRanks;
  const std::vector<AttributeRef> *attributes = nullptr;
  std::string specifiers;
  for (const Item *item : items) {
    if (isInline(*item))
      continue;
    const Function &function = *item->as<Function>();
    if (attributes == nullptr || *attributes != function.attributes)
      specifiers = spellSpecifiers(function, dialect);
    attributes = &function.attributes;
    const char *storage = isStatic(*item) ? "static " : "";
    const size_t index =
        lineRanks[function.signature.spell(dialect) + item->topic +
                  item->guard.text() + specifiers + storage];
    if (index == lines.size())
      lines.push_back(
          {item,
           specifiers + storage,
           {},
           {topicRanks[item->topic], termRanks.ofTerms(item->guard)}});
    lines[index].names.insert(lines[index].names.end(), item->declares.begin(),
                              item->declares.end());
  }

  std::ranges::stable_sort(lines, {}, &Line::order);
  for (const std::vector<const Line *> &group : byHead(lines, dialect)) {
    const Item &first = *group.front()->first;
    writer.section(first.topic);
    writer.add(spellGroup(group, dialect), first.guard);
  }
  // They call the others.
  for (const Item *item : items)
    if (isInline(*item))
      writeInline(*item, writer);
}

} // namespace devhdr
