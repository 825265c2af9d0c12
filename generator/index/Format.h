// An index is Rows, one for each section. It holds the dependency graph and
// every header in pieces, so that a slice is a search and a concatenation.
#pragma once

#include <cstdint>
#include <string_view>

namespace devhdr::format {

enum Section : std::uint8_t {
  /// Rows, sorted. A name's number is its row.
  Names,
  /// Numbers for each name: the demands that it meets. A demand is a piece's
  /// number times `mostDemands`, plus its own among the piece's.
  Demands,
  /// Rows. Pieces that differ only in their name share one, which has
  /// `nameMark` in its place.
  PieceTexts,
  /// Numbers for each piece, in the order of the files and within them: a
  /// PieceField each, then the names that it uses.
  Pieces,
  /// Numbers: the pieces that every slice keeps.
  Essentials,
  /// Rows for each file: a FileField each.
  Files,
  /// A Dictionary each; Index says of what.
  Macros,
  SystemIncludes,
  OwnIncludes,
  Homes,
  /// Sorted Rows each; likewise.
  CompilerMacros,
  SpelledWords,
  Overrides,
  /// The fields of a Catalog.
  Catalog,
  SectionCount
};

/// AllDemands has a bit for each of the piece's demands.
enum PieceField : std::uint8_t {
  File,
  Scope,
  Text,
  Name,
  AllDemands,
  FirstUse
};
inline constexpr unsigned mostDemands = 4;
/// The demand that the piece's namespace be named.
inline constexpr unsigned namespaceDemand = mostDemands - 1;
inline constexpr char nameMark = '\1';
/// As a piece's Name, it says that the text is complete.
inline constexpr std::uint32_t noName = ~std::uint32_t{0};

/// Scopes are numbered modulo this. Two that share a number only keep more.
inline constexpr unsigned scopeCount = 64;

/// OptionalScope is Numbers: the file's scope, or none if `--only` must write
/// it. Traits is one number, of FileTrait bits. Reached is Numbers: the file,
/// and those that it includes, directly or not.
enum FileField : std::uint8_t {
  Path,
  WholeText,
  OptionalScope,
  Traits,
  Reached
};

enum FileTrait : std::uint8_t {
  /// Otherwise it is a configuration file.
  IsHeader = 1,
  IsCut = 2,
  /// Only that language reads it. With neither, any may.
  IsOpenCL = 4,
  IsCxx = 8,
  /// A compile may read it though no source includes it.
  IsEntry = 16,
  /// It is read only if a source or an entry includes it.
  IsPart = 32,
  /// It stays whole, but is also there in pieces.
  CanBeCut = 64
};

/// The folder of the stand-ins, which is on the search path itself.
inline constexpr std::string_view standInFolder = "sdk/";

/// Names that stand for ways to a class which no text names: a conversion to
/// any type, an argument in braces, and an operator's call by name.
inline constexpr const char *anyConversion = "<any conversion>";
inline constexpr const char *bracedArgument = "<braced argument>";
inline constexpr const char *callByName = "<call by name>";
/// With X after them, these stand for the statements `struct X;` and
/// `using ::X;`. Where the index has no such name, they are uses of X.
inline constexpr const char *structAgain = "<struct>";
inline constexpr const char *usingAgain = "<using>";

} // namespace devhdr::format
