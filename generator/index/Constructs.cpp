#include "index/Constructs.h"

#include "support/Lexer.h"

#include <algorithm>
#include <set>
#include <span>

namespace devhdr {
namespace {

using TokenSpan = std::span<const Token>;
using ConstructKind = Construct::Kind;

bool isName(const Token &token) {
  return token.kind == Token::Kind::Identifier;
}

size_t find(TokenSpan tokens, std::string_view text) {
  return std::ranges::find(tokens, text, &Token::text) - tokens.begin();
}

bool has(TokenSpan tokens, std::string_view text) {
  return find(tokens, text) != tokens.size();
}

bool startsWith(TokenSpan tokens, std::string_view text) {
  return !tokens.empty() && tokens.front().text == text;
}

/// The bracket that `tokens` start with, up to its partner or else their end.
TokenSpan bracketed(TokenSpan tokens) {
  const std::string_view open = tokens.front().text;
  const char close =
      std::string_view(")}>")[std::string_view("({<").find(open)];
  int depth = 0;
  for (size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].text == open)
      ++depth;
    else if (tokens[at].text[0] == close && --depth == 0)
      return tokens.first(at + 1);
    else if (tokens[at].text == "(")
      at += bracketed(tokens.subspan(at)).size() - 1;
  }
  return tokens;
}

/// Without those in `A<B>::` and `decltype(A)`, which may yield any type.
void addNames(TokenSpan tokens, std::vector<std::string> &names) {
  for (; !tokens.empty(); tokens = tokens.subspan(1)) {
    if (!isName(tokens[0]))
      continue;
    const TokenSpan after = tokens.subspan(1);
    const bool isQuery = tokens[0].text == "decltype" && startsWith(after, "(");
    const size_t skipped =
        isQuery || startsWith(after, "<") ? bracketed(after).size() : 0;
    if (isQuery || startsWith(after.subspan(skipped), "::"))
      tokens = tokens.subspan(skipped);
    else
      names.emplace_back(tokens[0].text);
  }
}

/// The first declaration: up to a `;`, or the end of a function's body.
TokenSpan firstDeclaration(TokenSpan tokens) {
  for (size_t at = 0; at < tokens.size();) {
    const std::string_view text = tokens[at].text;
    const bool opens = text == "(" || text == "{";
    const TokenSpan before = tokens.first(at);
    at += opens ? bracketed(tokens.subspan(at)).size() : 1;
    const TokenSpan after = tokens.subspan(at);
    // A type's body is followed by its `;`, or by a name and that.
    const bool goesOn = startsWith(after, ";") || has(before, "typedef") ||
                        (after.size() > 1 && after[1].text == ";");
    if (text == ";" || (text == "{" && !goesOn))
      return tokens.first(at);
  }
  return tokens;
}

Construct readClass(std::string_view name, TokenSpan body) {
  Construct found{ConstructKind::Class, std::string(name)};
  for (body = body.subspan(1); !body.empty();) {
    const TokenSpan member = firstDeclaration(body);
    body = body.subspan(member.size());
    const TokenSpan head = member.first(find(member, "{"));
    // It may inherit constructors.
    if (has(head, "using") && has(head, "::") && !has(head, "="))
      found.conversions.emplace_back();
    for (size_t at = 0; at + 1 < head.size(); ++at)
      if (head[at].text == name && head[at + 1].text == "(" &&
          !has(head.first(at), "explicit"))
        if (const TokenSpan list = bracketed(head.subspan(at + 1));
            list.size() > 2 && (!has(list, ",") || has(list, "=") ||
                                has(list, "<") || has(list, ".")))
          addNames(list, found.conversions.emplace_back());
  }
  return found;
}

/// `rest` starts at `operator`.
Construct readOperator(TokenSpan templateHead, TokenSpan rest) {
  const TokenSpan list = rest.subspan(find(rest, "("));
  // A conversion, a literal's suffix, `new` or `delete`.
  if (list.empty() || rest[1].kind != Token::Kind::Punctuation)
    return {};
  std::set<std::string_view> genericTypes{"auto"};
  for (size_t at = 1; at < templateHead.size(); ++at)
    if (const std::string_view before = templateHead[at - 1].text;
        isName(templateHead[at]) &&
        (before == "class" || before == "typename" || before == "."))
      genericTypes.insert(templateHead[at].text);
  const auto isGeneric = [&](const Token &token) {
    return genericTypes.contains(token.text);
  };
  // A parameter that takes any class lets the other one convert a number,
  // unless that is deduced from its class, or is a variable.
  const TokenSpan parameters = bracketed(list);
  const bool isTiedToClass =
      std::ranges::none_of(parameters, isGeneric) ||
      (has(parameters, "<") && !has(parameters, "::")) ||
      (parameters.size() > 2 && !isGeneric(parameters[1]) &&
       parameters[2].text == "&");
  Construct found{ConstructKind::Operator};
  if (isTiedToClass)
    addNames(parameters, found.mentions);
  const TokenSpan arguments = parameters.subspan(find(parameters, "<"));
  found.deducesClass = !arguments.empty() && !has(parameters, "::") &&
                       std::ranges::any_of(bracketed(arguments), isGeneric);
  return found;
}

