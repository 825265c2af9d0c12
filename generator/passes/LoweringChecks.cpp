#include "passes/LoweringChecks.h"

#include "support/Lexer.h"

#include <algorithm>

namespace devhdr {
namespace {

std::vector<Token> tokensOf(std::string_view text) {
  std::vector<Token> tokens;
  Lexer lexer(text);
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       token = lexer.next())
    tokens.push_back(token);
  return tokens;
}

/// Whether a name after `token` is being declared, or is a member.
bool introducesName(const Token &token) {
  if (token.kind != Token::Kind::Identifier)
    return token.text == "." || token.text == "->";
  return token.text != "return" && token.text != "else" && token.text != "do";
}

void requireOnTargets(const Item &wrapper, const Lowering &lowering,
                      const Item &callee, std::string_view name) {
  const auto target = std::ranges::find_first_of(
      lowering.targets, callee.as<LibraryFunction>()->library->absentOn);
  if (target != lowering.targets.end())
    throw Error(wrapper.place, "'" + wrapper.name() + "' uses '" +
                                   std::string(name) + "' on " + *target +
                                   ", which does not have that library");
}

} // namespace

LoweringChecks::LoweringChecks(const Model &model, const Graph &graph)
    : graph(graph), libraries(model, graph) {
  for (const Item &item : model.items)
    if (item.as<Snippet>() != nullptr)
      for (const std::string &name : item.uses)
        if (libraries.claims(name))
          wordsOfFreeText.insert(name);
}

void LoweringChecks::check(const Item &wrapper) const {
  const bool callsLibrary = std::ranges::any_of(
      wrapper.uses, [&](const auto &name) { return libraries.claims(name); });
  for (const Lowering &lowering : wrapper.as<Wrapper>()->lowerings)
    if (lowering.kind == Lowering::Kind::Alias) {
      checkAlias(wrapper, lowering);
    } else if (lowering.kind == Lowering::Kind::Body) {
      if (callsLibrary)
        checkCalls(wrapper, lowering);
      checkReturn(wrapper, lowering);
    }
}

void LoweringChecks::checkAlias(const Item &wrapper,
                                const Lowering &lowering) const {
  const Item &callee = libraries.require(lowering.text, wrapper.place);
  requireOnTargets(wrapper, lowering, callee, lowering.text);
  const Signature &own = wrapper.as<Function>()->signature;
  const Signature &real = callee.as<Function>()->signature;
  if (real.spell(Dialect::IR) != own.spell(Dialect::IR))
    throw Error(wrapper.place, "bad type: '" + wrapper.name() + "' is " +
                                   own.spell(Dialect::C) + " but '" +
                                   lowering.text + "' is " +
                                   real.spell(Dialect::C) +
                                   "; call it with Returns instead of Alias");
}

void LoweringChecks::checkCalls(const Item &wrapper,
                                const Lowering &lowering) const {
  const std::vector<Token> tokens = tokensOf(lowering.text);
  const bool hasBranches = std::ranges::count(tokens, "#", &Token::text) != 0;
  std::set<std::string_view> ownNames;
  for (size_t i = 0; i + 1 < tokens.size(); ++i) {
    const std::string_view name = tokens[i].text;
    if (tokens[i].kind != Token::Kind::Identifier ||
        tokens[i + 1].text != "(" || !libraries.claims(name))
      continue;
    if (i > 0 && introducesName(tokens[i - 1]))
      ownNames.insert(name);
    if (const Item *callee = libraries.find(name)) {
      if (!hasBranches)
        requireOnTargets(wrapper, lowering, *callee, name);
    } else if (!ownNames.contains(name) && !wordsOfFreeText.contains(name) &&
               graph.homes(name).empty()) {
      throw libraries.unknown(std::string(name), wrapper.place);
    }
  }
}

void LoweringChecks::checkReturn(const Item &wrapper,
                                 const Lowering &lowering) const {
  const Type &result = wrapper.as<Function>()->signature.result;
  if (result.isVoid())
    return;
  const auto isReturningMacro = [](const Item *item) {
    return item->isMacro() && std::ranges::count(item->uses, "return") != 0;
  };
  Lexer lexer(lowering.text);
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       token = lexer.next()) {
    const std::string_view word = token.text;
    if ((word == "return" && lexer.next().text != ";") ||
        word == "__builtin_trap" || word == "__builtin_unreachable" ||
        (token.kind == Token::Kind::Identifier &&
         std::ranges::any_of(graph.declarers(wrapper, word), isReturningMacro)))
      return;
  }
  throw Error(wrapper.place, "'" + wrapper.name() + "' must return " +
                                 result.spell(Dialect::C) +
                                 ", but its Body for " +
                                 lowering.targets.front() + " returns nothing");
}

} // namespace devhdr
