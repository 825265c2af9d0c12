#include "index/File.h"

#include "Version.h"

#include <array>
#include <bit>

namespace devhdr {
namespace {

constexpr std::string_view anyVersion = "devhdr index ";
/// The last number changes with the layout, for builds between releases.
constexpr std::string_view firstLine = "devhdr index " DEVHDR_VERSION " 2\n";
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

bool isIndexFile(std::string_view bytes) {
  return bytes.starts_with(anyVersion);
}

Index readIndexFile(std::string_view bytes, const std::string &path) {
  const auto refuse = [&](const std::string &problem) {
    return Error({path},
                 problem + "; write one with 'devhdr generate --index'");
  };
  if (!isIndexFile(bytes))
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
