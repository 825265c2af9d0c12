#include "load/Features.h"

#include <llvm/ADT/StringSwitch.h>

namespace devhdr {
namespace {

Feature readFeature(RecordReader &reader, const Record &record) {
  if (record.isAnonymous())
    throw Error(placeOf(record), "a feature needs a name: it is its macro");
  // Reports a cycle through `needs` or `coreIn`.
  reader.condition(record);
  const Record *twin = record.getValueAsOptionalDef("sameAs");
  return {nameOf(record),
          stringField(record, "description"),
          placeOf(record),
          llvm::StringSwitch<Owner>(record.getValueAsDef("owner")->getName())
              .Case("FrontEndOwned", Owner::FrontEnd)
              .Case("JointlyOwned", Owner::Joint)
              .Default(Owner::Header),
          namesField(record, "needs"),
          twin != nullptr ? nameOf(*twin) : "",
          intField(*record.getValueAsDef("since"), "minimum"),
          reader.conditionField(record, "requiredIn"),
          reader.conditionField(record, "coreIn"),
          reader.conditionField(record, "knownToClang"),
          reader.conditionField(record, "claimedIn"),
          stringsField(record, "alsoDefines")};
}

/// Each after those that it depends on. The order of definition is not enough,
/// since a user's feature may take the place of one of ours.
void addInOrder(RecordReader &reader, const Record &record,
                llvm::DenseSet<const Record *> &seen, Features &features) {
  if (!seen.insert(&record).second)
    return;
  std::vector<const Record *> leaders = record.getValueAsListOfDefs("needs");
  if (const Record *twin = record.getValueAsOptionalDef("sameAs"))
    leaders.push_back(twin);
  for (const Record *leader : leaders)
    addInOrder(reader, reader.winner(*leader), seen, features);
  features.add(readFeature(reader, record));
}

} // namespace

Features loadFeatures(RecordReader &reader) {
  Features features;
  llvm::DenseSet<const Record *> seen;
  for (const Record *record : reader.all("Feature"))
    addInOrder(reader, reader.winner(*record), seen, features);
  return features;
}

Condition readAvailability(RecordReader &reader, const Record &feature) {
  std::vector<Condition> terms;
  for (const Record *need : feature.getValueAsListOfDefs("needs"))
    terms.push_back(reader.condition(*need));
  terms.push_back(reader.conditionField(feature, "since"));
  terms.push_back(Condition::defined(nameOf(feature)));
  return Condition::all(terms) | reader.conditionField(feature, "coreIn");
}

} // namespace devhdr
