#include "cli/Depfile.h"

#include "support/Error.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

#include <filesystem>

namespace devhdr {
namespace {

namespace fs = std::filesystem;
using llvm::StringRef;

/// Whether Make, Ninja and CMake agree on how to spell it.
bool isPlain(StringRef path) {
  return llvm::all_of(path, [](char c) {
    return llvm::isAlnum(c) || !llvm::isASCII(c) ||
           StringRef("/._-+,@~ #$").contains(c);
  });
}

fs::path linkFolder(const std::string &depfile) {
  const std::string folder = depfile + ".links";
  return isPlain(fs::absolute(folder).native()) ? fs::absolute(folder)
                                                : fs::proximate(folder);
}

std::string linkName(StringRef source) {
  return llvm::utohexstr(llvm::xxh3_64bits(source), /*LowerCase=*/true);
}

enum class Side : std::uint8_t { Target, Prerequisite };

std::string makeWord(const std::string &path, Side side) {
  if (path.find_first_of("\r\n\t") != std::string::npos)
    throw Error({path},
                "a depfile cannot name a path with a line break or tab");
  const StringRef escaped = side == Side::Target ? " #:*?[%" : " #:*?[|";
  std::string word;
  size_t backslashes = 0;
  for (const char c : path) {
    if (escaped.contains(c))
      word.append(backslashes + 1, '\\');
    // Make looks for these two before it expands a line.
    if (c == '=' || c == ';')
      word += c == '=' ? "$(or =)" : "$(or \\;)";
    else
      word.append(c == '$' ? 2 : 1, c);
    backslashes = c == '\\' ? backslashes + 1 : 0;
  }
  return word;
}

/// Ninja allows no comment that would hold a seal, so go by the layout.
bool isOurRule(std::string_view bytes) {
  const auto [rule, rest] = StringRef(bytes).split("\n\n");
  const auto [head, sources] = rule.split('\n');
  const auto allLines = [](StringRef text, auto holds) {
    return text.empty() || llvm::all_of(llvm::split(text.rtrim(), '\n'), holds);
  };
  return head.ends_with(sources.empty() ? ":" : ": \\") &&
         allLines(sources,
                  [](StringRef line) { return line.starts_with("  "); }) &&
         allLines(rest, [](StringRef line) { return line.ends_with(":"); });
}

} // namespace

SideFile makeDepfile(const std::string &path,
                     const std::vector<std::string> &targets,
                     const std::set<std::string> &sources) {
  std::string rule;
  for (const std::string &target : targets)
    rule += (rule.empty() ? "" : " ") + makeWord(target, Side::Target);
  // "&:" would group the targets.
  rule += rule.ends_with('&') ? " :" : ":";

  // With a rule of its own, a deleted source means "out of date", not an error.
  std::string emptyRules;
  for (const std::string &source : sources) {
    const std::string name =
        isPlain(source) ? source
                        : (linkFolder(path) / linkName(source)).native();
    rule += " \\\n  " + makeWord(name, Side::Prerequisite);
    emptyRules += "\n" + makeWord(name, Side::Target) + ":";
  }
  return {path, rule + "\n" + emptyRules + (sources.empty() ? "" : "\n"),
          isOurRule};
}

void linkOddSources(const std::string &path,
                    const std::set<std::string> &sources) {
  const fs::path folder = linkFolder(path);
  if (fs::is_directory(folder))
    for (const fs::directory_entry &entry : fs::directory_iterator(folder))
      if (entry.is_symlink())
        if (const std::string source = fs::read_symlink(entry);
            entry.path().filename() == linkName(source) &&
            !sources.contains(source))
          fs::remove(entry);

  for (const std::string &source : sources)
    if (const fs::path link = folder / linkName(source);
        !isPlain(source) && !fs::is_symlink(link)) {
      fs::create_directories(folder);
      fs::create_symlink(source, link);
    }
}

} // namespace devhdr
