#pragma once

#include "records/RecordReader.h"

namespace devhdr {

/// What `$Name` stands for in an item's text: its field `textArguments`.
class TextArguments {
public:
  TextArguments(const Record &item, Place place);

  /// These and a lowering's own.
  [[nodiscard]] TextArguments with(const Record &lowering) const;

  /// A `$` before anything but a capital is left for a lowering to resolve.
  [[nodiscard]] std::string applyTo(std::string text) const;

private:
  void read(const Record &record);

  Place place;
  /// A name comes before those that it starts with.
  std::map<std::string, std::string, std::greater<>> values;
};

} // namespace devhdr
