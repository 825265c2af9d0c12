#include "load/Profiles.h"

#include <llvm/ADT/StringExtras.h>

#include <utility>

namespace devhdr {
namespace {

Language readLanguage(const Record &record) {
  return {nameOf(record), stringField(record, "standard"),
          intField(record, "minimum")};
}

void addChoice(const Record &choice, Profile &profile) {
  const Record &macro = *choice.getValueAsDef("macro");
  const std::string value = stringField(choice, "value");
  const std::vector<std::string> allowed = stringsField(macro, "values");
  if (!llvm::is_contained(allowed, value))
    throw Error(profile.place, "'" + nameOf(macro) + "' cannot be '" + value +
                                   "'; it can be " +
                                   llvm::join(allowed, " or "));
  profile.choices[nameOf(macro)] = value;
}

/// `profile` arrives as a copy of the base, if there is one.
Profile readProfile(const Record &record, Profile profile) {
  profile.base = std::exchange(profile.name, nameOf(record));
  profile.description = stringField(record, "description");
  profile.place = placeOf(record);
  if (!record.isValueUnset("triple"))
    profile.triple = stringField(record, "triple");
  if (const Record *language = record.getValueAsOptionalDef("language"))
    profile.language = readLanguage(*language);
  for (const std::string &feature : namesField(record, "features"))
    profile.features.insert(feature);
  for (const std::string &feature : namesField(record, "without"))
    profile.features.erase(feature);
  for (const Record *choice : record.getValueAsListOfDefs("choices"))
    addChoice(*choice, profile);
  llvm::append_range(profile.flags, stringsField(record, "flags"));
  llvm::append_range(profile.optFlags, stringsField(record, "optFlags"));
  return profile;
}

} // namespace

void loadProfiles(const RecordReader &reader, Model &model) {
  for (const Record *record : reader.all("Language"))
    model.languages.push_back(readLanguage(*record));

  llvm::DenseMap<const Record *, size_t> indices;
  for (const Record *record : reader.all("Profile")) {
    const Record *base = record->getValueAsOptionalDef("base");
    if (base != nullptr && !indices.contains(base))
      throw Error(placeOf(*record), "cyclic dependency: '" + nameOf(*record) +
                                        "' extends '" + nameOf(*base) + "'");
    model.profiles.push_back(readProfile(
        *record, base != nullptr ? model.profiles[indices[base]] : Profile{}));
    indices[record] = model.profiles.size() - 1;
  }

  for (const Record *record : reader.all("ClinfoRule"))
    model.clinfoRules.push_back(
        {stringField(*record, "key"), stringField(*record, "value"),
         namesField(*record, "features"), namesField(*record, "macros")});
}

} // namespace devhdr
