#pragma once

#include "records/RecordReader.h"

namespace devhdr {

/// Reads what all the signatures of one Wrapper record share.
class WrapperReader {
public:
  WrapperReader(RecordReader &reader, const Record &record, const Item &common,
                Model &model);

  /// Makes `item`, which has its name, the wrapper for one signature.
  void complete(Item &item, const Instance &instance,
                const std::vector<AttributeRef> &attributes) const;

private:
  void readParameters(RecordReader &reader, const Record &record);
  void readLowerings(RecordReader &reader, const Record &record, Model &model);
  [[nodiscard]] std::string withArguments(llvm::StringRef text,
                                          const Item &item,
                                          const Instance &instance) const;

  const Item &common;
  Condition guard;
  Wrapper shared;
};

} // namespace devhdr
