#pragma once

#include "index/SourceLanguage.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace devhdr {

/// A program with more text than this, includes counted, is refused.
constexpr size_t largestProgram = size_t{64} << 20;
[[noreturn]] void refuseLargeProgram(const std::string &path);

struct SourceFile {
  std::string path;
  std::string_view text;
  /// The compiler reads it at `path`, so it is sure to look beside that.
  bool isOnDisk = false;
};

struct SearchFolder {
  /// In Clang's order. Our folder comes before all Late ones.
  enum class Group : std::uint8_t { Quoted, Angled, System, Late };

  std::string path;
  Group group;
  /// Otherwise the compiler may leave it out, or come to it later.
  bool isCertain = true;
};

/// All that a compilation reads.
struct Program {
  std::vector<SourceFile> sources;
  /// Files in memory that may be included.
  std::vector<SourceFile> headers{};
  SourceLanguage language = SourceLanguage::Any;
  /// A prelude that is not among the sources gives each built-in a second name,
  /// with this in front.
  std::string renamedPrefix{};
  /// The caller compiles again with the whole headers after a failure. So a
  /// slice may presume more, and give an error if it proves too small.
  bool willRetry = false;
  /// With more text than this, the headers are left whole.
  size_t scanLimit = largestProgram;

  std::vector<SearchFolder> folders{};
  /// Our stand-ins' folder is searched, and before the System ones.
  bool hasStandInsFirst = false;
  /// `NAME`, `NAME=VALUE` or `NAME(a)=VALUE`.
  std::vector<std::string> defines{};
  std::vector<std::string> undefines{};
  std::vector<std::string> forcedIncludes{};
  std::vector<std::string> configFiles{};
  /// Options that may bring in text which cannot be seen.
  std::vector<std::string> opaqueOptions{};
};

} // namespace devhdr
