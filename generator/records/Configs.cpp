#include "records/Configs.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace devhdr {
namespace {

ClangArguments readArguments(const Record &record) {
  ClangArguments arguments{stringsField(record, "flags"),
                           stringsField(record, "llvmFlags")};
  for (const std::string &flag : arguments.joined())
    if (flag.empty() || flag.find_first_of("\r\n") != std::string::npos)
      throw Error(placeOf(record), "a flag must be one line, and not empty");
  return arguments;
}

Config readConfig(const Record &record, const Model &model) {
  const std::string file = stringField(record, "file");
  const auto isPlain = [](char c) {
    return llvm::isAlnum(c) || llvm::StringRef("-_.").contains(c);
  };
  if (!llvm::all_of(file, isPlain) || !file.ends_with(configSuffix))
    throw Error(placeOf(record), "'" + file + "' is no plain file name");
  if (file == clangConfigFile ||
      std::ranges::count(model.configs, file, &Config::file) != 0)
    throw Error(placeOf(record), "there is a '" + file + "' already");
  return {file, stringField(*record.getValueAsDef("header"), "file"),
          readArguments(record)};
}

OptionMeaning readMeaning(const Record &record) {
  OptionMeaning meaning{.spellings = stringsField(record, "spellings"),
                        .value = stringField(record, "value"),
                        .onlyWith = stringField(record, "onlyWith"),
                        .implies = stringsField(record, "implies"),
                        .repeats = record.getValueAsBit("repeats"),
                        .refusal = stringField(record, "refusal"),
                        .arguments = readArguments(record)};
  if (meaning.spellings.empty())
    throw Error(placeOf(record), "an option needs a name");
  return meaning;
}

} // namespace

void loadConfigs(const RecordReader &reader, Model &model) {
  for (const Record *record : reader.all("Config"))
    model.configs.push_back(readConfig(*record, model));

  // The first meaning that suits counts, so a user's go before ours.
  std::vector<const Record *> meanings = reader.all("NvrtcOption");
  std::ranges::stable_partition(meanings, [](const Record *record) {
    return !placeOf(*record).isBuiltIn();
  });
  for (const Record *record : meanings)
    model.nvrtcOptions.push_back(readMeaning(*record));
}

} // namespace devhdr
