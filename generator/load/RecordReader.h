#pragma once

#include "model/Model.h"
#include "model/TypePattern.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/TableGen/Record.h>

namespace devhdr {

using llvm::Record;

/// Where the user wrote `record`: for one from a multiclass, at the `defm`.
Place placeOf(const Record &record);

std::string nameOf(const Record &record);
std::string stringField(const Record &record, llvm::StringRef field);
int intField(const Record &record, llvm::StringRef field);
std::vector<std::string> stringsField(const Record &record,
                                      llvm::StringRef field);
/// The names of the records in a list.
std::vector<std::string> namesField(const Record &record,
                                    llvm::StringRef field);

/// Turns the records that others refer to into model values, each once.
class RecordReader {
public:
  explicit RecordReader(const llvm::RecordKeeper &records) : records(records) {}

  /// The records of a class, in the order of their definition.
  [[nodiscard]] std::vector<const Record *> all(llvm::StringRef name) const;

  /// The user's record that has taken the place of `record`, or else itself.
  [[nodiscard]] const Record &winner(const Record &record) const {
    return *records.getDef(record.getName());
  }

  Condition condition(const Record &record);
  Condition conditionField(const Record &record, llvm::StringRef field);
  TypePatternRef type(const Record &record);
  AttributeRef attribute(const Record &record);

private:
  template <typename Value, typename Read>
  Value once(llvm::DenseMap<const Record *, Value> &cache, const Record &record,
             Read read);

  Condition readCondition(const Record &record);
  TypePattern readType(const Record &record);
  ScalarRef scalar(const Record &record);
  std::vector<ScalarRef> scalarsField(const Record &record,
                                      llvm::StringRef field);

  const llvm::RecordKeeper &records;
  llvm::DenseSet<std::pair<const void *, const Record *>> beingRead;
  llvm::DenseMap<const Record *, Condition> conditions;
  llvm::DenseMap<const Record *, ScalarRef> scalars;
  llvm::DenseMap<const Record *, TypePatternRef> types;
  llvm::DenseMap<const Record *, AttributeRef> attributes;
};

} // namespace devhdr
