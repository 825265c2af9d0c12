#include "clinfo/Lists.h"

#include "clinfo/Formats.h"

#include <llvm/ADT/StringExtras.h>

namespace devhdr::clinfo {

using llvm::StringRef;

std::optional<StringRef> after(StringRef label, StringRef text) {
  if (label.empty())
    return std::nullopt;
  for (const StringRef word : llvm::split(label, ' ')) {
    if (!text.consume_front_insensitive(word) ||
        (!text.empty() && !llvm::isSpace(text.front())))
      return std::nullopt;
    text = text.ltrim();
  }
  return text;
}

namespace {

/// What people and grep leave in place of lines.
bool isElision(StringRef text) {
  text = text.trim("[]()<> ");
  return text == "--" || text.starts_with("...") || text.starts_with("…") ||
         text.equals_insensitive("snip");
}

/// A row of the default format, `name  0x400000 (1.0.0)`, as `name:0x400000`.
std::optional<std::string> readRow(StringRef text) {
  const size_t end = text.find_last_of(" \t", text.rfind(" ("));
  const StringRef name = text.take_front(end).rtrim();
  const StringRef version = llvm::getToken(text.substr(end)).first;
  if (uint32_t number = 0;
      !text.ends_with(")") || version.getAsInteger(0, number))
    return std::nullopt;
  if (after("OpenCL C", name))
    return "OpenCL C:" + version.str();
  if (name.find_first_of(" \t") != StringRef::npos)
    return std::nullopt;
  return name.str() + ":" + version.str();
}

/// Tells what is left of a row from a driver's message.
bool isBrokenRow(StringRef text) {
  return !readRow(text) &&
         (isElision(text) || text.contains("__") ||
          text.starts_with("OpenCL C") || text.starts_with("0x"));
}

/// Tells more of a one-line list, perhaps from the middle of a name, from a
/// driver's message.
bool continuesList(const Line &line, const Line &list) {
  if (!line.tag.empty() || !isListText(line.text) || line.text.contains(": "))
    return false;
  const auto mayStartName = [](StringRef word) {
    return word.starts_with("cl_") || word.starts_with("__") ||
           StringRef("cles_").starts_with(word.take_front(5));
  };
  const std::vector<StringRef> words = namesIn(line.text);
  if (words.size() == 1)
    return line.number == list.number + 1 || mayStartName(words.front());
  return words.front().starts_with("cl_") ||
         llvm::all_of(llvm::drop_begin(words), mayStartName);
}

} // namespace

ListReader::ListReader(std::string file, std::span<const Line> lines)
    : file(std::move(file)) {
  constexpr size_t enough = 64;
  for (const Line &line : lines)
    maxWidth = std::max(maxWidth, line.width);
  for (const Line &line : lines)
    if (isWidest(line) && widest.size() < enough)
      widest.push_back(line.text);
}

void ListReader::refuse(const Entry &entry, const Line &line,
                        const char *problem) const {
  throw damaged({file, line.number, 1}, entry.key.str() + " " + problem);
}

bool ListReader::isWidest(const Line &line) const {
  // A cut may fall just after a space.
  return line.width + 1 >= maxWidth;
}

bool ListReader::isCutAtTheRight(const Entry &entry) const {
  const std::vector<StringRef> names = namesIn(entry.value);
  if (!isWidest(*entry.line) || names.empty())
    return false;

  if (entry.next != nullptr && entry.next->key == versionedExtensionsKey) {
    const std::string repeated = rows(*entry.next);
    const std::vector<StringRef> all = namesIn(repeated);
    if (all.size() > names.size() &&
        std::equal(names.begin(), names.end(), all.begin()))
      return true;
  }
  // The platform, or a second device, may well have a list of this length.
  const StringRef label =
      entry.line->text.drop_back(entry.value.size()).rtrim();
  return llvm::any_of(widest, [&](StringRef other) {
    return !after(label, other) && !(other.contains_insensitive("platform") &&
                                     other.contains(names.back()));
  });
}

std::string ListReader::oneLine(const Entry &entry) const {
  for (const Line &line : entry.followers)
    if (continuesList(line, *entry.line))
      refuse(entry, line, "is wrapped onto this line");
  if (!entry.line->isFinished)
    refuse(entry, *entry.line,
           "may be cut short, since the file ends without a line break");
  if (isCutAtTheRight(entry))
    refuse(entry, *entry.line, "is cut short at the right");
  return entry.value.str();
}

std::string ListReader::rows(const Entry &entry) {
  std::string list = readRow(entry.value).value_or("");
  for (const Line &line : entry.followers)
    if (const std::optional<std::string> row = readRow(line.text))
      list += (list.empty() ? "" : " ") + *row;
  return list;
}

std::string ListReader::wholeRows(const Entry &entry) const {
  constexpr const char *problem = "is wrapped or cut short here";
  if (isBrokenRow(entry.value))
    refuse(entry, *entry.line, problem);
  for (const Line &line : entry.followers)
    if (isBrokenRow(line.text))
      refuse(entry, line, problem);

  // grep keeps the row with the label, and drops the line after both lists.
  std::string list = rows(entry);
  if (StringRef(list).count(':') == 1 &&
      (entry.next == nullptr || entry.next->key != conformanceKey))
    refuse(entry, *entry.line, "has only its first line");
  return list;
}

} // namespace devhdr::clinfo
