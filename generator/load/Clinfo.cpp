#include "load/Clinfo.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/YAMLParser.h>

namespace devhdr {
namespace {

using llvm::StringRef;
namespace yaml = llvm::yaml;

constexpr int maxDepth = 32;
constexpr llvm::StringLiteral firstProperty = "CL_DEVICE_NAME";

/// clinfo repeats a key for each language version, and LLVM's JSON parser keeps
/// only the last. JSON is YAML, whose parser keeps them all and has places.
class JsonReader {
public:
  JsonReader(StringRef text, const std::string &file) : file(file) {
    sources.setDiagHandler(
        [](const llvm::SMDiagnostic &diagnostic, void *self) {
          static_cast<JsonReader *>(self)->problems.push_back(diagnostic);
        },
        this);
    yaml::Stream stream(text, sources);
    findDevices(stream.begin()->getRoot(), 0);
    if (!problems.empty())
      throw Error(placeOf(problems.front().getLoc()),
                  "the JSON is broken or cut short: " +
                      problems.front().getMessage().str());
  }

  std::vector<ReportedDevice> devices;

private:
  [[nodiscard]] Place placeOf(llvm::SMLoc location) const {
    const auto [line, column] = sources.getLineAndColumn(location, 1);
    return {file, line, column};
  }

  /// Calls `visit` with the key, empty in a list, and value of each child.
  template <typename Visitor>
  void forEachChild(yaml::Node *node, int depth, Visitor visit) {
    if (node != nullptr && depth > maxDepth)
      throw Error(placeOf(node->getSourceRange().Start),
                  "the JSON is nested deeper than the limit of " +
                      std::to_string(maxDepth));
    if (auto *list = llvm::dyn_cast_if_present<yaml::SequenceNode>(node))
      for (yaml::Node &element : *list)
        visit("", &element);
    if (auto *object = llvm::dyn_cast_if_present<yaml::MappingNode>(node))
      for (yaml::KeyValueNode &entry : *object) {
        const std::string key = flatten(entry.getKey(), depth + 1);
        visit(key, entry.getValue());
      }
  }

  /// Writes a value much as `clinfo --raw` does: words, and `name:version`.
  std::string flatten(yaml::Node *node, int depth) {
    if (auto *scalar = llvm::dyn_cast_if_present<yaml::ScalarNode>(node)) {
      llvm::SmallString<64> storage;
      const StringRef value = scalar->getValue(storage);
      return value == "true" ? "CL_TRUE" : value.str();
    }
    std::string words;
    forEachChild(node, depth, [&](const std::string &key, yaml::Node *value) {
      words += (words.empty() ? "" : " ") + (key.empty() ? "" : key + ":");
      words += flatten(value, depth + 1);
    });
    return words;
  }

  void findDevices(yaml::Node *node, int depth) {
    ReportedDevice device;
    forEachChild(node, depth, [&](const std::string &key, yaml::Node *value) {
      if (!key.starts_with("CL_DEVICE_"))
        findDevices(value, depth + 1);
      else
        device.properties[key] = flatten(value, depth + 1);
    });
    if (device.properties.contains(firstProperty.str())) {
      device.place = placeOf(node->getSourceRange().Start);
      devices.push_back(std::move(device));
    }
  }

  const std::string &file;
  llvm::SourceMgr sources;
  std::vector<llvm::SMDiagnostic> problems;
};

/// Each line is `[PLATFORM/N]  KEY  value`.
std::vector<ReportedDevice> parseRaw(StringRef text, const std::string &file) {
  std::vector<ReportedDevice> devices;
  unsigned number = 0;
  for (StringRef line : llvm::split(text, '\n')) {
    ++number;
    const bool isUnfinished = line.end() == text.end();
    line = line.trim();
    if (line.starts_with("["))
      line = line.split(']').second;
    const auto [key, value] = llvm::getToken(line);
    if (key == firstProperty)
      devices.push_back({{file, number, 1}, {}});
    if (isUnfinished && key == "CL_DEVICE_EXTENSIONS")
      throw Error({file, number, 1}, "the dump ends inside this line, so it "
                                     "may be cut short");
    if (!devices.empty() && key.starts_with("CL_DEVICE_"))
      devices.back().properties[key.str()] = value.trim().str();
  }
  return devices;
}

} // namespace

std::vector<ReportedDevice> parseClinfo(const std::string &text,
                                        const std::string &file) {
  const StringRef start = StringRef(text).ltrim();
  std::vector<ReportedDevice> devices = start.starts_with("{")
                                            ? JsonReader(text, file).devices
                                            : parseRaw(text, file);
  if (devices.empty())
    throw Error({file}, "no device is described here; expected the output of "
                        "'clinfo --json' or 'clinfo --raw'");
  return devices;
}

} // namespace devhdr
