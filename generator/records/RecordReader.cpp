#include "records/RecordReader.h"

#include "model/Targets.h"
#include "records/Features.h"
#include "support/Names.h"

#include <llvm/Support/Regex.h>

namespace devhdr {

RecordReader::RecordReader(const llvm::RecordKeeper &records,
                           ReadFragment readFragment)
    : records(records), readFragment(std::move(readFragment)) {
  std::vector<std::pair<unsigned, const Record *>> defs;
  for (const auto &[key, record] : records.getDefs())
    defs.emplace_back(record->getID(), record.get());
  llvm::sort(defs);
  for (const auto &[id, record] : defs)
    for (const Record *base : record->getSuperClasses())
      derived[base].push_back(record);
}

std::vector<const Record *> RecordReader::all(llvm::StringRef name) const {
  const auto found = derived.find(records.getClass(name));
  return found == derived.end() ? std::vector<const Record *>() : found->second;
}

const Record &RecordReader::winner(const Record &record) const {
  const Record *named = records.getDef(record.getName());
  const bool isReplaced =
      (record.isSubClassOf("Feature") && named->isSubClassOf("Feature")) ||
      (record.isSubClassOf("Profile") && named->isSubClassOf("Profile"));
  return *(isReplaced ? named : &record);
}

template <typename Value, typename Read>
Value RecordReader::once(llvm::DenseMap<const Record *, Value> &cache,
                         const Record &record, Read read) {
  if (const auto known = cache.find(&record); known != cache.end())
    return known->second;
  if (!beingRead.insert({&cache, &record}).second)
    throw Error(placeOf(record), "cyclic dependency: '" + nameOf(record) +
                                     "' depends on itself");
  Value value = read();
  cache[&record] = value;
  return value;
}

Condition RecordReader::condition(const Record &record) {
  return once(conditions, record, [&] { return readCondition(record); });
}

Condition RecordReader::conditionField(const Record &record,
                                       llvm::StringRef field) {
  return condition(*record.getValueAsDef(field));
}

Condition RecordReader::readCondition(const Record &record) {
  if (record.isSubClassOf("Feature"))
    return &winner(record) == &record ? readAvailability(*this, record)
                                      : condition(winner(record));
  if (record.isSubClassOf("Language"))
    return languageFrom(intField(record, "minimum"));
  if (record.isSubClassOf("Not"))
    return !conditionField(record, "operand");
  if (record.isSubClassOf("Defined")) {
    requireIdentifier(stringField(record, "macro"), placeOf(record));
    return Condition::defined(stringField(record, "macro"));
  }
  if (record.isSubClassOf("AtLeast")) {
    static const llvm::Regex macroOrCall(
        R"(^[A-Za-z_][A-Za-z0-9_]*(\([A-Za-z0-9_:./<>"-]*\))?$)");
    const std::string subject = stringField(record, "subject");
    if (!macroOrCall.match(subject))
      throw Error(placeOf(record),
                  "'" + subject + "' is neither a macro nor a call of one");
    const int minimum = intField(record, "minimum");
    return subject == clangMacro && minimum <= oldestClang
               ? Condition::always()
               : Condition::atLeast(subject, minimum);
  }
  if (record.getValue("operands") == nullptr)
    throw Error(placeOf(record),
                "this condition is of no class in devhdr/conditions.td");

  std::vector<Condition> terms;
  for (const Record *operand : record.getValueAsListOfDefs("operands"))
    terms.push_back(condition(*operand));
  return record.isSubClassOf("And") ? Condition::all(terms)
                                    : Condition::any(terms);
}

ScalarRef RecordReader::scalar(const Record &record) {
  return once(scalars, record, [&] {
    Scalar read{stringField(record, "name"),
                stringField(record, "cName"),
                stringField(record, "irName"),
                stringField(record, "suffix"),
                record.getValueAsBit("hasVectors"),
                record.getValueAsBit("isOpenCL"),
                conditionField(record, "availableIf"),
                conditionField(record, "inTableIf")};
    if (record.isSubClassOf("Deduced")) {
      read.templateParameters = stringField(record, "templateParameters");
      read.instances = scalarsField(record, "instances");
    } else if (!record.isSubClassOf("CxxType")) {
      for (const std::string &spelling : {read.name, read.cName})
        if (!llvm::all_of(llvm::split(spelling, ' '), isIdentifier))
          throw Error(placeOf(record),
                      "bad type: '" + spelling + "' is not a type's name");
    }
    return std::make_shared<const Scalar>(std::move(read));
  });
}

