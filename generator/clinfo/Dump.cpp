#include "clinfo/Dump.h"

#include "clinfo/Formats.h"

#include <fmt/core.h>
#include <llvm/ADT/StringExtras.h>

namespace devhdr {

using llvm::StringRef;

Error clinfo::damaged(const Place &place, const std::string &problem) {
  return {place, problem + "; use the whole output of 'clinfo > FILE'"};
}

std::vector<StringRef> clinfo::namesIn(StringRef list) {
  llvm::SmallVector<StringRef> words;
  llvm::SplitString(list, words);
  std::vector<StringRef> names;
  for (const StringRef word : words)
    names.push_back(word.split(':').first);
  return names;
}

bool clinfo::isListText(StringRef text) {
  return llvm::all_of(text, [](char c) {
    return llvm::isAlnum(c) || llvm::isSpace(c) || c == '_' || c == ':';
  });
}

namespace {

using namespace clinfo;

/// Empty if the query is absent or failed, which clinfo shows as `<error>`.
StringRef listAt(const ReportedDevice &device, const char *key) {
  const auto found = device.properties.find(key);
  return found == device.properties.end() || found->second.starts_with('<')
             ? StringRef()
             : found->second;
}

/// Refuses a list that holds something else than names, or ends in half of one.
void requireWholeNames(const ReportedDevice &device, const char *key,
                       const std::set<std::string> &knownNames) {
  const auto refuse = [&](StringRef word) {
    throw damaged(
        device.place,
        fmt::format("'{}' in the {} of this device is not a whole name",
                    word.take_front(80).str(), key));
  };
  const std::vector<StringRef> names = namesIn(listAt(device, key));
  for (const StringRef name : names)
    if (!name.empty() &&
        (!isListText(name) || !name.contains('_') || name.ends_with("_")))
      refuse(name);
  if (names.empty() || names.back().empty())
    return;

  const StringRef last = names.back();
  const std::vector<StringRef> repeated =
      namesIn(listAt(device, versionedExtensionsKey));
  const auto continues = [&](StringRef name) { return name.starts_with(last); };
  if (!knownNames.contains(last.str()) && !llvm::is_contained(repeated, last) &&
      (llvm::any_of(knownNames, continues) ||
       llvm::any_of(repeated, continues)))
    refuse(last);
}

} // namespace

std::vector<ReportedDevice>
parseClinfo(const std::string &text, const std::string &file,
            const std::set<std::string> &knownNames) {
  // Web pages keep columns aligned with no-break spaces.
  llvm::SmallVector<StringRef> pieces;
  StringRef(text).split(pieces, "\u00a0");
  const std::string plain = llvm::join(pieces, " ");
  std::optional<std::vector<ReportedDevice>> json = readJson(plain, file);
  std::vector<ReportedDevice> devices =
      json ? std::move(*json) : readLines(plain, file);

  const auto isNameless = [](const ReportedDevice &device) {
    return !device.properties.contains(nameKey) || device.name().empty();
  };
  const bool noneIsNamed = llvm::all_of(devices, isNameless);
  for (const ReportedDevice &device : devices) {
    if (isNameless(device) &&
        (noneIsNamed || device.properties.contains(extensionsKey)))
      throw damaged(device.place,
                    fmt::format("this device has no {}", nameKey));
    for (const char *key : {extensionsKey, featuresKey})
      requireWholeNames(device, key, knownNames);
  }
  std::erase_if(devices, isNameless);
  if (devices.empty())
    throw Error({file},
                "no device is described here; expected the output of clinfo");
  return devices;
}

} // namespace devhdr
