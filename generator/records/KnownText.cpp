#include "records/KnownText.h"

namespace devhdr {

KnownText loadKnownText(const RecordReader &reader) {
  KnownText known;
  for (const Record *record : reader.all("KnownIncludes")) {
    const std::vector<std::string> uses = stringsField(*record, "uses");
    for (const std::string &file : stringsField(*record, "files"))
      llvm::append_range(known.includes[file], uses);
  }
  for (const Record *record : reader.all("KnownMacro"))
    known.macros.push_back(stringField(*record, "definition"));
  for (const Record *record : reader.all("CompilerMacros"))
    for (std::string &name : stringsField(*record, "names"))
      known.compilerMacros.insert(std::move(name));
  return known;
}

} // namespace devhdr
