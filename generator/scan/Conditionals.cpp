#include "scan/Conditionals.h"

#include <utility>

namespace devhdr {
namespace {

bool opensConditional(std::string_view directive) {
  return directive == "if" || directive == "ifdef" || directive == "ifndef";
}

/// The macro in `X`, `defined X` or `defined(X)`, if `test` is `prefix` and one
/// of those.
std::string_view soleMacro(std::string_view test, std::string_view prefix) {
  std::string before;
  std::string_view macro;
  Lexer lexer(test);
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       token = lexer.next()) {
    if (token.text == "(" || token.text == ")")
      continue;
    before += std::exchange(macro, token.text);
    if (!prefix.starts_with(before))
      return {};
  }
  return before == prefix && !hasForeignLetter(test) ? macro : "";
}

} // namespace

bool Conditionals::handles(std::string_view directive) {
  return opensConditional(directive) || directive == "else" ||
         directive == "endif" ||
         (directive.starts_with("el") && opensConditional(directive.substr(2)));
}

void Conditionals::leaveArm(std::string_view directive) {
  left = 0;
  if (opensConditional(directive) || depth == 0)
    return;
  if (deadDepth == depth)
    deadDepth = 0;
  --depth;
  left = std::exchange(current, findings.branches[current].enclosing);
}

void Conditionals::enterArm(std::string_view directive, std::string_view test) {
  using enum Branch::Kind;
  if (directive == "endif" || (left == 0 && !opensConditional(directive)))
    return;
  Branch arm{.kind = If, .test = test, .enclosing = current, .previous = left};
  if (directive == "else")
    arm.kind = Else;
  else if (directive.ends_with("def"))
    arm.kind = directive.ends_with("ndef") ? Ifndef : Ifdef;
  if (arm.kind == If || arm.kind == Ifdef)
    arm.needs = soleMacro(test, arm.kind == If ? "defined" : "");

  current = static_cast<std::uint32_t>(findings.branches.size());
  findings.branches.push_back(arm);
  ++depth;
  const bool isFirst = std::exchange(awaitsFirst, false);
  if (!isDead() && ((arm.kind == If && soleMacro(test, "") == "0") ||
                    (isFirst && isGivenGuard(arm))))
    deadDepth = depth;
}

bool Conditionals::isGivenGuard(const Branch &first) {
  const std::string_view guard = soleMacro(
      first.test, first.kind == Branch::Kind::Ifndef ? "" : "!defined");
  if (!findings.givenMacros.contains(guard))
    return false;
  findings.guardsReliedOn.insert(guard);
  return true;
}

} // namespace devhdr
