#include "select/Translate.h"

#include "support/Spelling.h"
#include "support/Strings.h"

#include <algorithm>
#include <iterator>

namespace devhdr {
namespace {

using Table = std::span<const OptionMeaning>;

/// An option as it was given.
struct Use {
  /// Its first meaning, for what they all share.
  const OptionMeaning *option;
  std::string spelling;
  std::string value;

  [[nodiscard]] const std::string &name() const { return option->name(); }
  [[nodiscard]] std::string quoted() const {
    return "'" + spelling + (value.empty() ? "" : "=" + value) + "'";
  }
};

std::string trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return std::string(text.substr(0, text.find_last_not_of(blanks) + 1));
}

const OptionMeaning *spelt(Table table, const std::string &spelling) {
  const auto found = std::ranges::find_if(table, [&](const auto &meaning) {
    return std::ranges::count(meaning.spellings, spelling) != 0;
  });
  return found == table.end() ? nullptr : &*found;
}

Error unknownOption(Table table, const std::string &spelling) {
  std::vector<std::string> known;
  for (const OptionMeaning &meaning : table)
    known.insert(known.end(), meaning.spellings.begin(),
                 meaning.spellings.end());
  return unknownName("option", spelling, known);
}

/// A value follows a `=`, or a name of one letter.
Use readUse(Table table, const std::string &text) {
  const size_t equals = text.find('=');
  const std::string spelling = text.substr(0, equals);
  if (const OptionMeaning *option = spelt(table, spelling))
    return {option, spelling,
            equals == std::string::npos ? "" : text.substr(equals + 1)};
  const std::string letter = text.substr(0, 2);
  const OptionMeaning *option = spelt(table, letter);
  if (option == nullptr || option->value.empty())
    throw unknownOption(table, spelling);
  return {option, letter, trimmed(text.substr(2))};
}

/// Or else it is the next argument.
std::vector<Use> readUses(Table table, std::span<const std::string> options) {
  std::vector<Use> uses;
  for (size_t at = 0; at < options.size(); ++at) {
    const std::string text = trimmed(options[at]);
    Use &use = uses.emplace_back(readUse(table, text));
    if (use.option->value.empty())
      continue;
    if (text == use.spelling && ++at < options.size())
      use.value = trimmed(options[at]);
    if (use.value.empty())
      throw Error("the option '" + use.spelling + "' needs a value");
  }
  return uses;
}

const OptionMeaning &meaningOf(Table table, const Use &use,
                               std::span<const Use> all) {
  std::string values;
  for (const OptionMeaning &meaning : table) {
    if (meaning.name() != use.name() ||
        (!meaning.onlyWith.empty() &&
         std::ranges::count(all, meaning.onlyWith, &Use::name) == 0))
      continue;
    if (meaning.value != use.value &&
        meaning.value != OptionMeaning::anyValue) {
      values += (values.empty() ? "" : ", ") + meaning.value;
      continue;
    }
    if (!meaning.refusal.empty())
      throw Error("cannot translate " + use.quoted() + ": " + meaning.refusal);
    return meaning;
  }
  throw Error("cannot translate " + use.quoted() + ": it takes " +
              (values.empty() ? "no value" : "one of " + values));
}

void append(std::vector<std::string> &to, const std::vector<std::string> &flags,
            const Use &use) {
  for (const std::string &flag : flags)
    to.push_back(replaceAll(flag, OptionMeaning::anyValue, use.value));
}

} // namespace

ClangArguments translateOptions(Table table,
                                std::span<const std::string> options) {
  const std::vector<Use> given = readUses(table, options);
  // What is implied goes first, so that what is given wins.
  std::vector<Use> uses;
  for (const Use &use : given)
    std::ranges::copy(readUses(table, meaningOf(table, use, given).implies),
                      std::back_inserter(uses));
  uses.insert(uses.end(), given.begin(), given.end());

  ClangArguments arguments;
  for (auto use = uses.begin(); use != uses.end(); ++use) {
    if (!use->option->repeats &&
        std::ranges::find(use + 1, uses.end(), use->option, &Use::option) !=
            uses.end())
      continue;
    const ClangArguments &meant = meaningOf(table, *use, given).arguments;
    append(arguments.flags, meant.flags, *use);
    append(arguments.llvmFlags, meant.llvmFlags, *use);
  }
  return arguments;
}

} // namespace devhdr
