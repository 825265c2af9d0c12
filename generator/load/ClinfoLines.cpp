#include "load/ClinfoFormats.h"

#include <fmt/core.h>
#include <llvm/ADT/StringExtras.h>

#include <array>
#include <span>

namespace devhdr::clinfo {
namespace {

using llvm::StringRef;

enum class Layout : std::uint8_t { Raw, Default, Amd };

/// What the two formats for people call a property; empty if one lacks it.
struct Label {
  const char *key;
  StringRef inDefault;
  StringRef inAmd;
};

/// A label stands before those that it starts with.
constexpr std::array labels = {
    Label{nameKey, "Device Name", "Name:"},
    Label{"CL_DEVICE_TYPE", "Device Type", "Device Type:"},
    Label{"CL_DEVICE_VERSION", "Device Version", "Version:"},
    Label{"CL_DEVICE_OPENCL_C_VERSION", "Device OpenCL C Version",
          "Device OpenCL C version:"},
    Label{languagesKey, "Device OpenCL C all versions", ""},
    Label{featuresKey, "Device OpenCL C features", ""},
    Label{"CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED", "Latest", ""},
    Label{"CL_DEVICE_PROFILE", "Device Profile", "Profile:"},
    Label{"CL_DEVICE_ADDRESS_BITS", "Address bits", "Address bits:"},
    Label{"CL_DEVICE_ENDIAN_LITTLE", "", "Device endianess:"},
    Label{"CL_DEVICE_IMAGE_SUPPORT", "Image support", "Image support:"},
    Label{versionedExtensionsKey, "Device Extensions with Version", ""},
    Label{extensionsKey, "Device Extensions", "Extensions:"},
};

struct Line {
  unsigned number = 0;
  /// Up to its last visible character.
  size_t width = 0;
  /// The `[PLATFORM/N]` before it, if any.
  StringRef tag{};
  /// What follows the tag, and any indentation or quotation marks of a mail.
  StringRef text{};
  bool isFinished = false;
};

std::vector<Line> splitLines(StringRef text) {
  std::vector<Line> lines;
  unsigned number = 0;
  for (const StringRef whole : llvm::split(text, '\n')) {
    Line line{.number = ++number,
              .width = whole.rtrim().size(),
              .text = whole.ltrim(" \t>").rtrim(),
              .isFinished = whole.end() != text.end()};
    if (const auto [tag, rest] = line.text.split(']');
        tag.starts_with("[") && !rest.empty()) {
      line.tag = tag;
      line.text = rest.ltrim();
    }
    if (!line.text.empty())
      lines.push_back(line);
  }
  return lines;
}

/// What follows the words of `label`, however they are spaced.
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

/// A property's line, and those that follow it before the next one's.
struct Entry {
  StringRef key;
  StringRef value;
  const Line *line;
  std::span<const Line> followers{};
};

std::optional<Entry> recognise(const Line &line, Layout layout) {
  if (layout == Layout::Raw) {
    const auto [key, value] = llvm::getToken(line.text);
    if (key.starts_with("CL_DEVICE_"))
      return Entry{key, value.trim(), &line};
    return std::nullopt;
  }
  for (const Label &label : labels)
    if (const auto value = after(
            layout == Layout::Amd ? label.inAmd : label.inDefault, line.text))
      return Entry{label.key, *value, &line};
  return std::nullopt;
}

std::vector<Entry> findEntries(std::span<const Line> lines, Layout layout) {
  std::vector<Entry> entries;
  for (const Line &line : lines)
    if (const std::optional<Entry> entry = recognise(line, layout))
      entries.push_back(*entry);
    else if (!entries.empty())
      entries.back().followers = {entries.back().line + 1, &line + 1};
  return entries;
}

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

class LineReader {
public:
  LineReader(StringRef text, const std::string &file)
      : file(file), lines(splitLines(text)) {
    for (const Layout candidate : {Layout::Raw, Layout::Default, Layout::Amd})
      if (std::vector<Entry> found = findEntries(lines, candidate);
          found.size() > entries.size()) {
        entries = std::move(found);
        layout = candidate;
      }
    findWidest();
  }

  std::vector<ReportedDevice> read() {
    std::vector<ReportedDevice> devices;
    const StringRef first = layout == Layout::Amd ? "CL_DEVICE_TYPE" : nameKey;
    for (const Entry &entry : entries) {
      // An excerpt may lack a device's first line.
      const bool isSecond =
          !devices.empty() &&
          devices.back().properties.contains(entry.key.str()) &&
          llvm::is_contained(llvm::map_range(labels,
                                             [](const Label &label) {
                                               return StringRef(label.key);
                                             }),
                             entry.key);
      if (devices.empty() || entry.key == first || isSecond ||
          isOtherTag(entry.line->tag))
        devices.push_back({placeOf(*entry.line), {}});
      tag = entry.line->tag;
      store(entry, devices.back().properties);
    }
    // The default format names the devices again at its end.
    const auto isMention = [](const ReportedDevice &device) {
      return device.properties.size() == 1 &&
             device.properties.contains(nameKey);
    };
    if (!llvm::all_of(devices, isMention))
      std::erase_if(devices, isMention);
    return devices;
  }

private:
  [[nodiscard]] Place placeOf(const Line &line) const {
    return {file, line.number, 1};
  }

  [[nodiscard]] bool isOtherTag(StringRef next) const {
    return tag.contains('/') && next.contains('/') && tag != next;
  }

