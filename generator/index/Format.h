// An index is Rows, one for each section. It holds the dependency graph and
// every header in pieces, so that a slice is a search and a concatenation.
#pragma once

#include <cstdint>

namespace devhdr::format {

enum Section : std::uint8_t {
  /// Rows, sorted. A name's number is its row.
  Names,
  /// Numbers for each name: the pieces that declare it.
  Declarers,
  /// Numbers for each name: the pieces that are kept with it.
  Companions,
  /// Rows, in the order of their files and within them.
  PieceTexts,
  /// Numbers for each piece: a PieceField each, then the names that it uses.
  Pieces,
  /// Numbers: the pieces that every slice keeps.
  Essentials,
  /// Rows for each file: a FileField each.
  Files,
  /// A Dictionary each; Index says of what.
  Macros,
  Includes,
  Homes,
  /// What turns a device into flags, in a format of its own.
  Catalog,
  SectionCount
};

enum PieceField : std::uint8_t { File, Scope, Conditions, FirstUse };

/// What must be needed for a piece to be kept; bits of PieceField::Conditions.
enum KeptIf : std::uint8_t { OneOfItsNames = 1, OneCompanion = 2 };

/// Scopes are numbered modulo this. Two that share a number only keep more.
inline constexpr unsigned scopeCount = 64;

/// OptionalScope is Numbers: the file's scope, or none if `--only` must write
/// it.
enum FileField : std::uint8_t { Path, WholeText, OptionalScope };

} // namespace devhdr::format
