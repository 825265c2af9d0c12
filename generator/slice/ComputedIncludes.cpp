#include "slice/ComputedIncludes.h"

#include <algorithm>

namespace devhdr {
namespace {

struct Spelled {
  std::string text;
  bool isIdentifier = false;
  bool afterSpace = false;
};
using Tokens = std::vector<Spelled>;

/// Ends an expansion whose exact result is in doubt.
struct NotUnderstood {};

void require(bool understood) {
  if (!understood)
    throw NotUnderstood{};
}

std::string spell(const Tokens &tokens) {
  std::string text;
  for (const Spelled &token : tokens)
    text += (token.afterSpace && !text.empty() ? " " : "") + token.text;
  return text;
}

/// Splits the list whose `(` is at `at`, and leaves `at` on its `)`.
std::vector<Tokens> readList(const Tokens &tokens, size_t &at) {
  require(at < tokens.size() && tokens[at].text == "(");
  std::vector<Tokens> list(1);
  for (int depth = 0;;) {
    require(++at < tokens.size());
    const std::string &text = tokens[at].text;
    if (depth == 0 && text == ")")
      return list;
    depth += static_cast<int>(text == "(") - static_cast<int>(text == ")");
    if (depth == 0 && text == ",")
      list.emplace_back();
    else
      list.back().push_back(tokens[at]);
  }
}

} // namespace

bool isHeaderName(std::string_view text) {
  return text.size() > 2 && (text.front() == '"' || text.front() == '<') &&
         text.find(text.front() == '"' ? '"' : '>', 1) == text.size() - 1;
}

/// The part of the preprocessor that needs no rescanning past a replacement's
/// end: no recursion, no empty or variadic arguments.
class ComputedIncludes::Expansion {
public:
  explicit Expansion(ComputedIncludes &owner) : owner(owner) {}

  Tokens lex(std::string_view text, LexicalRules rules) {
    spend(text.size());
    require(text.starts_with(" \"") || !hasForeignLetter(text));
    Tokens tokens;
    for (Lexer lexer(text, rules);;) {
      const char *previousEnd = lexer.rest().data();
      const Token token = lexer.next();
      if (token.kind == Token::Kind::End)
        return tokens;
      append(tokens,
             {std::string(token.text), token.kind == Token::Kind::Identifier,
              token.text.data() != previousEnd});
    }
  }

  Tokens expand(const Tokens &tokens, int depth = 0) {
    constexpr int deepest = 32;
    require(depth < deepest);
    Tokens result;
    for (size_t at = 0; at < tokens.size(); ++at) {
      const Spelled &name = tokens[at];
      const bool mayBeCall =
          at + 1 == tokens.size() || tokens[at + 1].text == "(";
      require(!name.isIdentifier || !owner.isForeign(name.text, mayBeCall));
      const Definition *macro = name.isIdentifier ? choose(name.text) : nullptr;
      if (macro == nullptr) {
        append(result, name);
        continue;
      }
      Tokens body = lex(macro->first, macro->second);
      Arguments arguments;
      if (macro->first.starts_with('('))
        arguments = bind(body, readList(tokens, ++at));
      // A macro that names itself runs into the limit on depth.
      append(result, expand(substitute(body, arguments, depth), depth + 1),
             name.afterSpace);
    }
    return result;
  }

  [[nodiscard]] bool tookAllAsDefined() const {
    return std::ranges::none_of(choices, &Choice::isUndefined);
  }

  std::set<std::string> reservedNames;

  /// Moves on to the next choice of definitions, if there is one.
  bool next() {
    while (!choices.empty() && choices.back().isUndefined())
      choices.pop_back();
    if (!choices.empty())
      ++choices.back().chosen;
    return !choices.empty();
  }

private:
  using Definitions = std::map<std::string_view, LexicalRules>;
  using Definition = Definitions::value_type;
  using Arguments = std::map<std::string, Tokens>;

  struct Choice {
    const Definitions *among;
    Definitions::const_iterator chosen;
    [[nodiscard]] bool isUndefined() const { return chosen == among->end(); }
  };

  void spend(size_t bytes) {
    owner.budget -= static_cast<std::ptrdiff_t>(bytes + sizeof(Spelled));
    require(owner.budget > 0);
  }

