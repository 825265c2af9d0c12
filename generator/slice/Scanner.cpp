#include "slice/Scanner.h"

#include <algorithm>
#include <tuple>
#include <utility>

namespace devhdr {
namespace {

using Kind = Token::Kind;

/// These bound memory. No real program comes near them.
constexpr size_t mostFindings = 1'000'000;
constexpr size_t mostParameters = 4096;

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

/// Follows the `##` operators through the tokens of a macro's replacement.
class PasteChain {
public:
  explicit PasteChain(Pastes &pastes) : pastes(pastes) {}

  void add(std::string_view token, bool isParameter) {
    if (token == "##") {
      pasting = joined = true;
      return;
    }
    if (!std::exchange(pasting, false)) {
      finish();
      run = {"", !isParameter, false};
    } else if (isParameter) {
      if (run.text.empty())
        pastes.allowAnything();
      else
        pastes.add(std::exchange(run, {}));
    }
    if (!isParameter)
      run.text += token;
  }

  void finish() {
    if (std::exchange(joined, false) && !run.text.empty())
      pastes.add({run.text, run.first, true});
  }

private:
  Pastes &pastes;
  /// The fixed text since the last parameter.
  Pastes::Run run;
  bool pasting = false;
  bool joined = false;
};

/// One reading of one text.
class Scanner {
public:
  Scanner(const SourceText &source, LexicalRules rules, Findings &findings)
      : source(source), rules(rules), findings(findings),
        lexer(source.text(), rules) {}

  /// Returns the rules that made a difference.
  LexicalRules run() {
    for (advance(); token.kind != Kind::End;)
      if (token.startsLine && token.text == "#")
        directive();
      else
        take();
    return lexer.used();
  }

private:
  [[noreturn]] void giveUp(const std::string &reason) const {
    throw Unsliceable{source.placeOf(previousEnd), reason};
  }

  void advance() {
    previousEnd = lexer.rest().data();
    token = lexer.next();
    if (findings.words.list().size() + findings.definitions.size() +
            findings.includes.size() >
        mostFindings)
      giveUp("there are over a million distinct words and directives");
  }

  /// Notes the token's words, and moves on.
  void take() {
    if (token.kind == Kind::Identifier || token.kind == Kind::Number)
      findings.words.add(token.text);
    else if (token.kind == Kind::Literal)
      takeLiteral();
    else if (token.text == "\\" &&
             lexer.rest().substr(0, 1).find_first_of("uUN") == 0)
      giveUp("a universal character name may stand for a space");
    advance();
  }

  /// `_Pragma`, `alias` and their like name things inside strings.
  void takeLiteral() {
    const size_t quote = token.text.find_first_of("\"'");
    if (token.text.substr(0, quote).ends_with('R') &&
        source.isEdited(token.text))
      giveUp("a raw string holds a spliced line or a trigraph");
    Lexer inside(token.text.substr(quote + 1));
    for (Token word = inside.next(); word.kind != Kind::End;
         word = inside.next()) {
      if (word.kind == Kind::Identifier)
        findings.words.add(word.text);
      if (findings.words.list().size() > mostFindings)
        return;
    }
  }

  void takeLine() {
    while (!token.startsLine)
      take();
  }

  void directive() {
    advance();
    if (token.startsLine)
      return;
    const std::string_view name = token.text;
    advance();
    if (name == "error" || name == "warning" ||
        (name == "pragma" && token.text == "mark" && !token.startsLine))
      message();
    else if (token.startsLine)
      return;
    else if (name == "define")
      define();
    else if (name == "include" || name == "include_next" || name == "import")
      include(name == "include_next");
    else
      otherDirective(name);
  }

  /// A message is plain text where it counts, but tokens where it is skipped.
  void message() {
    const char *start = previousEnd;
    takeLine();
    const std::string_view rest =
        source.text().substr(start - source.text().data());
    const std::string_view line = rest.substr(0, rest.find_first_of("\r\n"));
    const size_t comment = line.rfind("/*");
    if (previousEnd > start + line.size() ||
        (comment != std::string_view::npos &&
         !contains(line.substr(comment + 2), "*/")))
      giveUp("a comment or string runs on from a message");
  }

