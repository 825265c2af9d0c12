#include "records/Parts.h"

#include "support/Lexer.h"

#include <string_view>

namespace devhdr {
namespace {

/// How many braces and conditionals a token opens, or closes if negative.
int nesting(std::string_view previous, std::string_view token) {
  if (token == "{" || (previous == "#" && token.starts_with("if")))
    return 1;
  return token == "}" || (previous == "#" && token == "endif") ? -1 : 0;
}

} // namespace

std::vector<Part> splitIntoParts(const Part &whole, const std::string &file,
                                 const Place &place) {
  const std::string_view text = whole.text;
  std::vector<std::string> unseen = whole.declares;
  std::vector<Part> parts(1);
  size_t partStart = 0;
  size_t paragraphStart = 0;
  size_t previousEnd = 0;
  std::string_view previous;
  int depth = 0;

  Lexer lexer(text);
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       token = lexer.next()) {
    const size_t end = text.size() - lexer.rest().size();
    const std::string_view gap = text.substr(previousEnd, end - previousEnd);
    if (const size_t blank = gap.find("\n\n");
        depth == 0 && blank < gap.find("/*") && blank < gap.find('"'))
      paragraphStart = previousEnd + blank + 2;

    if (std::erase(unseen, token.text) != 0) {
      if (paragraphStart > partStart && !parts.back().declares.empty()) {
        parts.back().text =
            text.substr(partStart, paragraphStart - 2 - partStart);
        parts.emplace_back();
        partStart = paragraphStart;
      }
      parts.back().declares.emplace_back(token.text);
      // Its other names must not split this paragraph off.
      paragraphStart = partStart;
    }
    depth += nesting(previous, token.text);
    previous = token.text;
    previousEnd = end;
  }
  if (!unseen.empty())
    throw Error(place, file + " does not declare '" + unseen.front() + "'");
  parts.back().text = text.substr(partStart);
  return parts;
}

} // namespace devhdr
