#include "emit/Text.h"

#include "support/Names.h"
#include "support/Strings.h"

#include <algorithm>

namespace devhdr {
namespace {

bool isControl(unsigned char c) { return c < ' ' || c == 0x7f; }

} // namespace

std::string comment(std::string_view text) {
  std::string lines;
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find('\n', start), text.size());
    std::string line = "// " + std::string(text.substr(start, end - start));
    std::ranges::replace_if(line, isControl, ' ');
    line.erase(line.find_last_not_of(' ') + 1);
    // A backslash, or its trigraph, would join the next line to the comment.
    if (line.ends_with('\\') || line.ends_with("?\?/"))
      line += '.';
    lines += (start == 0 ? "" : "\n") + line;
    start = end + 1;
  }
  return lines;
}

std::string stringLiteral(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\')
      literal += {'\\', c};
    else if (c == '\n')
      literal += "\\n";
    else if (c == '?' && literal.back() == '?')
      literal += " ?"; // TableGen has no escape that would break a trigraph.
    else
      literal += isControl(c) ? ' ' : c;
  }
  return literal + '"';
}

std::string shellWord(const std::string &text) {
  const auto isPlain = [](char c) {
    return isNameCharacter(c) ||
           std::string_view("+,-./:=@").find(c) != std::string_view::npos;
  };
  return std::ranges::all_of(text, isPlain)
             ? text
             : "'" + replaceAll(text, "'", "'\\''") + "'";
}

std::string declarator(const std::string &type, const std::string &name) {
  return type +
         (type.ends_with('*') || type.ends_with('&') || name.empty() ? ""
                                                                     : " ") +
         name;
}

std::string wrapList(std::string head, const std::vector<std::string> &words) {
  std::string text = std::move(head);
  size_t lineStart = text.rfind('\n') + 1;
  for (const std::string &word : words) {
    if (&word != words.data())
      text += ',';
    if (text.size() - lineStart + word.size() + 2 > lineWidth) {
      lineStart = text.size() + 1;
      text += "\n    ";
    } else if (!text.ends_with('[')) {
      text += ' ';
    }
    text += word;
  }
  return text;
}

} // namespace devhdr
