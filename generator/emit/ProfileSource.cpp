#include "emit/ProfileSource.h"

#include "emit/Text.h"

#include <fmt/core.h>

namespace devhdr {

std::string emitProfile(const Profile &profile,
                        const std::set<std::string> &unknown) {
  std::string text = "// Written by devhdr import-clinfo.\n";
  if (!unknown.empty())
    text +=
        comment(wrapList("\nLeft out because the defs do not know them; "
                         "most are host-only. To give kernels\none's "
                         "macro, define it as an Extension and list it:\n   ",
                         {unknown.begin(), unknown.end()})) +
        "\n";
  text += fmt::format("def {} : Profile<{}> {{\n"
                      "  let triple = {};\n"
                      "  let language = {};\n"
                      "  let features = [\n",
                      profile.name, quoted(profile.description),
                      quoted(profile.triple), profile.language.name);
  for (const std::string &feature : profile.features)
    text += fmt::format("    {},\n", feature);
  text += "  ];\n";

  std::vector<std::string> choices;
  choices.reserve(profile.choices.size());
  for (const auto &[macro, value] : profile.choices)
    choices.push_back(fmt::format("Choose<{}, {}>", macro, quoted(value)));
  if (!choices.empty())
    text += wrapList("  let choices = [", choices) + "];\n";
  return text + "}\n";
}

} // namespace devhdr
