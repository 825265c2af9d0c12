#include "run/RuntimeHeader.h"

#include "support/Lexer.h"
#include "support/Names.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace devhdr::run {
namespace {

constexpr size_t npos = std::string_view::npos;

/// Takes all up to `end` from `text`, and drops `end`.
std::string_view takeUntil(std::string_view &text, std::string_view end) {
  const std::string_view taken = text.substr(0, text.find(end));
  text.remove_prefix(std::min(taken.size() + end.size(), text.size()));
  return taken;
}

/// Far quicker than the lexer, and right for the releases that we take: none
/// has a comment's mark in a string.
std::string withoutComments(std::string_view text) {
  std::string kept;
  kept.reserve(text.size());
  for (size_t slash = 0; (slash = text.find('/')) != npos;) {
    kept += text.substr(0, slash);
    text.remove_prefix(slash + 1);
    if (text.starts_with('/')) {
      takeUntil(text, "\n");
      kept += '\n';
    } else if (text.starts_with('*')) {
      takeUntil(text = text.substr(1), "*/");
      kept += ' ';
    } else {
      kept += '/';
    }
  }
  return kept += text;
}

} // namespace

bool hasWord(std::string_view text, std::string_view word) {
  const char *end = text.data() + text.size();
  for (const char *at = text.data(); !word.empty(); ++at) {
    // Several times faster than string_view::find.
    at = static_cast<const char *>(
        memmem(at, end - at, word.data(), word.size()));
    if (at == nullptr)
      break;
    if ((at == text.data() || !isNameCharacter(at[-1])) &&
        (at + word.size() == end || !isNameCharacter(at[word.size()])))
      return true;
  }
  return false;
}

RuntimeHeader::RuntimeHeader(std::string_view text) {
  const std::string bare = withoutComments(text);
  code.reserve(bare.size());
  for (text = bare; !text.empty();) {
    std::string_view line = takeUntil(text, "\n");
    line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
    std::string &kind = line.starts_with('#') ? directiveLines : code;
    for (; line.ends_with('\\'); line = takeUntil(text, "\n"))
      kind += line.substr(0, line.size() - 1);
    (kind += line) += '\n';
  }
}

std::set<std::string_view> RuntimeHeader::functions() const {
  std::set<std::string_view> names;
  Lexer lexer(code);
  for (Token name, next = lexer.next(); next.kind != Token::Kind::End;
       name = std::exchange(next, lexer.next()))
    if (name.kind == Token::Kind::Identifier && next.text == "(")
      names.insert(name.text);
  return names;
}

std::vector<RuntimeHeader::Directive> RuntimeHeader::directives() const {
  std::vector<Directive> all;
  for (std::string_view rest = directiveLines; !rest.empty();) {
    const std::string_view line = takeUntil(rest, "\n");
    Lexer lexer(line.substr(1));
    all.push_back({lexer.next().text, lexer.next().text, line});
  }
  return all;
}

} // namespace devhdr::run