/// `head` follows `struct` or its kin. `body` is empty, or starts at `{`.
Construct readType(TokenSpan head, TokenSpan body) {
  const Token *name = nullptr;
  for (; !head.empty() && head[0].text != ":"; head = head.subspan(1)) {
    if (head[0].text == "<" && name != nullptr) {
      Construct found{ConstructKind::Specialisation, std::string(name->text)};
      addNames(bracketed(head), found.mentions);
      return found;
    }
    if (head.size() > 1 && head[1].text == "(")
      head = head.subspan(bracketed(head.subspan(1)).size());
    else if (isName(head[0]) && head[0].text != "final")
      name = head.data();
  }
  if (name == nullptr)
    return {};
  return body.empty()
             ? Construct{ConstructKind::Follower, std::string(name->text)}
             : readClass(name->text, body);
}

Construct readAlias(TokenSpan tokens) {
  const size_t end =
      tokens[0].text == "using"
          ? 2
          : std::min({find(tokens, "["), find(tokens, "__attribute__"),
                      tokens.size() - 1});
  Construct found{ConstructKind::Alias, std::string(tokens[end - 1].text)};
  addNames(tokens.first(end - 1), found.mentions);
  addNames(tokens.subspan(end), found.mentions);
  found.isPointer = has(tokens, "*");
  return found;
}

/// The class of the member that `head` defines, as in `A::f(`, if it is one.
std::string ownerOf(TokenSpan head) {
  for (size_t at = 0; at < head.size() && head[at].text != "="; ++at) {
    if (head[at].text == "__attribute__" &&
        startsWith(head.subspan(at + 1), "(")) {
      at += bracketed(head.subspan(at + 1)).size();
    } else if (head[at].text == "(" || head[at].text == "operator") {
      const size_t name = head[at].text == "(" ? at - 1 : at;
      const bool isMember =
          at > 2 && head[name - 1].text == "::" && isName(head[name - 2]);
      return isMember ? std::string(head[name - 2].text) : "";
    }
  }
  return "";
}

Construct read(TokenSpan tokens) {
  TokenSpan templateHead;
  if (startsWith(tokens, "template") && startsWith(tokens.subspan(1), "<")) {
    templateHead = bracketed(tokens.subspan(1));
    tokens = tokens.subspan(1 + templateHead.size());
  }
  if (tokens.size() < 3)
    return {};
  const TokenSpan head = tokens.first(find(tokens, "{"));
  const TokenSpan body = tokens.subspan(head.size());
  const std::string_view first = tokens.front().text;

  if (first == "typedef" && !body.empty())
    return {ConstructKind::Class, std::string(tokens[tokens.size() - 2].text)};
  if (first == "typedef" || (first == "using" && has(head, "=")))
    return readAlias(tokens);
  if (first == "using" && tokens.size() == 4 && tokens[1].text == "::")
    return {ConstructKind::Follower, std::string(tokens[2].text)};
  if (std::string owner = ownerOf(head); !owner.empty())
    return {ConstructKind::Follower, std::move(owner)};
  if (const size_t at = find(head, "operator"); at != head.size())
    return readOperator(templateHead, head.subspan(at));
  if (first != "struct" && first != "class" && first != "union" &&
      first != "enum")
    return {};
  Construct type = readType(head.subspan(1), body);
  type.isPlainStruct = type.kind == ConstructKind::Class && first == "struct" &&
                       templateHead.empty();
  return type;
}

void readAll(TokenSpan tokens, const std::string &inNamespace,
             std::vector<Construct> &found) {
  while (!tokens.empty()) {
    const size_t brace = find(tokens, "{");
    const bool isNamespace =
        startsWith(tokens, "namespace") && brace < find(tokens, ";");
    if (isNamespace ||
        (startsWith(tokens, "extern") && brace == 2 && brace < tokens.size())) {
      const TokenSpan block = bracketed(tokens.subspan(brace));
      const bool isOutermost = isNamespace && inNamespace.empty() && brace > 1;
      readAll(block.subspan(1, std::max<size_t>(block.size(), 2) - 2),
              isOutermost ? std::string(tokens[1].text) : inNamespace, found);
      tokens = tokens.subspan(brace + block.size());
      continue;
    }
    const TokenSpan declaration = firstDeclaration(tokens);
    tokens = tokens.subspan(declaration.size());
    if (!startsWith(declaration, ";"))
      found.emplace_back(read(declaration)).inNamespace = inNamespace;
  }
}

} // namespace

std::vector<std::string> typeNamesIn(std::string_view type) {
  std::vector<Token> tokens;
  Lexer lexer(type);
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       token = lexer.next())
    tokens.push_back(token);
  std::vector<std::string> names;
  addNames(tokens, names);
  return names;
}

std::vector<Construct> constructsIn(std::string_view text) {
  std::vector<Construct> found;
  std::vector<Token> code;
  Lexer lexer(text);
  for (Token token = lexer.next(); token.kind != Token::Kind::End;) {
    if (token.text != "#" || !token.startsLine) {
      code.push_back(token);
      token = lexer.next();
      continue;
    }
    std::vector<Token> line;
    do {
      line.push_back(token);
      token = lexer.next();
    } while (token.kind != Token::Kind::End &&
             (!token.startsLine || line.back().text == "\\"));
    const std::string_view name = line.size() > 1 ? line[1].text : "endif";
    if ((name == "define" || name == "undef") && line.size() > 2)
      found.push_back({ConstructKind::Macro, std::string(line[2].text)});
    else if (!name.starts_with("if") && !name.starts_with("el") &&
             name != "endif" &&
             std::ranges::count(code, "{", &Token::text) ==
                 std::ranges::count(code, "}", &Token::text))
      found.emplace_back();
  }
  readAll(code, "", found);
  return found;
}

} // namespace devhdr