  [[noreturn]] void refuse(const Entry &entry, const Line &line,
                           const char *problem) const {
    throw damaged(placeOf(line),
                  fmt::format("{} {}", entry.key.str(), problem));
  }

  [[nodiscard]] const Entry *next(const Entry &entry) const {
    return &entry == &entries.back() ? nullptr : &entry + 1;
  }

  void store(const Entry &entry,
             std::map<std::string, std::string> &properties) const {
    std::string &value = properties[entry.key.str()];
    const bool isNeededList = llvm::is_contained(
        {extensionsKey, featuresKey, languagesKey}, entry.key);
    if (entry.value.starts_with("<") ||
        (layout == Layout::Raw && !isNeededList)) {
      value = entry.value;
    } else if (entry.value == "(n/a)") {
      value = "";
    } else if (isNeededList &&
               (layout == Layout::Raw || entry.key == extensionsKey)) {
      requireUnwrapped(entry);
      requireUncut(entry);
      value = entry.value;
    } else if (isNeededList || entry.key == versionedExtensionsKey) {
      value = readRows(entry, isNeededList);
    } else if (entry.value == "Yes" || entry.value == "Little") {
      value = "CL_TRUE";
    } else if (entry.value == "No" || entry.value == "Big") {
      value = "CL_FALSE";
    } else if (const auto [bits, order] = entry.value.split(", ");
               order.ends_with("-Endian")) {
      value = bits;
      properties["CL_DEVICE_ENDIAN_LITTLE"] =
          order.starts_with("Little") ? "CL_TRUE" : "CL_FALSE";
    } else {
      value = entry.value;
    }
  }

  [[nodiscard]] std::string readRows(const Entry &entry,
                                     bool mustBeWhole) const {
    std::vector<std::string> rows;
    const auto add = [&](const Line &line, StringRef text) {
      if (const std::optional<std::string> row = readRow(text))
        rows.push_back(*row);
      else if (mustBeWhole &&
               (isElision(text) || text.contains("__") ||
                text.starts_with("OpenCL C") || text.starts_with("0x")))
        refuse(entry, line, "is wrapped or cut short here");
    };
    add(*entry.line, entry.value);
    for (const Line &line : entry.followers)
      add(line, line.text);
    // grep keeps the row with the label, and drops what follows the lists.
    if (mustBeWhole && rows.size() == 1 &&
        (entry.key == languagesKey || next(entry) == nullptr ||
         !next(entry)->line->text.starts_with("Latest")))
      refuse(entry, *entry.line, "has only its first line");
    return llvm::join(rows, " ");
  }

  /// A driver's message may follow the list, but more of the list may not.
  void requireUnwrapped(const Entry &entry) const {
    for (const Line &line : entry.followers) {
      const bool isAdjacent = line.number == entry.line->number + 1;
      const std::vector<StringRef> words = namesIn(line.text);
      const auto mayStartName = [](StringRef word) {
        return word.starts_with("cl_") || word.starts_with("__") ||
               StringRef("cles_").starts_with(word.take_front(5));
      };
      if (line.tag.empty() && isListText(line.text) &&
          !line.text.contains(": ") &&
          (words.size() == 1
               ? isAdjacent || mayStartName(words.front())
               : llvm::all_of(llvm::drop_begin(words), mayStartName) ||
                     words.front().starts_with("cl_")))
        refuse(entry, line, "is wrapped onto this line");
    }
  }

  /// A terminal or pager cuts lines at one width, so the widest are suspect.
  void findWidest() {
    constexpr size_t enough = 64;
    for (const Line &line : lines)
      maxWidth = std::max(maxWidth, line.width);
    for (const Line &line : lines)
      if (isWidest(line) && widest.size() < enough)
        widest.push_back(line.text);
  }

  /// A cut may fall just after a space.
  [[nodiscard]] bool isWidest(const Line &line) const {
    return line.width + 1 >= maxWidth;
  }

  void requireUncut(const Entry &entry) const {
    const Line &line = *entry.line;
    if (!line.isFinished)
      refuse(entry, line,
             "may be cut short: the file ends without a line break");
    const std::vector<StringRef> names = namesIn(entry.value);
    if (!isWidest(line))
      return;

    // The platform, or a second device, may well have a list of this length.
    const StringRef label = line.text.drop_back(entry.value.size()).rtrim();
    bool isCut = llvm::any_of(widest, [&](StringRef other) {
      return !after(label, other) &&
             !(other.contains_insensitive("platform") && !names.empty() &&
               other.contains(names.back()));
    });
    if (const Entry *again = next(entry);
        layout == Layout::Default && again != nullptr &&
        again->key == versionedExtensionsKey) {
      const std::string rows = readRows(*again, false);
      const std::vector<StringRef> all = namesIn(rows);
      isCut |= all.size() > names.size() &&
               std::equal(names.begin(), names.end(), all.begin());
    }
    if (isCut)
      refuse(entry, line, "is cut short at the right");
  }

  const std::string &file;
  std::vector<Line> lines;
  Layout layout = Layout::Raw;
  std::vector<Entry> entries;
  StringRef tag;
  size_t maxWidth = 0;
  std::vector<StringRef> widest;
};

} // namespace

std::vector<ReportedDevice> readLines(StringRef text, const std::string &file) {
  return LineReader(text, file).read();
}

} // namespace devhdr::clinfo
