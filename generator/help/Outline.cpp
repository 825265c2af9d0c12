#include "help/Outline.h"

#include "support/Lexer.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace devhdr {
namespace {

bool isAnyOf(std::string_view text,
             std::initializer_list<std::string_view> choices) {
  return std::ranges::find(choices, text) != choices.end();
}

/// A token outside the directives.
struct PlacedWord {
  std::string_view text;
  size_t at = 0;
  bool isIdentifier = false;
  bool followsDirective = false;

  [[nodiscard]] size_t end() const { return at + text.size(); }
};

std::vector<PlacedWord> wordsOf(std::string_view text) {
  std::vector<PlacedWord> words;
  Lexer lexer(text);
  bool inDirective = false;
  bool isContinued = false;
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       token = lexer.next()) {
    const bool wasInDirective = inDirective;
    if (token.startsLine && !isContinued)
      inDirective = token.text == "#";
    isContinued = token.text == "\\";
    if (!inDirective)
      words.push_back({token.text,
                       static_cast<size_t>(token.text.data() - text.data()),
                       token.kind == Token::Kind::Identifier, wasInDirective});
  }
  return words;
}

class Outliner {
public:
  Outliner(std::string_view text, std::span<const std::string> wanted)
      : source(text), words(wordsOf(text)), wanted(wanted) {
    while (next < words.size())
      readScope({});
  }

  std::vector<Declaration> found;

private:
  struct Scope {
    /// Ends in "::" unless it is empty.
    std::string prefix;
    /// Empty outside a class.
    std::string_view className;
    bool isPublic = true;
  };

  [[nodiscard]] std::string_view text(size_t index) const {
    return index < words.size() ? words[index].text : "";
  }
  [[nodiscard]] bool isWanted(std::string_view name) const {
    return std::ranges::find(wanted, name) != wanted.end();
  }

  /// The index after the bracket that closes the one at `open`.
  [[nodiscard]] size_t afterGroup(size_t open) const {
    const bool isAngle = text(open) == "<";
    size_t at = open + 1;
    while (at < words.size() && !isAnyOf(text(at), {")", "]", "}"}) &&
           (!isAngle || text(at) != ">"))
      at = isAnyOf(text(at), {"(", "[", "{"}) || (isAngle && opensAngle(at))
               ? afterGroup(at)
               : at + 1;
    return std::min(at + 1, words.size());
  }
  [[nodiscard]] bool opensAngle(size_t at) const {
    return text(at) == "<" && at != 0 && words[at - 1].isIdentifier &&
           !isAnyOf(text(at + 1), {"<", "="});
  }

  void readScope(Scope scope) {
    while (next < words.size() && text(next) != "}")
      if (text(next + 1) == ":" &&
          isAnyOf(text(next), {"public", "protected", "private"})) {
        scope.isPublic = text(next) == "public";
        next += 2;
      } else if (text(next) == "namespace" || text(next + 2) == "{") {
        readBlock(scope);
      } else {
        readStatement(scope);
      }
    ++next;
  }

  /// A namespace or `extern "C" {`, or else a statement.
  void readBlock(const Scope &scope) {
    Scope inner = scope;
    if (text(next) == "extern") {
      next += 2;
    } else if (text(next) == "namespace") {
      for (++next; next < words.size() && !isAnyOf(text(next), {"{", ";"});
           ++next)
        if (words[next].isIdentifier)
          inner.prefix += std::string(text(next)) + "::";
    } else {
      readStatement(scope);
      return;
    }
    if (text(next++) == "{")
      readScope(inner);
  }

  /// A comment is lost if a directive or another declaration follows it. That
  /// of a template or a typedef must stand before all of it.
  Declaration &add(const Scope &scope, size_t first, size_t name) {
    size_t start = first;
    if (!isAnyOf(text(first), {"template", "typedef"}))
      for (size_t at = first; at <= name; ++at)
        if (words[at].followsDirective)
          start = at;
    if (!found.empty() && found.back().nameAt >= words[first].at)
      start = name;
    return found.emplace_back(
        Declaration{.name = scope.prefix + std::string(text(name)),
                    .isMember = !scope.className.empty(),
                    .commentAt = words[start].at,
                    .nameAt = words[name].at});
  }

