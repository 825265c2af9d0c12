#include "editor/Comments.h"

#include "editor/Visibility.h"
#include "emit/Text.h"
#include "help/Needs.h"
#include "support/Lexer.h"
#include "support/Strings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <utility>

namespace devhdr {
namespace {

/// Changes to a text, made all at once so that its offsets stay valid.
class Edits {
public:
  void replace(size_t at, size_t length, std::string text) {
    edits.emplace(at, std::pair{length, std::move(text)});
  }
  void insert(size_t at, std::string text) { replace(at, 0, std::move(text)); }

  [[nodiscard]] std::string appliedTo(const std::string &text) const {
    std::string result;
    size_t copied = 0;
    for (const auto &[at, edit] : edits) {
      result += text.substr(copied, at - std::min(at, copied)) + edit.second;
      copied = std::max(copied, at + edit.first);
    }
    return result + text.substr(copied);
  }

private:
  std::multimap<size_t, std::pair<size_t, std::string>> edits;
};

/// Where `text` has each identifier between two offsets, other than as a
/// member.
std::multimap<std::string_view, size_t>
identifiersBetween(std::string_view text, size_t begin, size_t end) {
  std::multimap<std::string_view, size_t> places;
  Lexer lexer(text.substr(begin, end - begin));
  std::string_view beforeLast;
  std::string_view last;
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       token = lexer.next()) {
    const bool isMember =
        (last == "." && beforeLast != ".") || last == "->" || last == "::";
    if (token.kind == Token::Kind::Identifier && !isMember)
      places.emplace(token.text, token.text.data() - text.data());
    beforeLast = std::exchange(last, token.text);
  }
  return places;
}

void renameParameters(const std::string &text, const Subject &subject,
                      Edits &edits, std::set<std::string> &newNames) {
  const Declaration &function = subject.declaration;
  const auto places = identifiersBetween(
      text, function.nameAt + 1, std::max(function.end, function.nameAt + 1));
  for (size_t i = 0; i < subject.parameters.size(); ++i) {
    const Declaration::Parameter &old = function.parameters[i];
    const std::string &name = subject.parameters[i];
    // It must not hide anything that the body uses.
    if (name.empty() || places.contains(name))
      continue;
    newNames.insert(name);
    if (old.name.empty())
      edits.insert(old.end, " " + name);
    for (auto [place, end] = places.equal_range(old.name); place != end;
         ++place)
      edits.replace(place->second, old.name.size(), name);
  }
}

} // namespace

std::string documentation(const std::vector<std::string> &paragraphs) {
  if (paragraphs.empty())
    return "";
  return replaceAll(
             "\n" + comment(fmt::format("{}", fmt::join(paragraphs, "\n\n"))),
             "\n//", "\n///") +
         "\n";
}

std::string annotate(const std::string &text,
                     const std::vector<Subject> &subjects,
                     const std::string &needs,
                     std::set<std::string> &newNames) {
  Edits edits;
  for (const Subject &subject : subjects) {
    const Declaration &declaration = subject.declaration;
    // A member's class may have such a name.
    const bool isReserved =
        text[declaration.nameAt] == '_' || declaration.isMember;
    if (isReserved)
      edits.insert(declaration.commentAt, std::string(startOffering));
    if (subject.help != nullptr || declaration.isFunction)
      edits.insert(declaration.commentAt,
                   "\n" + documentation(paragraphsFor(subject.help, needs)));
    if (isReserved)
      edits.insert(std::min(text.find('\n', declaration.nameAt), text.size()),
                   std::string(stopOffering));
    if (declaration.isFunction)
      renameParameters(text, subject, edits, newNames);
  }
  return edits.appliedTo(text);
}

std::string annotateMacro(const std::string &definition, const Help &help,
                          const std::string &needs) {
  const size_t name = definition.find(' ') + 1;
  size_t body =
      std::min(definition.find_first_of("( ", name), definition.size());
  if (definition[body] == '(')
    body = definition.find(')', body) + 1;
  std::string text = definition.substr(0, body);
  // A line comment would take the rest of the definition with it.
  for (const std::string &paragraph : paragraphsFor(&help, needs))
    text += " \\\n  /* " +
            replaceAll(comment(paragraph).substr(3), "*/", "* /") + " */";
  return text +
         (body == definition.size() ? "" : " \\\n " + definition.substr(body));
}

} // namespace devhdr
