#include "index/File.h"

#include "Version.h"

#include <array>
#include <bit>

namespace devhdr {
namespace {

constexpr std::string_view anyVersion = "devhdr index ";
/// The last number changes with the layout, for builds between releases.
constexpr std::string_view firstLine = "devhdr index " DEVHDR_VERSION " 3\n";
constexpr std::string_view sourceStart = "// An index that devhdr wrote.";
constexpr size_t checksumSize = 8;

/// Each step can be undone, so a change to any one word changes the result.
std::string checksum(std::string_view bytes) {
  uint64_t hash = bytes.size();
  const auto add = [&](uint64_t word) {
    hash = std::rotl((hash ^ word) * 0x9e3779b97f4a7c15, 29);
  };
  const Numbers words(bytes);
  size_t at = 0;
  for (; at + 2 <= words.size(); at += 2)
    add(words[at] | uint64_t{words[at + 1]} << 32);
  for (const unsigned char byte : bytes.substr(at * 4))
    add(byte);
  return Numbers::pack(std::array{static_cast<uint32_t>(hash),
                                  static_cast<uint32_t>(hash >> 32)});
}

} // namespace

std::string writeIndexFile(std::string_view index) {
  return std::string(firstLine) + checksum(index) += index;
}

std::string writeIndexSource(std::string_view indexFile) {
  // A compiler would take many seconds over these bytes as an array of numbers.
  std::string text = std::string(sourceStart) + R"(
#include <string_view>

namespace devhdr {
static const char builtInBytes[] =
")";
  constexpr size_t bytesInLine = 2048;
  for (size_t at = 0; at < indexFile.size(); ++at) {
    const auto byte = static_cast<unsigned char>(indexFile[at]);
    if (at % bytesInLine == bytesInLine - 1)
      text += "\"\n\"";
    if (byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\' &&
        byte != '?') {
      text += indexFile[at];
      continue;
    }
    // An octal escape takes up to three digits.
    const bool digitFollows =
        indexFile.substr(at + 1, 1).find_first_of("01234567") == 0;
    text += '\\';
    for (const int shift : {6, 3, 0})
      if (byte >> shift != 0 || shift == 0 || digitFollows)
        text += static_cast<char>('0' + ((byte >> shift) & 7));
  }
  return text + R"(";
std::string_view builtInIndexFile() {
  return {builtInBytes, sizeof builtInBytes - 1};
}
} // namespace devhdr
)";
}

bool isIndexFile(std::string_view bytes) {
  return bytes.starts_with(anyVersion) || bytes.starts_with(sourceStart);
}

Index readIndexFile(std::string_view bytes, const std::string &path) {
  const auto refuse = [&](const std::string &problem) {
    return Error({path},
                 problem + "; write one with 'devhdr generate --index'");
  };
  if (!bytes.starts_with(anyVersion))
    throw refuse("this is not an index");
  if (!bytes.starts_with(firstLine.substr(0, firstLine.size() - 1)))
    throw refuse(
        "the index is for another version of devhdr than " DEVHDR_VERSION);
  if (!bytes.starts_with(firstLine) ||
      bytes.size() < firstLine.size() + checksumSize ||
      bytes.substr(firstLine.size(), checksumSize) !=
          checksum(bytes.substr(firstLine.size() + checksumSize)))
    throw refuse("the index is damaged");
  return readTrustedIndexFile(bytes);
}

Index readTrustedIndexFile(std::string_view bytes) {
  if (!bytes.starts_with(firstLine))
    return readIndexFile(bytes, "devhdr");
  return Index(bytes.substr(firstLine.size() + checksumSize));
}

} // namespace devhdr
