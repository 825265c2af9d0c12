#include "records/Record.h"

#include "model/Braces.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/TableGen/Error.h>

#include <algorithm>

namespace devhdr {

Place placeOf(const Record &record) {
  const llvm::SMLoc location =
      record.getLoc().empty() ? llvm::SMLoc() : record.getLoc().back();
  const unsigned buffer = llvm::SrcMgr.FindBufferContainingLoc(location);
  if (buffer == 0)
    return {"devhdr"};
  const auto [line, column] = llvm::SrcMgr.getLineAndColumn(location, buffer);
  return {llvm::SrcMgr.getMemoryBuffer(buffer)->getBufferIdentifier().str(),
          line, column};
}

std::string nameOf(const Record &record) { return record.getName().str(); }

std::string stringField(const Record &record, llvm::StringRef field) {
  return record.getValueAsString(field).str();
}

namespace {

int narrow(int64_t value, const Record &record) {
  if (!llvm::isInt<32>(value))
    throw Error(placeOf(record),
                std::to_string(value) + " does not fit in 32 bits");
  return static_cast<int>(value);
}

} // namespace

int intField(const Record &record, llvm::StringRef field) {
  return narrow(record.getValueAsInt(field), record);
}

std::vector<int> intsField(const Record &record, llvm::StringRef field) {
  std::vector<int> list;
  for (const int64_t value : record.getValueAsListOfInts(field))
    list.push_back(narrow(value, record));
  return list;
}

std::vector<std::string> stringsField(const Record &record,
                                      llvm::StringRef field) {
  const std::vector<llvm::StringRef> list =
      record.getValueAsListOfStrings(field);
  return {list.begin(), list.end()};
}

std::vector<std::string> namesField(const Record &record,
                                    llvm::StringRef field) {
  std::vector<std::string> names;
  for (const Record *element : record.getValueAsListOfDefs(field))
    names.push_back(nameOf(*element));
  return names;
}

std::string codeField(const Record &record, llvm::StringRef field) {
  const auto lines =
      llvm::to_vector(llvm::split(record.getValueAsString(field), '\n'));
  size_t indent = llvm::StringRef::npos;
  for (const llvm::StringRef line : llvm::drop_begin(lines))
    indent = std::min(indent, line.find_first_not_of(" \t"));
  std::string text = lines.front().trim().str();
  for (const llvm::StringRef line : llvm::drop_begin(lines))
    text += "\n" + line.substr(indent).rtrim().str();
  return llvm::StringRef(text).trim('\n').str();
}

std::vector<std::string> expandNames(const Record &record, const Place &place) {
  std::vector<std::string> names;
  for (const std::string &pattern : stringsField(record, "names"))
    llvm::append_range(names, expandBraces(pattern, place));
  if (names.empty())
    throw Error(place, "the list of names is empty");
  return names;
}

} // namespace devhdr