  /// The same goes for `<name>`. Returns it, or nothing if it is not closed.
  [[nodiscard]] std::string_view headerName() const {
    const std::string_view rest = lexer.rest();
    const size_t end = std::min(rest.find_first_of("<>\r\n"), rest.size());
    const std::string_view name = rest.substr(0, end);
    if (contains(name, "/*") || contains(name, "//") || contains(name, "'") ||
        contains(name, "\""))
      giveUp("a header's name holds a quote or the start of a comment");
    return rest.substr(end).starts_with('>')
               ? std::string_view(rest.data() - 1, end + 2)
               : std::string_view();
  }

  void otherDirective(std::string_view name) {
    bool takesHeader = name == "embed";
    while (!token.startsLine) {
      if (takesHeader && token.text == "<")
        std::ignore = headerName();
      takesHeader = token.text.starts_with("__has_") ||
                    (takesHeader && token.text == "(");
      take();
    }
  }

  void include(bool isNext) {
    const char *start = previousEnd;
    std::string_view operand;
    if (token.text == "<")
      operand = headerName();
    else if (token.text.starts_with('"'))
      operand = token.text;
    else if (token.kind == Kind::Identifier)
      start = token.text.data();
    while (!token.startsLine)
      advance();
    findings.includes.push_back(
        {&source,
         operand.empty() ? std::string_view(start, previousEnd) : operand,
         rules, isNext});
  }

  /// Reads `(a, b)` into `parameters`, sorted.
  void readParameters() {
    parameters = {")", "__VA_ARGS__", "__VA_OPT__"};
    for (advance(); !token.startsLine && token.text != ")"; advance()) {
      if (token.kind == Kind::Identifier)
        parameters.push_back(token.text);
      if (parameters.size() > mostParameters)
        giveUp("a macro has too many parameters");
    }
    std::ranges::sort(parameters);
  }

  void define() {
    if (token.kind != Kind::Identifier)
      return;
    const std::string_view name = token.text;
    const bool hasParameters = lexer.rest().starts_with('(');
    take();
    const char *start = previousEnd;
    parameters.clear();
    if (hasParameters)
      readParameters();

    PasteChain chain(findings.pastes);
    bool pastes = false;
    while (!token.startsLine) {
      const bool isParameter =
          std::ranges::binary_search(parameters, token.text);
      pastes |= token.text == "##";
      chain.add(token.text, isParameter);
      isParameter ? advance() : take();
    }
    chain.finish();

    const std::string_view rest(start, previousEnd);
    findings.definitions.push_back({name, rest, rules});
    // The lexer splits a name at such a letter, which hides what is a
    // parameter.
    if (std::ranges::any_of(rest, [](unsigned char c) { return c > 127; })) {
      for (const std::string_view parameter : parameters)
        findings.words.add(parameter);
      if (pastes)
        findings.pastes.allowAnything();
    }
  }

  const SourceText &source;
  LexicalRules rules;
  Findings &findings;
  Lexer lexer;
  Token token;
  const char *previousEnd = nullptr;
  std::vector<std::string_view> parameters;
};

} // namespace

void Findings::scan(const std::string &path, std::string_view text) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    throw Unsliceable{{path}, "the file is in UTF-16, which Clang cannot read"};
  for (const bool trigraphs : {false, true}) {
    if (trigraphs && !hasTrigraph(text))
      break;
    const SourceText &source = texts.emplace_back(path, text, trigraphs);
    const LexicalRules used = Scanner(source, {}, *this).run();
    if (used.rawStrings || used.digitSeparators)
      for (const LexicalRules other :
           {LexicalRules{true, false}, LexicalRules{false, true},
            LexicalRules{false, false}})
        Scanner(source, other, *this).run();
  }
}

} // namespace devhdr
