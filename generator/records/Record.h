// The fields of one record as plain values.
#pragma once

#include "support/Error.h"

#include <llvm/TableGen/Record.h>

#include <string>
#include <vector>

namespace devhdr {

using llvm::Record;

/// Where the user wrote `record`: for one from a multiclass, at the `defm`.
Place placeOf(const Record &record);

std::string nameOf(const Record &record);
std::string stringField(const Record &record, llvm::StringRef field);
int intField(const Record &record, llvm::StringRef field);
std::vector<int> intsField(const Record &record, llvm::StringRef field);
std::vector<std::string> stringsField(const Record &record,
                                      llvm::StringRef field);
/// The names of the records in a list.
std::vector<std::string> namesField(const Record &record,
                                    llvm::StringRef field);

/// A `[{ ... }]` field without its common indentation and blank margins.
std::string codeField(const Record &record, llvm::StringRef field);

/// The `names` field with its braces expanded.
std::vector<std::string> expandNames(const Record &record, const Place &place);

} // namespace devhdr
