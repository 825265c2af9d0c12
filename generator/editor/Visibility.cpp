#include "editor/Visibility.h"

#include "emit/Text.h"
#include "support/Lexer.h"
#include "support/Spelling.h"

#include <fmt/core.h>

#include <sstream>

namespace devhdr {
namespace {

bool definesInternalMacro(std::string_view line, const Header &header) {
  Lexer lexer(line);
  if (lexer.next().text != "#" || lexer.next().text != "define")
    return false;
  const std::string_view name = lexer.next().text;
  return foldName(name).starts_with(helperPrefix) ||
         name == header.includeGuard;
}

bool isLine(std::string_view line, std::string_view mark) {
  return line == mark.substr(1, mark.size() - 2);
}

} // namespace

std::string withLineMarkers(const std::string &text, const Header &header,
                            size_t firstLine) {
  std::string result;
  size_t next = firstLine;
  const auto add = [&](const std::string &line) {
    result += line + "\n";
    ++next;
  };
  const auto mark = [&](const std::string &file, bool isSystem) {
    add(fmt::format("# {} {}{}", next + 1, stringLiteral(file),
                    isSystem ? " 3" : ""));
  };
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);)
    if (isLine(line, startOffering)) {
      // A project's -Werror must not reach in here.
      add("#pragma clang diagnostic push");
      add("#pragma clang diagnostic ignored \"-Weverything\"");
      mark(header.file, /*isSystem=*/false);
    } else if (isLine(line, stopOffering)) {
      mark(header.file, /*isSystem=*/true);
      add("#pragma clang diagnostic pop");
    } else if (definesInternalMacro(line, header)) {
      mark("<built-in>", /*isSystem=*/true);
      add(line);
      while (line.ends_with('\\') && std::getline(lines, line))
        add(line);
      mark(header.file, /*isSystem=*/true);
    } else {
      add(line);
    }
  return result;
}

} // namespace devhdr
