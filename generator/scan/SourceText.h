// A source after the translation phases that come before tokens.
#pragma once

#include "support/Error.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

/// Thrown where it cannot be known what the sources name. The slice is then
/// the whole headers.
struct Unsliceable {
  Place place;
  std::string reason;
};

bool hasTrigraph(std::string_view text);
/// Whether a byte is outside ASCII, which the lexer takes for a space.
bool hasForeignLetter(std::string_view text);

/// Text with its spliced lines joined, and its trigraphs replaced if asked. It
/// may refer to the original.
class SourceText {
public:
  SourceText(std::string path, std::string_view original, bool trigraphs);
  SourceText(const SourceText &) = delete;
  SourceText &operator=(const SourceText &) = delete;

  [[nodiscard]] const std::string &path() const { return file; }
  [[nodiscard]] std::string_view text() const { return view; }

  /// Whether `part` of the text was written otherwise in the original.
  [[nodiscard]] bool isEdited(std::string_view part) const;
  /// The line of the original that `position` in the text came from.
  [[nodiscard]] Place placeOf(const char *position) const;

private:
  std::string file;
  std::string_view view;
  std::string edited;
  /// Ascending offsets into the text.
  std::vector<std::uint32_t> splices;
  std::vector<std::uint32_t> replacements;
};

} // namespace devhdr
