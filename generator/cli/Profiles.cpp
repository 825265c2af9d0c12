#include "cli/Commands.h"
#include "cli/Json.h"
#include "emit/Text.h"
#include "select/Flags.h"
#include "select/ModelCatalog.h"

#include <llvm/ADT/StringExtras.h>

#include <fmt/core.h>

namespace devhdr {
namespace {

std::vector<std::string> featureNames(const cl::list<std::string> &option) {
  std::vector<std::string> names;
  for (llvm::StringRef name : option) {
    name = name.trim();
    name.consume_front(overridePrefix);
    if (!name.empty())
      names.push_back(name.str());
  }
  if (names.empty() && option.getNumOccurrences() != 0)
    throw UsageError("--undef needs at least one name");
  return names;
}

} // namespace

int runProfiles(const CommandLine &commandLine) {
  DefsOptions defs;
  cl::opt<bool> asJson("json", cl::desc("Print JSON"));
  commandLine.parse();

  json::Array list;
  const Model model = defs.load().model;
  for (const Profile &profile : model.profiles) {
    if (!asJson)
      llvm::outs() << fmt::format("{:<22} {:<6} {}\n", profile.name,
                                  profile.language.standard,
                                  profile.description);
    json::Object choices;
    for (const auto &[macro, value] : profile.choices)
      choices[macro] = value;
    list.push_back(
        json::Object{{"name", profile.name},
                     {"description", profile.description},
                     {"triple", profile.triple},
                     {"language", profile.language.standard},
                     {"features", json::Array(profile.features)},
                     {"without", json::Array(profile.without)},
                     {"otherExtensions", json::Array(profile.otherExtensions)},
                     {"choices", std::move(choices)},
                     {"flags", profile.flags},
                     {"optFlags", profile.optFlags}});
  }
  if (asJson)
    printJson(std::move(list));
  return 0;
}

int runFlags(const CommandLine &commandLine) {
  ProfileOptions defs;
  cl::list<std::string> undef(
      "undef", cl::CommaSeparated, cl::value_desc("NAME,..."),
      cl::desc("Switch these features off, with or without a profile"));
  cl::opt<std::string> standard(
      "cl-std", cl::value_desc("LANGUAGE"),
      cl::desc("For this one of the profile's languages, such as CL1.2"));
  cl::opt<int> clangVersion(
      "clang-version", cl::value_desc("N"),
      cl::desc("Leave out what this Clang does not need; without it the flags "
               "serve every Clang"));
  cl::opt<bool> cc1(
      "cc1", cl::desc("For clang -cc1 and embedded Clang, not for the driver"));
  cl::opt<bool> asJson("json", cl::desc("Print a JSON list, not shell words"));
  commandLine.parse();

  FlagOptions options{cc1};
  if (clangVersion.getNumOccurrences() != 0)
    options.clangVersion = clangVersion;
  if (options.clangVersion.value_or(oldestClang) < oldestClang)
    throw UsageError(
        fmt::format("--clang-version must be {} or later", oldestClang));
  if (standard.getNumOccurrences() != 0)
    options.standard = standard;
  const std::vector<std::string> names = featureNames(undef);
  const ProfileOptions::Loaded loaded = defs.load();
  if (!loaded.device && names.empty())
    throw UsageError("--profile or --undef is required");
  if (!loaded.device && options.standard)
    throw UsageError("--cl-std needs --profile");

  const Catalog catalog = catalogOf(loaded.model);
  std::vector<std::string> flags;
  if (loaded.device)
    flags = universalFlags(catalog, *loaded.device, options);
  llvm::append_range(flags, undefFlags(catalog, loaded.device, names, options));
  if (asJson)
    printJson(flags);
  else
    llvm::outs() << llvm::join(llvm::map_range(flags, shellWord), " ") << "\n";
  return 0;
}

} // namespace devhdr