  void readStatement(const Scope &scope) {
    const size_t first = next;
    const size_t before = found.size();
    // Up to the first initialiser, base class or parameter list.
    bool canDeclare = !isAnyOf(text(first), {"using", "static_assert"});
    Scope ofClass;
    while (next < words.size() && !isAnyOf(text(next), {";", "}"})) {
      const std::string_view word = text(next);
      if (word == "{" && !ofClass.className.empty()) {
        ++next;
        readScope(std::exchange(ofClass, {}));
        canDeclare = true;
      } else if (word == "{" && isBody(first)) {
        next = afterGroup(next);
        break;
      } else if (isAnyOf(word, {"(", "[", "{"}) || opensAngle(next)) {
        next = afterGroup(next);
      } else if (canDeclare && isAnyOf(word, {"class", "struct", "union"})) {
        ofClass = readClassName(scope, first);
      } else if (canDeclare && next != first && startsFunction(scope)) {
        readFunction(scope, first);
        canDeclare = false;
        ofClass = {};
      } else {
        if (canDeclare && scope.className.empty() && isWanted(word) &&
            isAnyOf(text(next + 1), {";", ",", "=", "{", "[", "__attribute__"}))
          add(scope, first, next);
        canDeclare &= !isAnyOf(word, {"=", ":"});
        ++next;
      }
    }
    if (found.size() > before && found.back().end == 0)
      found.back().end = words[next - 1].end();
    if (text(next) == ";")
      ++next;
  }

  /// Whether the brace at `next` starts a function's body.
  [[nodiscard]] bool isBody(size_t first) const {
    return next == first || !isAnyOf(text(afterGroup(next)), {",", ";", "{"});
  }

  Scope readClassName(const Scope &scope, size_t first) {
    const bool isPublic = text(next++) != "class";
    while (text(next + 1) == "(")
      next = afterGroup(next + 1);
    if (next == words.size() || !words[next].isIdentifier)
      return {};
    if (isWanted(text(next)) && isAnyOf(text(next + 1), {"{", ":"}))
      add(scope, first, next);
    const std::string_view name = text(next++);
    return {scope.prefix + std::string(name) + "::", name, isPublic};
  }

  [[nodiscard]] bool startsFunction(const Scope &scope) const {
    const std::string_view name = text(next);
    if (name == "operator")
      return true;
    if (!words[next].isIdentifier || text(next + 1) != "(")
      return false;
    return scope.className.empty()
               ? isWanted(name)
               : !name.starts_with('_') &&
                     !isAnyOf(name, {"alignas", "decltype", "explicit"});
  }

  void readFunction(const Scope &scope, size_t first) {
    const size_t name = next++;
    std::string symbol;
    while (next < words.size() &&
           (text(next) != "(" || text(next + 2) == "(") &&
           text(name) == "operator")
      symbol += text(next++);
    const size_t open = next;
    next = afterGroup(open);
    if (scope.className.empty() ? !isWanted(std::string(text(name)) + symbol)
                                : !scope.isPublic || !symbol.empty() ||
                                      text(name) == scope.className)
      return;
    Declaration &function = add(scope, first, name);
    function.name += symbol;
    function.isFunction = true;
    for (size_t at = open + 1; at + 1 < next; ++at)
      if (Declaration::Parameter parameter = readParameter(at, next - 1);
          !isAnyOf(parameter.type, {"void", "..."}))
        function.parameters.push_back(std::move(parameter));
  }

  /// Leaves `at` on the comma after it, or on `close`.
  Declaration::Parameter readParameter(size_t &at, size_t close) const {
    const auto skipTo = [&](std::initializer_list<std::string_view> stops) {
      while (at < close && !isAnyOf(text(at), stops))
        at = isAnyOf(text(at), {"(", "[", "{"}) || opensAngle(at)
                 ? afterGroup(at)
                 : at + 1;
    };
    const size_t first = at;
    skipTo({",", "="});
    size_t last = std::min(at, close) - 1;
    skipTo({","});

    Declaration::Parameter parameter{
        .type = "", .name = "", .end = words[last].end()};
    if (last > first && words[last].isIdentifier &&
        !isAnyOf(text(last), {"char", "short", "int", "long", "double"}) &&
        !isAnyOf(text(last - 1), {"::", "struct"}) &&
        (last != first + 1 || text(first) != "const"))
      parameter.name = text(last--);
    if (last >= first)
      parameter.type =
          source.substr(words[first].at, words[last].end() - words[first].at);
    return parameter;
  }

  std::string_view source;
  std::vector<PlacedWord> words;
  std::span<const std::string> wanted;
  size_t next = 0;
};

} // namespace

std::vector<Declaration> outline(std::string_view text,
                                 std::span<const std::string> wanted) {
  return Outliner(text, wanted).found;
}

} // namespace devhdr
