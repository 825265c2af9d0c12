#include "cli/Commands.h"
#include "cli/Json.h"

#include <fmt/core.h>

namespace devhdr {

int runProfiles(const CommandLine &commandLine) {
  DefsOptions defs;
  cl::opt<bool> asJson("json", cl::desc("Print JSON"));
  commandLine.parse();

  json::Array list;
  const Model model = defs.load(Texts::WithoutHelp, Extent::Profiles).model;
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

} // namespace devhdr
