#include "records/Features.h"

#include "support/Names.h"

#include <llvm/ADT/StringSwitch.h>

namespace devhdr {
namespace {

Condition readNeeds(RecordReader &reader, const Record &feature) {
  std::vector<Condition> terms;
  for (const Record *need : feature.getValueAsListOfDefs("needs"))
    terms.push_back(reader.condition(*need));
  return Condition::all(terms);
}

/// Guards that repeated every need would grow with the square of a chain.
bool isTooLongForGuards(const Condition &needs) {
  constexpr size_t maxMacros = 8;
  std::set<std::string> macros;
  needs.collectSubjects(macros);
  return macros.size() > maxMacros;
}

Feature readFeature(RecordReader &reader, const Record &record) {
  if (record.isAnonymous())
    throw Error(placeOf(record), "a feature needs a name: it is its macro");
  // Reports a cycle through `needs` or `coreIn`.
  reader.condition(record);
  const Record *twin = record.getValueAsOptionalDef("sameAs");
  const Condition needs = readNeeds(reader, record);
  return {.name = nameOf(record),
          .description = stringField(record, "description"),
          .place = placeOf(record),
          .owner = llvm::StringSwitch<Owner>(
                       record.getValueAsDef("owner")->getName())
                       .Case("FrontEndOwned", Owner::FrontEnd)
                       .Case("JointlyOwned", Owner::Joint)
                       .Default(Owner::Header),
          .needs = namesField(record, "needs"),
          .sameAs = twin != nullptr ? nameOf(*twin) : "",
          .since = intField(*record.getValueAsDef("since"), "minimum"),
          .requiredIn = reader.conditionField(record, "requiredIn"),
          .coreIn = reader.conditionField(record, "coreIn"),
          .impliedBy = reader.conditionField(record, "impliedBy"),
          .macroOnlyIn = reader.conditionField(record, "macroOnlyIn"),
          .knownToClang = reader.conditionField(record, "knownToClang"),
          .claimedIn = reader.conditionField(record, "claimedIn"),
          .alsoDefines = stringsField(record, "alsoDefines"),
          .isExtension = record.isSubClassOf("Extension"),
          .isAlwaysPredefined = record.getValueAsBit("isAlwaysPredefined"),
          .enforcedNeeds = isTooLongForGuards(needs) ? needs : Condition(),
          .typesExistIf = reader.conditionField(record, "typesExistIf")};
}

/// Adds each feature after those that it needs, and twins side by side. The
/// order of definition is not enough, since a user's feature may take the place
/// of one of ours.
class FeatureSorter {
public:
  explicit FeatureSorter(RecordReader &reader) : reader(reader) {
    const std::vector<const Record *> records = reader.all("Feature");
    for (const Record *record : records)
      if (const Record *first = firstTwin(reader.winner(*record)))
        secondTwins.try_emplace(first, &reader.winner(*record));
    for (const Record *record : records)
      add(reader.winner(*record));
  }

  Features features;

private:
  const Record *firstTwin(const Record &record) {
    const Record *twin = record.getValueAsOptionalDef("sameAs");
    return twin != nullptr ? &reader.winner(*twin) : nullptr;
  }

  void addNeeds(const Record &record) {
    for (const Record *need : record.getValueAsListOfDefs("needs"))
      add(reader.winner(*need));
  }

  void add(const Record &record) {
    if (const Record *first = firstTwin(record);
        first != nullptr && first != &record && !seen.contains(&record) &&
        firstTwin(*first) == nullptr)
      add(*first);
    if (!seen.insert(&record).second)
      return;
    const Record *second = secondTwins.lookup(&record);
    addNeeds(record);
    if (second != nullptr)
      addNeeds(*second);
    features.add(readFeature(reader, record));
    if (second != nullptr)
      add(*second);
  }

  RecordReader &reader;
  llvm::DenseMap<const Record *, const Record *> secondTwins;
  llvm::DenseSet<const Record *> seen;
};

} // namespace

Features loadFeatures(RecordReader &reader) {
  return FeatureSorter(reader).features;
}

std::set<std::string> loadExtensionsLeftOut(const RecordReader &reader) {
  std::set<std::string> names;
  for (const Record *record : reader.all("LeftOutOfHeaders")) {
    const Place place = placeOf(*record);
    for (std::string &name : expandNames(*record, place)) {
      requireIdentifier(name, place);
      names.insert(std::move(name));
    }
  }
  return names;
}

Condition readAvailability(RecordReader &reader, const Record &feature) {
  const Condition needs = readNeeds(reader, feature);
  const Condition isOn =
      feature.getValueAsBit("isAlwaysPredefined")
          ? !Condition::defined(overridePrefix + nameOf(feature))
          : Condition::defined(nameOf(feature));
  return Condition::all({isTooLongForGuards(needs) ? Condition() : needs,
                         reader.conditionField(feature, "since"), isOn}) |
         reader.conditionField(feature, "coreIn");
}

} // namespace devhdr
