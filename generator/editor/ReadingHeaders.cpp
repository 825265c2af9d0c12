#include "editor/ReadingHeaders.h"

#include "editor/Comments.h"
#include "editor/Visibility.h"
#include "emit/Declarations.h"
#include "emit/Header.h"
#include "emit/Text.h"
#include "help/Needs.h"
#include "model/Graph.h"
#include "passes/TableCorrections.h"
#include "select/Specialise.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace devhdr {
namespace {

using Role = Header::Role;

/// Clang's table lets a kernel define a function with a built-in's signature.
/// The condition keeps ours apart from such a one.
constexpr const char *builtinAttributes =
    R"(__overloadable__, __enable_if__(1, ""))";

/// Turns items into text that has their descriptions.
class Describer {
public:
  Describer(const Model &model, const Manual &manual)
      : model(model), manual(manual), graph(model) {
    for (const Item &item : model.items)
      add(item);
  }

  std::vector<Item> items;
  /// By header: the parameter names that a user's macro could replace.
  std::map<std::string, std::set<std::string>> newNames;

private:
  void add(const Item &item) {
    const std::vector<Subject> subjects = subjectsOf(item, model, manual);
    if (subjects.empty()) {
      items.push_back(item);
    } else if (item.as<Builtin>() != nullptr) {
      for (const Subject &subject : subjects)
        addBuiltin(item, subject);
    } else if (!item.isMacro()) {
      addCode(item, subjects);
    } else if (const Help *help = subjects.front().help) {
      addText(item, offered(annotateMacro(item.as<Snippet>()->text, *help,
                                          needsOf(item))));
    } else {
      addText(item, item.name().starts_with('_')
                        ? offered(item.as<Snippet>()->text)
                        : item.as<Snippet>()->text);
    }
  }

  static std::string offered(const std::string &text) {
    return fmt::format("{}{}{}", startOffering, text, stopOffering);
  }

  const std::string &needsOf(const Item &item) {
    const Header &header = model.header(item.header);
    const Condition own = availability(item);
    Condition ofAll = own;
    if (!header.targets.empty())
      for (const Item *overload : graph.declarers(item, item.name()))
        ofAll = ofAll | availability(*overload);
    const auto [entry, isNew] = needs.try_emplace(
        item.header + "\n" + own.text() + "\n" + ofAll.text());
    if (isNew)
      entry->second = spellNeeds(besideOverloads(own, ofAll, header, manual),
                                 header, manual);
    return entry->second;
  }

  Item &addText(const Item &item, std::string text) {
    return items.emplace_back(Item{.place = item.place,
                                   .header = item.header,
                                   .topic = item.topic,
                                   .guard = item.guard,
                                   .inNamespace = item.inNamespace,
                                   .content = Snippet{std::move(text)}});
  }

  /// Overloads share a comment if one declaration can list them.
  void addBuiltin(const Item &item, const Subject &subject) {
    const auto &builtin = *item.as<Builtin>();
    const std::string &name = subject.declaration.name;
    const std::string head =
        documentation(paragraphsFor(subject.help, needsOf(item))) +
        spellAttributes(builtin.attributes, builtinAttributes) +
        builtin.signature.result.spell(Dialect::OpenCL) + "\n    ";
    const std::string function =
        spellDeclarator(name, builtin.signature, Dialect::OpenCL,
                        subject.parameters) +
        ";";
    newNames[item.header].insert(subject.parameters.begin(),
                                 subject.parameters.end());
    const auto [entry, isNew] = declarations.try_emplace(
        item.place.text() + item.guard.text() + head, items.size());
    if (name.starts_with('_') || builtin.signature.result.space) {
      declarations.erase(entry);
      addText(item, offered(head + function));
    } else if (isNew) {
      addText(item, head + function);
    } else {
      std::string &text = std::get<Snippet>(items[entry->second].content).text;
      text.back() = ',';
      text += "\n    " + function;
    }
  }

