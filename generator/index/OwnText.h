// Reads the generated headers as the preprocessor would, for the index.
#pragma once

#include "index/Pieces.h"
#include "model/KnownText.h"
#include "support/OutputFile.h"

namespace devhdr {

class OwnText {
public:
  /// The arguments must outlive it. It and its members throw Error for a text
  /// that can be read in two ways.
  OwnText(const std::vector<OutputFile> &files, const KnownText &known);

  /// For each macro of the headers or the compiler, its `#define` and `#undef`
  /// lines.
  [[nodiscard]] const std::map<std::string, std::string> &macros() const {
    return lines;
  }

  /// Adds to each piece's uses the `names` that its macros may paste, and those
  /// that another's file which it includes may use.
  void addHiddenUses(std::vector<PlacedPiece> &pieces,
                     const std::vector<std::string> &names) const;

  /// The identifiers outside directives that are no macros, and that the
  /// headers do not shield with `#undef`: a user's macro of that name would
  /// change them.
  [[nodiscard]] std::set<std::string>
  unshieldedWords(const std::vector<PlacedPiece> &pieces) const;

private:
  const std::vector<OutputFile> &files;
  const KnownText &known;
  std::map<std::string, std::string> lines;
};

} // namespace devhdr
