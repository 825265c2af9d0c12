#pragma once

#include "model/Model.h"
#include "records/Record.h"
#include "records/TypePattern.h"
#include "support/Memo.h"

#include <llvm/ADT/DenseMap.h>
#include <llvm/ADT/DenseSet.h>
#include <llvm/TableGen/Record.h>

#include <functional>

namespace devhdr {

/// Turns the records that others refer to into model values, each once.
class RecordReader {
public:
  /// Gives the text of the file that a record at some place names.
  using ReadFragment =
      std::function<std::string(const std::string &, const Place &)>;

  RecordReader(const llvm::RecordKeeper &records, ReadFragment readFragment);

  /// The records of a class, in the order of their definition.
  [[nodiscard]] std::vector<const Record *> all(llvm::StringRef name) const;

  /// The user's record that has taken the place of `record`, or else itself.
  [[nodiscard]] const Record &winner(const Record &record) const;

  Condition condition(const Record &record);
  Condition conditionField(const Record &record, llvm::StringRef field);
  TypePatternRef type(const Record &record);
  std::vector<AttributeRef> attributesField(const Record &record,
                                            llvm::StringRef field);
  std::shared_ptr<const Library> library(const Record &record);
  std::vector<Target> targetsField(const Record &record, llvm::StringRef field);
  /// Where one of `targets` is selected.
  Condition anyOf(llvm::ArrayRef<Target> targets);
  /// As `devhdr::targetsUnder`.
  const std::vector<Target> &targetsUnder(const Header &header,
                                          const Condition &condition);
  /// The text of the file that a record at `place` names.
  std::string fragment(const std::string &name, const Place &place);

private:
  template <typename Value, typename Read>
  Value once(llvm::DenseMap<const Record *, Value> &cache, const Record &record,
             Read read);

  Condition readCondition(const Record &record);
  TypePattern readType(const Record &record);
  AttributeRef attribute(const Record &record);
  ScalarRef scalar(const Record &record);
  std::vector<ScalarRef> scalarsField(const Record &record,
                                      llvm::StringRef field);

  const llvm::RecordKeeper &records;
  ReadFragment readFragment;
  /// By class.
  llvm::DenseMap<const Record *, std::vector<const Record *>> derived;
  llvm::DenseSet<std::pair<const void *, const Record *>> beingRead;
  llvm::DenseMap<const Record *, Condition> conditions;
  llvm::DenseMap<const Record *, ScalarRef> scalars;
  llvm::DenseMap<const Record *, TypePatternRef> types;
  llvm::DenseMap<const Record *, AttributeRef> attributes;
  llvm::DenseMap<const Record *, std::shared_ptr<const Library>> libraries;
  /// By the conditions of the targets.
  Memo<std::vector<Condition>, Condition> unions;
  /// By header and condition.
  Memo<std::pair<std::string, Condition>, std::vector<Target>> possibleTargets;
};

} // namespace devhdr
