#include "help/Features.h"
#include "cli/Commands.h"
#include "cli/Json.h"
#include "select/Describe.h"

#include <fmt/core.h>

namespace devhdr {
namespace {

const char *ownerName(Owner owner) {
  return owner == Owner::FrontEnd ? "front end" : "header";
}

json::Value toJson(const Model &model, const Feature &feature) {
  json::Object object{{"name", feature.name},
                      {"description", feature.description},
                      {"owner", ownerName(feature.owner)},
                      {"needs", feature.needs},
                      {"takesAlong", model.features.lostWith(feature)},
                      {"switchOff", switchOff(model.features, feature)},
                      {"since", spellVersion(feature.since)},
                      {"requiredIn", versionsWhere(model, feature.requiredIn)},
                      {"coreIn", versionsWhere(model, feature.coreIn)}};
  if (model.device)
    object["on"] = model.mayHave(feature);
  return object;
}

void printList(const Model &model, bool asJson) {
  json::Array list;
  for (const Feature &feature : model.features) {
    if (!model.mayHave(feature))
      continue;
    if (asJson)
      list.push_back(toJson(model, feature));
    else
      llvm::outs() << fmt::format("{:<49} {:<10} {}\n", feature.name,
                                  ownerName(feature.owner),
                                  feature.description);
  }
  if (asJson)
    printJson(std::move(list));
}

} // namespace

int runFeatures(const CommandLine &commandLine) {
  cl::opt<std::string> name(cl::Positional, cl::desc("[NAME]"));
  ProfileOptions defs;
  cl::opt<bool> asJson("json", cl::desc("Print JSON"));
  cl::opt<bool> asMarkdown("markdown", cl::desc("Print the reference page"));
  commandLine.parse();
  if (asMarkdown && (asJson || !name.empty()))
    throw UsageError("--markdown goes without --json and a name");

  ProfileOptions::Loaded loaded =
      defs.load(Texts::WithoutHelp, Extent::Profiles);
  Model &model = loaded.model;
  if (loaded.device)
    model.device = narrowDevice(model.features, *loaded.device,
                                loaded.device->profile.language);
  llvm::StringRef wanted = llvm::StringRef(name).trim();
  wanted.consume_front(overridePrefix);
  if (asMarkdown)
    llvm::outs() << emitFeatureReference(model);
  else if (wanted.empty())
    printList(model, asJson);
  else if (asJson)
    printJson(toJson(model, model.features.at(wanted.str())));
  else
    llvm::outs() << explainFeature(model, model.features.at(wanted.str()));
  return 0;
}

} // namespace devhdr
