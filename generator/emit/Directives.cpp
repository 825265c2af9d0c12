#include "emit/Directives.h"

#include "emit/Text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace devhdr {

std::string define(const std::string &macro, const std::string &value) {
  return fmt::format("#define {} {}", macro, value);
}

std::string error(const std::string &message) {
  return "#pragma GCC error " + stringLiteral(message);
}

std::string spellDirective(const Directive &directive) {
  std::vector<std::string> lines;
  for (const std::string &operand : directive.operands)
    switch (directive.kind) {
    case Directive::Kind::Define:
      lines.push_back("#define " + operand);
      break;
    case Directive::Kind::Undefine:
      lines.push_back("#undef " + operand);
      break;
    case Directive::Kind::IncludeIfPresent:
      lines.push_back(
          fmt::format("#if __has_include({0})\n#include {0}\n#endif",
                      stringLiteral(operand)));
    }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

} // namespace devhdr
