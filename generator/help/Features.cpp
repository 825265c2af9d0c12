#include "help/Features.h"

#include "help/Markdown.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace devhdr {
namespace {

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

} // namespace devhdr