std::vector<ScalarRef> RecordReader::scalarsField(const Record &record,
                                                  llvm::StringRef field) {
  std::vector<ScalarRef> list;
  for (const Record *element : record.getValueAsListOfDefs(field))
    list.push_back(scalar(*element));
  return list;
}

TypePatternRef RecordReader::type(const Record &record) {
  if (record.isSubClassOf("Parameter"))
    return type(*record.getValueAsDef("of"));
  return once(types, record, [&] {
    return std::make_shared<const TypePattern>(readType(record));
  });
}

TypePattern RecordReader::readType(const Record &record) {
  using Kind = TypePattern::Kind;
  if (record.isSubClassOf("Scalar"))
    return {.scalars = {scalar(record)}};
  if (record.isSubClassOf("Generic"))
    return {.kind = Kind::Generic,
            .scalars = scalarsField(record, "elements"),
            .widths = intsField(record, "widths")};
  if (record.isSubClassOf("Reference"))
    return {.kind = Kind::Reference,
            .of = type(*record.getValueAsDef("of")),
            .qualifiers = stringField(record, "qualifiers")};
  if (record.getValue("of") == nullptr)
    throw Error(placeOf(record), "bad type: '" + nameOf(record) +
                                     "' is of no class in devhdr/types.td");

  TypePattern derived{.kind = Kind::SameWidth,
                      .of = type(*record.getValueAsDef("of"))};
  if (record.isSubClassOf("Vector")) {
    derived.kind = Kind::Vector;
    derived.widths = {intField(record, "width")};
  } else if (record.isSubClassOf("Mapped")) {
    derived.kind = Kind::Mapped;
    derived.scalars = scalarsField(record, "from");
    derived.mappedTo = scalarsField(record, "to");
  } else if (record.isSubClassOf("Pointer")) {
    derived.kind = Kind::Pointer;
    derived.qualifiers = stringField(record, "qualifiers");
    for (const Record *space : record.getValueAsListOfDefs("spaces"))
      derived.spaces.push_back(std::make_shared<const AddressSpace>(
          AddressSpace{stringField(*space, "name"),
                       stringField(*space, "cName"), intField(*space, "number"),
                       conditionField(*space, "availableIf"),
                       conditionField(*space, "besideTableIf")}));
  }
  return derived;
}

AttributeRef RecordReader::attribute(const Record &record) {
  return once(attributes, record, [&] {
    return std::make_shared<const Attribute>(
        Attribute{nameOf(record), stringField(record, "spelling"),
                  record.getValueAsBit("standardSyntax"),
                  conditionField(record, "availableIf"),
                  record.getValueAsBit("forbidsReads"),
                  record.getValueAsBit("forbidsWrites")});
  });
}

std::vector<AttributeRef> RecordReader::attributesField(const Record &record,
                                                        llvm::StringRef field) {
  std::vector<AttributeRef> list;
  for (const Record *element : record.getValueAsListOfDefs(field))
    list.push_back(attribute(*element));
  return list;
}

std::shared_ptr<const Library> RecordReader::library(const Record &record) {
  return once(libraries, record, [&] {
    return std::make_shared<const Library>(
        Library{stringField(record, "prefix"), namesField(record, "absentOn"),
                !anyOf(targetsField(record, "absentOn"))});
  });
}

std::vector<Target> RecordReader::targetsField(const Record &record,
                                               llvm::StringRef field) {
  std::vector<Target> targets;
  for (const Record *target : record.getValueAsListOfDefs(field))
    targets.push_back({nameOf(*target), conditionField(*target, "selectedBy")});
  return targets;
}

Condition RecordReader::anyOf(llvm::ArrayRef<Target> targets) {
  std::vector<Condition> conditions;
  for (const Target &target : targets)
    conditions.push_back(target.selectedBy);
  return unions.get(conditions, [&] { return selectingAny(targets); });
}

const std::vector<Target> &
RecordReader::targetsUnder(const Header &header, const Condition &condition) {
  return possibleTargets.get({header.file, condition}, [&] {
    return devhdr::targetsUnder(header, condition);
  });
}

std::string RecordReader::fragment(const std::string &name,
                                   const Place &place) {
  return llvm::StringRef(readFragment(name, place)).trim().str();
}

} // namespace devhdr
