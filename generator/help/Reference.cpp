#include "help/Reference.h"

#include "emit/Text.h"
#include "help/Families.h"
#include "support/Strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace devhdr {
namespace {

std::string tableCell(const std::string &text) {
  return replaceAll(replaceAll(text, "|", "\\|"), "\n", " ");
}

std::string codeList(const std::vector<std::string> &names) {
  return names.empty() ? "" : fmt::format("`{}`", fmt::join(names, "`, `"));
}

std::string pageOpening(const std::string &title, const std::string &command) {
  return fmt::format("# {}\n\nGenerated from the defs by `devhdr {} "
                     "--markdown`.\n",
                     title, command);
}

constexpr const char *howToRead =
    "A row is a family. `devhdr explain NAME` lists a name's overloads with "
    "their types, and what each needs.\n";

/// The exceptions to what an override does, a sentence each.
std::vector<std::string> versionNotes(const Model &model,
                                      const Feature &feature) {
  std::vector<std::string> notes;
  if (const auto versions = versionsWhere(model, feature.requiredIn);
      !versions.empty())
    notes.push_back(fmt::format("It stays on where OpenCL C {} requires it.",
                                fmt::join(versions, ", ")));
  if (const auto versions = versionsWhere(model, feature.coreIn);
      !versions.empty())
    notes.push_back(fmt::format("In OpenCL C {} its built-ins are core: the "
                                "macro goes and they stay.",
                                fmt::join(versions, ", ")));
  return notes;
}

} // namespace

std::vector<std::string> versionsWhere(const Model &model,
                                       const Condition &condition) {
  std::set<std::string> versions;
  for (const Language &language : model.languages)
    if (!condition.resolve({{}, {{languageMacro, language.version}}}).isNever())
      versions.insert(spellVersion(language.version));
  return {versions.begin(), versions.end()};
}

std::string switchOff(const Features &features, const Feature &feature) {
  return feature.owner == Owner::FrontEnd ? features.offFlag(feature)
                                          : "-D" + feature.overrideMacro();
}

std::string explainFeature(const Model &model, const Feature &feature) {
  std::string text = fmt::format("{}: {}\n", feature.name, feature.description);
  const auto addList = [&](const char *label,
                           const std::vector<std::string> &names) {
    if (!names.empty())
      text += fmt::format("  {}: {}\n", label, fmt::join(names, " "));
  };
  if (model.device)
    text += fmt::format("  Profile {} {} it.\n", model.device->profile.name,
                        model.mayHave(feature) ? "has" : "lacks");
  addList("Needs", feature.needs);
  addList("Takes along", model.features.lostWith(feature));
  addList("Switch it off with", {switchOff(model.features, feature)});
  text += feature.owner == Owner::FrontEnd
              ? fmt::format("  The front end owns it: while it is on, -D{} is "
                            "an error that names that flag.\n",
                            feature.overrideMacro())
              : "  The header removes it, with its constants and built-ins.\n";
  for (const std::string &note : versionNotes(model, feature))
    text += "  " + note + "\n";
  return text;
}

std::string spellPrototype(const Item &item,
                           const std::vector<std::string> &names) {
  const Wrapper &wrapper = *item.as<Wrapper>();
  const ScalarRef deduced = wrapper.signature.deduced();
  const std::vector<std::string> types = wrapper.signature.spellWith(
      deduced && deduced->instances.size() == 1
          ? deduced->instances.front()
          : std::make_shared<Scalar>(Scalar{"T", "T"}));
  std::vector<std::string> parameters;
  parameters.reserve(wrapper.parameters.size());
  for (const Wrapper::Parameter &parameter : wrapper.parameters)
    parameters.push_back(
        declarator(types[parameters.size() + 1],
                   parameters.size() < names.size() ? names[parameters.size()]
                                                    : parameter.name) +
        (parameter.fallback.empty() ? "" : " = " + parameter.fallback));
  const std::string scope =
      item.inNamespace.empty() ? "" : item.inNamespace + "::";
  return replaceAll(fmt::format("{}({})",
                                declarator(types.front(), scope + item.name()),
                                fmt::join(parameters, ", ")),
                    "__devhdr_bool", "bool");
}

bool isPublicWrapper(const Item &item) {
  return item.as<Wrapper>() != nullptr &&
         !item.name().starts_with(helperPrefix);
}

std::string emitFeatureReference(const Model &model) {
  std::string page = pageOpening("Feature reference", "features") +
                     "\n| feature | what it is | needs | switch it off with |\n"
                     "|---|---|---|---|\n";
  for (const Feature &feature : model.features) {
    std::string description = tableCell(feature.description) + ".";
    for (const std::string &note : versionNotes(model, feature))
      description += " " + note;
    page += fmt::format("| `{}` | {} | {} | `{}` |\n", feature.name,
                        description, codeList(feature.needs),
                        switchOff(model.features, feature));
  }
  return page;
}

std::string emitBuiltinReference(const Model &model, const Manual &manual) {
  return pageOpening("OpenCL built-in reference", "builtins") + howToRead +
         emitFamilies(model, manual, Dialect::OpenCL);
}

std::string emitWrapperReference(const Model &model, const Manual &manual) {
  return pageOpening("HIP and CUDA wrapper reference", "wrappers") + howToRead +
         emitFamilies(model, manual, Dialect::C);
}

} // namespace devhdr