  void addCode(const Item &item, std::vector<Subject> subjects) {
    const std::string text = textOf(item, model.header(item.header).dialect());
    const auto *wrapper = item.as<Wrapper>();
    // It may have a body for each target.
    if (wrapper != nullptr)
      subjects.front().declaration.end = text.size();
    addText(item,
            annotate(text, subjects, needsOf(item), newNames[item.header]));
    if (wrapper == nullptr)
      return;
    // An editor knows nothing of Clang's own built-ins until one is declared.
    for (const Lowering &lowering : wrapper->lowerings)
      if (lowering.kind == Lowering::Kind::Native)
        addText(item,
                offered(fmt::format(
                    "{}extern \"C\" __attribute__((device)) {};",
                    documentation(
                        paragraphsFor(subjects.front().help, needsOf(item))),
                    spellFunction(item.name(), wrapper->signature, Dialect::C,
                                  subjects.front().parameters))))
            .guard = lowering.condition;
  }

  const Model &model;
  const Manual &manual;
  Graph graph;
  /// By header and conditions.
  std::map<std::string, std::string> needs;
  /// Indices into `items`, by what the built-ins of one declaration share.
  std::map<std::string, size_t> declarations;
};

/// Defines the macro of each feature that is not Clang's to decide.
std::string claimEveryFeature(const Model &model) {
  std::set<std::string> tested;
  for (const Condition &guard : model.guards())
    guard.collectSubjects(tested);
  Writer writer;
  for (const Feature &feature : model.features)
    if (feature.owner == Owner::Header &&
        (feature.isExtension || tested.contains(feature.name)))
      writer.add(
          "#define " + feature.name + " 1",
          !(feature.knownToClang | feature.isOn() | feature.isOverridden()));
  return writer.finish() + "\n";
}

/// Keeps Clang from warning of a pragma for an extension that it does not know.
std::string acceptPragmas(const Model &model) {
  std::set<std::string> names;
  if (model.device)
    names = model.device->profile.otherExtensions;
  for (const Feature &feature : model.features)
    if (feature.isExtension && feature.owner != Owner::FrontEnd &&
        model.mayHave(feature))
      names.insert(feature.name);
  std::string text;
  for (const std::string &name : names)
    text += fmt::format(
        "\n#ifdef {0}\n#pragma OPENCL EXTENSION {0} : begin\n#endif", name);
  return text;
}

void setMacrosAside(const std::set<std::string> &names, Header &header) {
  std::string opening;
  for (const std::string &name : names)
    if (!name.empty()) {
      opening += fmt::format("#pragma push_macro(\"{0}\")\n#undef {0}\n", name);
      header.epilogue += fmt::format("\n#pragma pop_macro(\"{}\")", name);
    }
  header.prologue = opening + header.prologue;
}

} // namespace

std::vector<OutputFile> readingHeaders(Model model,
                                       const std::optional<Device> &device,
                                       const Manual &manual,
                                       const Condition &sdkInUse) {
  // These serve Clang's table, which an editor cannot list, or steer calls.
  const auto isForTable = [&](const Item &item) {
    return isTableCorrection(item, model) ||
           (item.isDerived && item.as<Builtin>() != nullptr);
  };
  const std::string claims = device ? "" : claimEveryFeature(model);
  std::erase_if(model.items, isForTable);
  Describer describer(model, manual);
  model.items = std::move(describer.items);
  if (device)
    specialise(model, *device);
  std::erase_if(model.items, isForTable);

  std::vector<OutputFile> files;
  for (Header header : model.headers) {
    if (header.role == Role::Builtins)
      header.prologue = claims + header.prologue + acceptPragmas(model);
    // Its usual guard switches off any copy that the project includes.
    if (header.role == Role::Wrappers)
      header.includeGuard += "_FOR_READING";
    setMacrosAside(describer.newNames[header.file], header);
    // Without an include guard around all of it, clangd never inserts an
    // #include of it.
    const std::string text = fmt::format(
        "#if {}\n{}#endif\n", (!sdkInUse).text(), emitHeader(model, header));
    // The seal takes the first line.
    files.push_back({header.file, withLineMarkers(text, header, 2)});
  }
  return files;
}

} // namespace devhdr
