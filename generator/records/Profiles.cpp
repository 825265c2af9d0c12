#include "records/Profiles.h"

#include "support/Names.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include <functional>
#include <utility>

namespace devhdr {
namespace {

Language readLanguage(const Record &record) {
  return {nameOf(record), stringField(record, "standard"),
          intField(record, "minimum"), record.getValueAsBit("isOptional"),
          intField(record, "firstClang")};
}

/// One for each version, since C++ for OpenCL counts as OpenCL C.
std::vector<Language> olderThan(const Language &newest,
                                const std::vector<Language> &all) {
  std::vector<Language> older;
  for (const Language &language : all)
    if (language.version < newest.version &&
        !llvm::is_contained(
            llvm::map_range(older, std::mem_fn(&Language::version)),
            language.version))
      older.push_back(language);
  return older;
}

void readLanguages(const Record &record, const Model &model, Profile &profile) {
  if (const Record *language = record.getValueAsOptionalDef("language")) {
    profile.language = readLanguage(*language);
    profile.otherLanguages = olderThan(profile.language, model.languages);
  }
  if (record.isValueUnset("otherLanguages"))
    return;
  profile.otherLanguages.clear();
  for (const Record *language : record.getValueAsListOfDefs("otherLanguages"))
    profile.otherLanguages.emplace_back(readLanguage(*language)).isOptional =
        false;
}

void readFeatures(const Record &record, const Model &model, Profile &profile) {
  profile.inherited = profile.features;
  profile.addsNeeds |= record.getValueAsBit("addsNeeds");
  std::vector<std::string> listed = namesField(record, "features");
  // An extension that was unknown when the profile was written may be known
  // now.
  for (const std::string &name : stringsField(record, "otherExtensions")) {
    requireIdentifier(name, profile.place);
    if (model.features.contains(name))
      listed.push_back(name);
    else
      profile.otherExtensions.insert(name);
  }
  for (const std::string &feature : listed) {
    profile.features.insert(feature);
    profile.inherited.erase(feature);
    profile.without.erase(feature);
  }
  for (const std::string &feature : namesField(record, "without")) {
    profile.features.erase(feature);
    profile.inherited.erase(feature);
    profile.without.insert(feature);
  }
}

DeviceQuery readQuery(const Record &record) {
  using Type = DeviceQuery::Type;
  const Record *extension = record.getValueAsOptionalDef("extension");
  return {stringField(record, "key"),
          intField(record, "number"),
          llvm::StringSwitch<Type>(record.getValueAsDef("type")->getName())
              .Case("QueryNumber", Type::Number)
              .Case("QueryBoolean", Type::Boolean)
              .Case("QueryVersions", Type::Versions)
              .Case("QueryBits", Type::Bits)
              .Default(Type::Text),
          stringsField(record, "bitNames"),
          record.getValueAsBit("isDecisive"),
          extension != nullptr ? nameOf(*extension) : ""};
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
Profile readProfile(const Record &record, const Model &model, Profile profile) {
  profile.base = std::exchange(profile.name, nameOf(record));
  profile.description = stringField(record, "description");
  profile.place = placeOf(record);
  if (!record.isValueUnset("triple"))
    profile.triple = stringField(record, "triple");
  if (!record.isValueUnset("deviceVersion"))
    profile.version = intField(record, "deviceVersion");
  readLanguages(record, model, profile);
  readFeatures(record, model, profile);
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
        *record, model,
        base != nullptr ? model.profiles[indices[base]] : Profile{}));
    indices[record] = model.profiles.size() - 1;
  }

  for (const Record *record : reader.all("ClinfoRule"))
    model.clinfoRules.push_back(
        {stringField(*record, "key"), stringField(*record, "value"),
         namesField(*record, "features"), namesField(*record, "without"),
         namesField(*record, "macros"),
         stringsField(*record, "architectures")});
  for (const Record *record : reader.all("DeviceQuery"))
    model.deviceQueries.push_back(readQuery(*record));
}

} // namespace devhdr