  void append(Tokens &tokens, const Spelled &token) {
    spend(token.text.size());
    tokens.push_back(token);
  }

  void append(Tokens &tokens, const Tokens &more, bool afterSpace) {
    require(!more.empty());
    for (const Spelled &token : more)
      append(tokens, token);
    tokens[tokens.size() - more.size()].afterSpace = afterSpace;
  }

  const Definition *choose(std::string_view name) {
    const auto found = owner.macros.find(name);
    owner.namesMet.emplace(name);
    if (name.starts_with("__"))
      reservedNames.emplace(name);
    if (found == owner.macros.end())
      return nullptr;
    spend(choices.size());
    auto choice = std::ranges::find(choices, &found->second, &Choice::among);
    if (choice == choices.end())
      choice = choices.insert(choice, {&found->second, found->second.begin()});
    return choice->isUndefined() ? nullptr : &*choice->chosen;
  }

  /// Takes the parameters off the front of `body`.
  static Arguments bind(Tokens &body, std::vector<Tokens> values) {
    size_t close = 0;
    const std::vector<Tokens> names = readList(body, close);
    body.erase(body.begin(), body.begin() + static_cast<int>(close) + 1);
    require(names.size() == values.size());
    Arguments arguments;
    for (size_t i = 0; i < names.size(); ++i) {
      require(names[i].size() == 1);
      arguments[names[i].front().text] = std::move(values[i]);
    }
    return arguments;
  }

  Tokens substitute(const Tokens &body, const Arguments &arguments, int depth) {
    const auto is = [&](size_t at, std::string_view text) {
      return at < body.size() && body[at].text == text;
    };
    Tokens result;
    for (size_t at = 0; at < body.size(); ++at) {
      const bool pastes = is(at, "##");
      at += pastes ? 1 : 0;
      require(at < body.size());
      const bool afterSpace = body[at].afterSpace;
      const bool quotes = is(at, "#");
      at += quotes ? 1 : 0;
      require(at < body.size());

      Tokens operand{body[at]};
      if (const auto found = arguments.find(body[at].text);
          found != arguments.end())
        operand = quotes || pastes || is(at + 1, "##")
                      ? found->second
                      : expand(found->second, depth + 1);
      else
        require(!quotes);
      if (quotes) {
        const std::string text = spell(operand);
        require(text.find_first_of("\"\\") == std::string::npos);
        operand = {{'"' + text + '"'}};
      }

      const size_t seam = result.size();
      append(result, operand, afterSpace);
      if (pastes) {
        require(seam != 0);
        const Tokens joined =
            lex(result[seam - 1].text + result[seam].text, {});
        require(joined.size() == 1);
        result[seam - 1].text = joined.front().text;
        result[seam - 1].isIdentifier = joined.front().isIdentifier;
        result.erase(result.begin() + static_cast<std::ptrdiff_t>(seam));
      }
    }
    return result;
  }

  ComputedIncludes &owner;
  /// In the order in which the macros were met.
  std::vector<Choice> choices;
};

bool ComputedIncludes::update() {
  bool matters = false;
  for (; definitionsTaken < findings.definitions.size(); ++definitionsTaken) {
    const MacroDefinition &definition = findings.definitions[definitionsTaken];
    const std::string_view name = findings.words[definition.name];
    matters |= macros[name].emplace(definition.rest, definition.rules).second &&
               namesMet.contains(name);
  }
  if (matters)
    answers.clear();
  return matters;
}

const ComputedIncludes::Candidates &
ComputedIncludes::expand(const IncludeLine &line) {
  const auto [entry, isNew] = answers.try_emplace(line.operand);
  Candidates &candidates = entry->second;
  if (!isNew)
    return candidates;
  try {
    Expansion expansion(*this);
    const Tokens tokens = expansion.lex(line.operand, line.rules);
    do {
      std::string operand = spell(expansion.expand(tokens));
      if (isHeaderName(operand))
        candidates.operands.insert(std::move(operand));
      else
        // Clang would refuse this, or warn of tokens after a name.
        require(!expansion.tookAllAsDefined() && !operand.starts_with('"') &&
                !operand.starts_with('<'));
    } while (expansion.next());
    candidates.reservedNames = std::move(expansion.reservedNames);
  } catch (const NotUnderstood &) {
    candidates = {};
  }
  return candidates;
}

} // namespace devhdr
