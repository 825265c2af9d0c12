#include "emit/Header.h"

#include "emit/Declarations.h"
#include "emit/Directives.h"
#include "emit/FeatureMacros.h"
#include "emit/Overrides.h"
#include "emit/Text.h"
#include "emit/TypeDefinitions.h"
#include "emit/Wrappers.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <filesystem>

namespace devhdr {
namespace {

using Items = std::span<const Item *const>;

std::string lines(Writer &writer) {
  const std::string text = writer.finish();
  return text.empty() ? text : text + "\n";
}

std::string opening(const Model &model, const Header &header) {
  const std::string device =
      model.device && header.dialect() == Dialect::OpenCL
          ? fmt::format("\nFor profile {}: {}", model.device->profile.name,
                        model.device->profile.description)
          : "";
  // Before the guard's #define, the pragma keeps all warnings off under -I.
  return fmt::format(
      "{}\n\n#ifndef {guard}\n#pragma clang system_header\n#define {guard}\n",
      comment(fmt::format(
          "{}: {}{}\n\nTo change it, edit devhdr's defs and generate "
          "again.\nSPDX-License-Identifier: Apache-2.0 WITH "
          "LLVM-exception",
          header.file, header.description, device)),
      fmt::arg("guard", header.includeGuard));
}

/// A header's items, for each Item::Position.
class Contents {
public:
  Contents(const Model &model, const Header &header) {
    for (const Item &item : model.items)
      if (item.header == header.file)
        lists.at(static_cast<size_t>(item.position())).push_back(&item);
  }

  [[nodiscard]] Items at(Item::Position position) const {
    return lists.at(static_cast<size_t>(position));
  }

private:
  std::array<std::vector<const Item *>, 3> lists;
};

/// Relative to the including file, so that it works whichever folder is on the
/// search path.
std::string includeLine(const Header &header, const Inclusion &inclusion) {
  const std::filesystem::path folder =
      std::filesystem::path("/" + header.file).parent_path();
  return "#include " + stringLiteral(std::filesystem::path("/" + inclusion.file)
                                         .lexically_relative(folder)
                                         .generic_string());
}

void writeItem(const Item &item, const Header &header, Writer &writer) {
  writer.section(item.as<Inclusion>() != nullptr ? "" : item.topic);
  if (const auto *snippet = item.as<Snippet>())
    writer.add(snippet->text, item.guard);
  else if (const auto *inclusion = item.as<Inclusion>())
    writer.add(includeLine(header, *inclusion), item.guard);
  else if (const auto *directive = item.as<Directive>())
    writer.add(spellDirective(*directive), item.guard);
  else if (item.as<Wrapper>() != nullptr)
    writer.add(defineWrapper(item), item.guard);
  else
    writeTypeDefinition(item, header.dialect(), writer);
}

/// Writes neighbours of one kind and namespace.
void writeRun(Items run, const Header &header, Writer &writer) {
  const Item &first = *run.front();
  const auto bracket = [&](const std::string &text, const Condition &guard) {
    writer.section(first.topic);
    writer.add(text + " {", guard);
    return "} // " + text;
  };
  if (first.as<Builtin>() != nullptr) {
    writeDeclarations(run, Dialect::OpenCL, writer);
  } else if (first.as<LibraryFunction>() != nullptr) {
    const Condition isCxx = Condition::defined("__cplusplus");
    const std::string closing = bracket("extern \"C\"", isCxx);
    writeDeclarations(run, Dialect::C, writer);
    writer.add(closing, isCxx);
  } else {
    const std::string closing =
        first.inNamespace.empty()
            ? ""
            : bracket("namespace " + first.inNamespace, first.guard);
    for (const Item *item : run)
      writeItem(*item, header, writer);
    writer.add(closing, first.guard);
  }
}

bool sharesRun(const Item &first, const Item &other) {
  return first.content.index() == other.content.index() &&
         first.inNamespace == other.inNamespace &&
         (first.inNamespace.empty() || first.guard == other.guard);
}

std::string head(const Model &model, const Header &header, Items includes) {
  Writer writer(model.facts());
  if (!header.prologue.empty())
    writer.add("\n" + header.prologue);
  if (header.role == Header::Role::Base)
    writeFeatureMacros(model, writer);
  return opening(model, header) + emitItems(model, header, includes) +
         lines(writer);
}

} // namespace

std::string emitHead(const Model &model, const Header &header) {
  return head(model, header, Contents(model, header).at(Item::Position::Top));
}

std::string emitItems(const Model &model, const Header &header, Items items) {
  Writer writer(model.facts());
  while (!items.empty()) {
    const auto end = std::ranges::find_if_not(items, [&](const Item *item) {
      return sharesRun(*items.front(), *item);
    });
    writeRun({items.begin(), end}, header, writer);
    items = {end, items.end()};
  }
  return lines(writer);
}

std::string emitEpilogue(const Model &model, const Header &header) {
  Writer writer(model.facts());
  if (header.role == Header::Role::Base)
    writeTableFallback(model, writer);
  writer.section("");
  if (!header.epilogue.empty())
    writer.add("\n" + header.epilogue);
  return lines(writer);
}

std::string emitClosing(const Header &header) {
  return "\n#endif // " + header.includeGuard + "\n";
}

std::string emitHeader(const Model &model, const Header &header) {
  using enum Item::Position;
  const Contents contents(model, header);
  return head(model, header, contents.at(Top)) +
         emitItems(model, header, contents.at(Body)) +
         emitEpilogue(model, header) +
         emitItems(model, header, contents.at(End)) + emitClosing(header);
}

} // namespace devhdr
