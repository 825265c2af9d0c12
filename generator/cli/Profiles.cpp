#include "cli/Commands.h"
#include "cli/Json.h"
#include "emit/Text.h"
#include "select/Flags.h"

#include <llvm/ADT/StringExtras.h>

#include <fmt/core.h>

namespace devhdr {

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
    list.push_back(json::Object{{"name", profile.name},
                                {"description", profile.description},
                                {"triple", profile.triple},
                                {"language", profile.language.standard},
                                {"features", json::Array(profile.features)},
                                {"choices", std::move(choices)},
                                {"flags", profile.flags},
                                {"optFlags", profile.optFlags}});
  }
  if (asJson)
    printJson(std::move(list));
  return 0;
}

int runFlags(const CommandLine &commandLine) {
  ProfileOptions defs(cl::Required);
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
  const ProfileOptions::Loaded loaded = defs.load();
  if (!loaded.device)
    throw UsageError("--profile is required");
  const std::vector<std::string> flags =
      universalFlags(loaded.model, *loaded.device, options);
  if (asJson)
    printJson(flags);
  else
    llvm::outs() << llvm::join(llvm::map_range(flags, shellWord), " ") << "\n";
  return 0;
}

} // namespace devhdr
