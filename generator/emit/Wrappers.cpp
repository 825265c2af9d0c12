#include "emit/Wrappers.h"

#include "emit/Declarations.h"
#include "emit/Text.h"
#include "support/Names.h"
#include "support/Strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace devhdr {
namespace {

std::string prototype(const std::string &name, const Wrapper &wrapper) {
  std::vector<std::string> parameters;
  for (size_t i = 0; i < wrapper.parameters.size(); ++i) {
    const Wrapper::Parameter &parameter = wrapper.parameters[i];
    parameters.push_back(
        spellAttributes(parameter.attributes) +
        declarator(wrapper.signature.parameters[i].spell(Dialect::C),
                   wrapper.reservedName(i)) +
        (parameter.fallback.empty() ? "" : " = " + parameter.fallback));
  }
  if (parameters.empty())
    parameters.emplace_back("void");
  return fmt::format(
      "{}({})", declarator(wrapper.signature.result.spell(Dialect::C), name),
      fmt::join(parameters, ", "));
}

std::string indented(const std::string &statements) {
  return replaceAll(replaceAll("\n" + statements, "\n", "\n  "), "\n  #", "\n#")
      .substr(1);
}

/// Clang quotes the line that it complains of, so each of a user's names its
/// record. Ours go without, and `devhdr explain` finds them.
std::string withOrigin(const std::string &definition, const Item &item) {
  // A comment would change a raw string or a continued line.
  if (!item.isUsers || definition.find("R\"") != std::string::npos ||
      definition.find("\\\n") != std::string::npos)
    return definition;
  const std::string &path = item.place.file;
  std::string file = path.substr(path.rfind('/') + 1);
  std::ranges::replace_if(
      file, [](char c) { return !isNameCharacter(c) && c != '.' && c != '-'; },
      '_');
  const std::string origin = fmt::format(" // {}:{}", file, item.place.line);
  return replaceAll(definition, "\n", origin + "\n") + origin;
}

/// The lowering of each target in turn, as `spell` writes it.
template <typename Spell>
std::string choose(const Item &item, const std::vector<Lowering> &lowerings,
                   Spell spell) {
  if (lowerings.size() == 1)
    return spell(lowerings.front());
  std::string text;
  for (const Lowering &lowering : lowerings) {
    std::vector<Condition> terms = lowering.condition.conjuncts();
    std::erase_if(
        terms, [&](const Condition &term) { return item.guard.implies(term); });
    const Condition condition = Condition::all(terms);
    if (text.empty())
      text = condition.directive();
    else
      text += &lowering == &lowerings.back() ? "#else"
                                             : "#elif " + condition.text();
    text += "\n" + spell(lowering) + "\n";
  }
  return text + "#endif";
}

std::string definitionOf(const Item &item) {
  const Wrapper &wrapper = *item.as<Wrapper>();
  std::vector<Lowering> lowerings = wrapper.lowerings;
  std::erase_if(lowerings, [](const Lowering &lowering) {
    return lowering.kind == Lowering::Kind::Native;
  });
  const size_t bodies =
      std::ranges::count(lowerings, Lowering::Kind::Body, &Lowering::kind);

  std::string head = wrapper.templateParameters.empty()
                         ? ""
                         : "template <" + wrapper.templateParameters + ">\n";
  head += spellAttributes(wrapper.attributes);
  if (wrapper.specifiers.empty())
    head += bodies == 0 ? "__devhdr_device" : "__devhdr_inline";
  head += wrapper.specifiers + " " + prototype(item.name(), wrapper);

  if (bodies == lowerings.size())
    return head + " {\n" +
           choose(item, lowerings,
                  [](const Lowering &body) { return indented(body.text); }) +
           "\n}";
  return head + "\n" + choose(item, lowerings, [&](const Lowering &lowering) {
           if (lowering.kind == Lowering::Kind::Body)
             return "{\n" + indented(lowering.text) + "\n}";
           if (lowering.kind == Lowering::Kind::Alias)
             return "    __asm__(" + stringLiteral(lowering.text) + ");";
           return fmt::format("    __attribute__((__unavailable__(\"{} has no "
                              "lowering for {}{}\")));",
                              item.name(),
                              wrapper.isLoweredFor(lowering.targets.front())
                                  ? "this configuration of "
                                  : "",
                              lowering.targets.front());
         });
}

} // namespace

std::string defineWrapper(const Item &item) {
  return withOrigin(definitionOf(item), item);
}

} // namespace devhdr
