#include "verify/Report.h"

#include "emit/Text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Demangle/Demangle.h>

#include <fmt/core.h>

#include <algorithm>

namespace devhdr {
namespace {

namespace json = llvm::json;

std::string titleOf(const std::vector<std::string> &features) {
  return features.empty() ? "core" : llvm::join(features, " or ");
}

std::string indentedList(const std::vector<std::string> &words) {
  return wrapList("   ", words) + "\n";
}

std::string listGaps(const std::vector<Gap> &gaps) {
  std::string text;
  const Gap *previous = nullptr;
  for (const Gap &gap : gaps) {
    const bool startsGroup =
        previous == nullptr || previous->features != gap.features;
    if (startsGroup)
      text += fmt::format(
          "{}{}: {} missing\n", text.empty() ? "" : "\n", titleOf(gap.features),
          std::ranges::count(gaps, gap.features, &Gap::features));
    if (startsGroup || previous->name != gap.name)
      text += "  " + gap.name + "\n";
    text += "    " + gap.signature + "\n";
    if (!gap.similarSignature.empty())
      text += "      the library has " + gap.similarSignature + "\n";
    else if (!gap.similar.empty())
      text += fmt::format("      the library has {}, not {}\n",
                          gap.similar.front(), gap.symbol);
    previous = &gap;
  }
  return text;
}

std::string adviseOnFeatures(const Coverage &coverage) {
  if (coverage.switches.empty())
    return "";
  std::string text = "Switch these features off, or complete them:\n";
  for (const Switch &chosen : coverage.switches)
    text += fmt::format(
        "    {}: lacks {} {} overloads\n", titleOf(chosen.features),
        chosen.cost() == 0 ? "all" : fmt::format("{} of", chosen.missing),
        chosen.declared);
  return text +
         fmt::format(
             "In the profile:\n    let without = [{}];\nOr as flags:\n    {}\n",
             llvm::join(coverage.without, ", "),
             llvm::join(llvm::map_range(coverage.flags, shellWord), " "));
}

std::string adviseOnCore(const Coverage &coverage) {
  std::vector<std::string> names;
  for (const Gap &gap : coverage.missing)
    if (gap.features.empty() && (names.empty() || names.back() != gap.name))
      names.push_back(gap.name);
  if (names.empty())
    return "";
  return "These are in the core, so they need code, or a line in a list for "
         "--accept:\n" +
         indentedList(names);
}

std::string adviseOnSymbols(const Coverage &coverage) {
  if (coverage.missing.size() * 2 > coverage.declared)
    return "Most built-ins are missing. If a prelude renames them, pass it: -- "
           "-include FILE\n";
  const auto count = std::ranges::count_if(
      coverage.missing, [](const Gap &gap) { return !gap.similar.empty(); });
  if (count == 0)
    return "";
  return fmt::format(
      "The library has {} of the missing under another address space or "
      "qualifier.\nClang's version, the language and the table all change "
      "those: "
      "check that the\nlibrary was built as the kernels are.\n",
      count);
}

std::string adviseOnUnclaimed(const Coverage &coverage) {
  if (coverage.unclaimed.empty())
    return "";
  return fmt::format("The library has these features whole, though the profile "
                     "does not claim them:\n    let features = [{}];\n",
                     llvm::join(coverage.unclaimed, ", "));
}

std::string adviseOnCallees(const Coverage &coverage) {
  if (coverage.undefinedCallees.empty())
    return "";
  constexpr size_t mostShown = 12;
  std::string text = "Defined built-ins call these, which another library or "
                     "the runtime must supply:\n";
  size_t shown = 0;
  for (const auto &[callee, callers] : coverage.undefinedCallees) {
    if (shown++ == mostShown)
      return text + fmt::format("    and {} more, which --json lists\n",
                                coverage.undefinedCallees.size() - mostShown);
    text += fmt::format(
        "    {}, for {}{}\n", llvm::demangle(callee), *callers.begin(),
        callers.size() == 1 ? ""
                            : fmt::format(" and {} more", callers.size() - 1));
  }
  return text;
}

json::Array toJson(const std::vector<Gap> &gaps, bool areAccepted) {
  json::Array all;
  for (const Gap &gap : gaps) {
    json::Object entry{{"name", gap.name},
                       {"signature", gap.signature},
                       {"symbol", gap.symbol}};
    if (!areAccepted) {
      entry["features"] = gap.features;
      entry["similar"] = gap.similar;
    }
    all.push_back(std::move(entry));
  }
  return all;
}

} // namespace

std::string reportAsText(const Coverage &coverage) {
  std::string text;
  for (const std::string &part :
       {listGaps(coverage.missing), adviseOnFeatures(coverage),
        adviseOnCore(coverage), adviseOnSymbols(coverage),
        adviseOnUnclaimed(coverage), adviseOnCallees(coverage)})
    if (!part.empty())
      text += part + "\n";
  return text + fmt::format("{} built-ins declared for {} by Clang {} in {}: "
                            "{} missing, {} accepted\n",
                            coverage.declared, coverage.triple,
                            coverage.clangVersion, coverage.standard,
                            coverage.missing.size(), coverage.accepted.size());
}

json::Value reportAsJson(const Coverage &coverage) {
  json::Array switches;
  for (const Switch &chosen : coverage.switches)
    switches.push_back(json::Object{{"features", chosen.features},
                                    {"declared", chosen.declared},
                                    {"missing", chosen.missing}});
  json::Array callees;
  for (const auto &[callee, callers] : coverage.undefinedCallees)
    callees.push_back(
        json::Object{{"symbol", callee}, {"callers", json::Array(callers)}});
  return json::Object{{"triple", coverage.triple},
                      {"language", coverage.standard},
                      {"clang", coverage.clangVersion},
                      {"declared", coverage.declared},
                      {"missing", toJson(coverage.missing, false)},
                      {"accepted", toJson(coverage.accepted, true)},
                      {"incomplete", std::move(switches)},
                      {"without", coverage.without},
                      {"flags", coverage.flags},
                      {"unclaimed", coverage.unclaimed},
                      {"undefinedCallees", std::move(callees)}};
}

} // namespace devhdr
