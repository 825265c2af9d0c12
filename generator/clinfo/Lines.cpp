#include "clinfo/Formats.h"
#include "clinfo/Lists.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

#include <array>

namespace devhdr::clinfo {
namespace {

using llvm::StringRef;

using Entries = std::span<const Entry>;

enum class Layout : std::uint8_t { Raw, Default, Amd };

constexpr const char *typeKey = "CL_DEVICE_TYPE";
constexpr const char *addressBitsKey = "CL_DEVICE_ADDRESS_BITS";
constexpr const char *profileKey = "CL_DEVICE_PROFILE";
constexpr const char *imageSupportKey = "CL_DEVICE_IMAGE_SUPPORT";

/// What the two formats for people call a property; empty if one lacks it.
struct Label {
  StringRef key;
  StringRef inDefault;
  StringRef inAmd;
};

/// A label stands before those that it starts with. Releases of clinfo spell
/// the word after "Latest" in different ways.
constexpr std::array labels = {
    Label{nameKey, "Device Name", "Name:"},
    Label{typeKey, "Device Type", "Device Type:"},
    Label{"CL_DEVICE_VERSION", "Device Version", "Version:"},
    Label{"CL_DEVICE_OPENCL_C_VERSION", "Device OpenCL C Version",
          "Device OpenCL C version:"},
    Label{languagesKey, "Device OpenCL C all versions", ""},
    Label{featuresKey, "Device OpenCL C features", ""},
    Label{conformanceKey, "Latest", ""},
    Label{profileKey, "Device Profile", "Profile:"},
    Label{addressBitsKey, "Address bits", "Address bits:"},
    Label{imageSupportKey, "Image support", "Image support:"},
    Label{versionedExtensionsKey, "Device Extensions with Version", ""},
    Label{extensionsKey, "Device Extensions", "Extensions:"},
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
  for (size_t i = 1; i < entries.size(); ++i)
    entries[i - 1].next = &entries[i];
  return entries;
}

/// The layout in which most lines are properties.
Layout findLayout(std::span<const Line> lines) {
  return std::ranges::max(
      {Layout::Raw, Layout::Default, Layout::Amd}, {},
      [&](Layout layout) { return findEntries(lines, layout).size(); });
}

std::optional<StringRef> valueOf(Entries device, StringRef key) {
  const auto found = std::ranges::find(device, key, &Entry::key);
  return found == device.end() ? std::nullopt : std::optional(found->value);
}

/// An excerpt may lack a device's first line, so a new tag or a property that
/// comes again starts one too.
bool startsDevice(const Entry &entry, Entries current, Layout layout) {
  const StringRef tag = entry.line->tag;
  const StringRef previousTag = current.back().line->tag;
  return entry.key == (layout == Layout::Amd ? typeKey : nameKey) ||
         (tag.contains('/') && previousTag.contains('/') &&
          tag != previousTag) ||
         (std::ranges::count(labels, entry.key, &Label::key) != 0 &&
          valueOf(current, entry.key));
}

std::vector<Entries> splitDevices(Entries entries, Layout layout) {
  std::vector<Entries> devices;
  for (const Entry &entry : entries)
    if (devices.empty() || startsDevice(entry, devices.back(), layout))
      devices.emplace_back(&entry, 1);
    else
      devices.back() = {devices.back().data(), &entry + 1};
  return devices;
}

/// The default format names the devices again at its end, and people add a
/// summary of their own. Either has too little for an import.
void dropMentions(std::vector<Entries> &devices) {
  const auto isWhole = [](Entries device) {
    return valueOf(device, extensionsKey) && valueOf(device, addressBitsKey) &&
           valueOf(device, profileKey) && valueOf(device, imageSupportKey);
  };
  std::set<std::string> described;
  for (const Entries device : devices)
    if (const auto name = valueOf(device, nameKey); name && isWhole(device))
      described.insert(name->lower());
  const bool hasDetail =
      llvm::any_of(devices, [](Entries device) { return device.size() > 1; });
  std::erase_if(devices, [&](Entries device) {
    const auto name = valueOf(device, nameKey);
    if (!name || isWhole(device))
      return false;
    return (hasDetail && device.size() == 1) ||
           llvm::any_of(described, [&](StringRef whole) {
             return whole.contains_insensitive(*name);
           });
  });
}

std::string rawValue(const Entry &entry, Layout layout,
                     const ListReader &lists) {
  const bool isList =
      llvm::is_contained({extensionsKey, featuresKey, languagesKey}, entry.key);
  // A query that failed.
  if (entry.value.starts_with("<"))
    return entry.value.str();
  if (layout == Layout::Raw)
    return isList ? lists.oneLine(entry) : entry.value.str();

  if (entry.value == "(n/a)")
    return "";
  if (entry.key == extensionsKey)
    return lists.oneLine(entry);
  if (isList)
    return lists.wholeRows(entry);
  if (entry.key == versionedExtensionsKey)
    return ListReader::rows(entry);
  // The byte order follows.
  if (entry.key == addressBitsKey)
    return entry.value.split(',').first.str();
  return llvm::StringSwitch<StringRef>(entry.value)
      .Case("Yes", "CL_TRUE")
      .Case("No", "CL_FALSE")
      .Default(entry.value)
      .str();
}

} // namespace

std::vector<ReportedDevice> readLines(StringRef text, const std::string &file) {
  const std::vector<Line> lines = splitLines(text);
  const Layout layout = findLayout(lines);
  const std::vector<Entry> entries = findEntries(lines, layout);
  const ListReader lists(file, lines);

  std::vector<Entries> descriptions = splitDevices(entries, layout);
  dropMentions(descriptions);
  std::vector<ReportedDevice> devices;
  for (const Entries description : descriptions) {
    ReportedDevice &device = devices.emplace_back();
    device.place = {file, description.front().line->number, 1};
    device.lacksLists = layout == Layout::Amd;
    for (const Entry &entry : description)
      device.properties[entry.key.str()] = rawValue(entry, layout, lists);
  }
  return devices;
}

} // namespace devhdr::clinfo
