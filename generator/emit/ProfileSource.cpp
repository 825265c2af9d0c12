#include "emit/ProfileSource.h"

#include "emit/Text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace devhdr {
namespace {

/// One element a line, so that two profiles compare well.
std::string longList(const char *field, const auto &elements) {
  if (elements.empty())
    return "";
  return fmt::format("  let {} = [\n    {},\n  ];\n", field,
                     fmt::join(elements, ",\n    "));
}

} // namespace

std::string emitProfile(const Profile &profile) {
  std::vector<std::string> languages;
  std::vector<std::string> others;
  std::vector<std::string> choices;
  languages.reserve(profile.otherLanguages.size());
  others.reserve(profile.otherExtensions.size());
  choices.reserve(profile.choices.size());
  for (const Language &language : profile.otherLanguages)
    languages.push_back(language.name);
  for (const std::string &name : profile.otherExtensions)
    others.push_back(stringLiteral(name));
  for (const auto &[macro, value] : profile.choices)
    choices.push_back(
        fmt::format("Choose<{}, {}>", macro, stringLiteral(value)));

  return fmt::format("// Written by devhdr import-clinfo.\n"
                     "def {} : Profile<{}> {{\n"
                     "  let triple = {};\n"
                     "  let language = {};\n",
                     profile.name, stringLiteral(profile.description),
                     stringLiteral(profile.triple), profile.language.name) +
         longList("features", profile.features) +
         longList("without", profile.without) +
         longList("otherExtensions", others) + longList("choices", choices) +
         fmt::format("  let otherLanguages = [{}];\n"
                     "  let deviceVersion = {};\n}}\n",
                     fmt::join(languages, ", "), profile.version);
}

} // namespace devhdr
