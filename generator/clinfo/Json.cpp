#include "clinfo/Formats.h"

#include "input/Text.h"

#include <fmt/core.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Support/YAMLParser.h>

#include <span>

namespace devhdr::clinfo {
namespace {

using llvm::StringRef;
namespace yaml = llvm::yaml;

constexpr int maxDepth = 32;

/// The first brace before one of clinfo's keys, or else one that opens `text`.
size_t findStart(StringRef text) {
  for (size_t at = text.find('{'); at != StringRef::npos;
       at = text.find('{', at + 1))
    for (const char *key :
         {"\"platforms\"", "\"devices\"", "\"online\"", "\"CL_"})
      if (text.substr(at + 1).ltrim().starts_with(key))
        return at;
  return text.ltrim().starts_with("{") && !text.contains(nameKey)
             ? text.find('{')
             : StringRef::npos;
}

/// clinfo repeats a key for each language version, and LLVM's JSON parser keeps
/// only the last. JSON is YAML, whose parser keeps them all and has places.
class JsonReader {
public:
  JsonReader(std::string whole, size_t start, const std::string &file)
      : text(std::move(whole)), file(file) {
    sources.setDiagHandler(
        [](const llvm::SMDiagnostic &diagnostic, void *self) {
          static_cast<JsonReader *>(self)->problems.push_back(diagnostic);
        },
        this);
    text.resize(findEnd(start));
    // Lines and columns stay as they were.
    for (char &c : std::span(text).first(start))
      c = c == '\n' ? c : ' ';
    yaml::Stream stream(text, sources);
    findDevices(stream.begin()->getRoot());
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

  [[nodiscard]] Place placeAt(size_t offset) const {
    return devhdr::placeAt(file, text, offset);
  }

  /// Finds the closing brace. On the way it refuses what YAML would take but
  /// misread, and blanks the lines that drivers print between two values.
  size_t findEnd(size_t start) {
    int depth = 0;
    char previous = 0;
    for (size_t at = start; at < text.size(); ++at) {
      const char c = text[at];
      if (c == '"')
        at = findClosingQuote(at);
      else if (StringRef(text).substr(at).starts_with("..."))
        throw damaged(placeAt(at), "a part of the JSON was left out here");
      else if (llvm::isAlpha(c) && StringRef("[{,}]").contains(previous) &&
               blankChatter(at))
        continue;
      depth += c == '{' || c == '[' ? 1 : 0;
      depth -= c == '}' || c == ']' ? 1 : 0;
      if (depth == 0)
        return at + 1;
      if (depth > maxDepth)
        throw Error(
            placeAt(at),
            fmt::format("the JSON is nested deeper than the limit of {}",
                        maxDepth));
      previous = llvm::isSpace(c) ? previous : c;
    }
    throw damaged(placeAt(text.size()), "the JSON is broken or cut short");
  }

  [[nodiscard]] size_t findClosingQuote(size_t at) const {
    for (++at; at < text.size() && text[at] != '"'; ++at) {
      at += text[at] == '\\' ? 1 : 0;
      if (text[at] == '\n')
        throw damaged(placeAt(at), "the JSON is wrapped or cut short here");
    }
    return at;
  }

  bool blankChatter(size_t at) {
    const size_t end = text.find_first_of("\"{}\n", at);
    if (end == std::string::npos || text[end] != '\n' ||
        !StringRef(text).slice(at, end).trim().contains(' '))
      return false;
    text.replace(at, end - at, end - at, ' ');
    return true;
  }

  /// Calls `visit` with the key, empty in a list, and value of each child.
  template <typename Visitor>
  void forEachChild(yaml::Node *node, Visitor visit) {
    if (auto *list = llvm::dyn_cast_if_present<yaml::SequenceNode>(node))
      for (yaml::Node &element : *list)
        visit("", &element);
    if (auto *object = llvm::dyn_cast_if_present<yaml::MappingNode>(node))
      for (yaml::KeyValueNode &entry : *object) {
        const std::string key = flatten(entry.getKey());
        visit(key, entry.getValue());
      }
  }

  /// Writes a value as `clinfo --raw` does.
  std::string flatten(yaml::Node *node) {
    if (auto *scalar = llvm::dyn_cast_if_present<yaml::ScalarNode>(node)) {
      llvm::SmallString<64> storage;
      const StringRef value = scalar->getValue(storage).trim();
      if (value == "true" || value == "false")
        return "CL_" + value.upper();
      if (llvm::json::isUTF8(value))
        return value.str();
      // YAML decodes each half of a surrogate pair alone.
      return llvm::expectedToOptional(
                 llvm::json::parse<std::string>(scalar->getRawValue()))
          .value_or(llvm::json::fixUTF8(value));
    }
    // A version or a bit field comes both as a "raw" number and spelled out.
    std::optional<uint64_t> raw;
    bool isVersion = false;
    std::vector<std::string> words;
    std::vector<std::string> values;
    forEachChild(node, [&](const std::string &key, yaml::Node *child) {
      const std::string value = flatten(child);
      isVersion |= key == "version";
      if (uint64_t number = 0;
          key == "raw" && llvm::to_integer(value, number)) {
        raw = number;
        return;
      }
      values.push_back(value);
      words.push_back(key.empty() ? value : key + ":" + value);
    });
    if (raw && isVersion)
      return fmt::format("{:#x}", *raw);
    return llvm::join(raw ? values : words, " ");
  }

  void findDevices(yaml::Node *node) {
    ReportedDevice device;
    forEachChild(node, [&](const std::string &key, yaml::Node *value) {
      if (!key.starts_with("CL_DEVICE_"))
        findDevices(value);
      else if (std::string words = flatten(value); words != "null")
        device.properties[key] = std::move(words);
    });
    if (device.properties.empty())
      return;
    device.place = placeOf(node->getSourceRange().Start);
    requireNewestLanguage(device);
    devices.push_back(std::move(device));
  }

  /// Tools such as jq keep only the last value of a repeated key.
  static void requireNewestLanguage(const ReportedDevice &device) {
    constexpr uint64_t firstWithThisQuery = 0xc00000;
    const auto found = device.properties.find(languagesKey);
    if (uint64_t only = 0;
        found != device.properties.end() &&
        llvm::to_integer(StringRef(found->second).split(':').second, only) &&
        only < firstWithThisQuery)
      throw damaged(
          device.place,
          fmt::format(
              "a tool that rewrote the JSON kept only one of this device's {}",
              languagesKey));
  }

  std::string text;
  const std::string &file;
  llvm::SourceMgr sources;
  std::vector<llvm::SMDiagnostic> problems;
};

} // namespace

std::optional<std::vector<ReportedDevice>> readJson(const std::string &text,
                                                    const std::string &file) {
  const size_t start = findStart(text);
  if (start == StringRef::npos)
    return std::nullopt;
  return JsonReader(text, start, file).devices;
}

} // namespace devhdr::clinfo
