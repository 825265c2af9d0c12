// libdevhdr, as both runtimes use it.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace devhdr::run {

struct File {
  std::string name;
  std::string text;
};

/// All that a runtime is asked to compile.
struct Job {
  /// As devhdr_program has them.
  const char *language = nullptr;
  const char *renamedPrefix = nullptr;
  File source;
  std::vector<File> headers;
  std::vector<std::string> options;
  /// The bytes of an index file; none for the universal headers.
  std::string_view index{};
  size_t scanLimit = 0;
};

struct HeaderText {
  std::string text;
  /// Empty if it is a slice.
  std::string whyWhole;
};

/// The slice of our `header` as one text, with those of ours that it includes
/// but for `provided`. Throws Untouched.
HeaderText sliceAsOneText(const Job &job, const std::string &header,
                          const std::string &provided = "");

/// Whether any of our whole headers has `word`.
bool isInOurHeaders(const std::string &word);

/// The names that `options` give to -D or -U. Throws Untouched for an option
/// that may define others, or change how a header is read.
std::vector<std::string> macrosIn(std::span<const std::string> options);

/// Throws Untouched for an option that would show which header was read.
void refuseDebugInformation(std::span<const std::string> options);

} // namespace devhdr::run
