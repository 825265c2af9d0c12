#include "scan/Conditionals.h"
#include "scan/PasteChain.h"
#include "scan/UnnamedUses.h"

#include <algorithm>
#include <memory>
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

/// One reading of one text.
class Scanner {
public:
  Scanner(const SourceText &source, LexicalRules rules, std::uint32_t origin,
          Findings &findings)
      : source(source), rules(rules), origin(origin), findings(findings),
        lexer(source.text(), rules) {}

  /// Returns the rules that made a difference.
  LexicalRules run() {
    for (advance(); token.kind != Kind::End;)
      if (token.startsLine && token.text == "#")
        directive();
      else
        takeCode();
    findings.tokens.push_back(Findings::EndOfText);
    return lexer.used();
  }

private:
  [[noreturn]] void giveUp(const std::string &reason) const {
    throw Unsliceable{source.placeOf(previousEnd), reason};
  }

  void requireRoom() const {
    if (findings.words.size() + findings.definitions.size() +
            findings.includes.size() + findings.branches.size() >
        mostFindings)
      giveUp("there are over a million distinct words and directives");
  }

  void advance() {
    previousEnd = lexer.rest().data();
    beforePrevious = std::exchange(previous, token);
    token = lexer.next();
  }

  /// Notes the token's words, and moves on. Gives its Word or Mark.
  Word take() {
    Word word = Findings::Other;
    if (token.kind == Kind::Punctuation) {
      if (token.text[0] == '(' || token.text[0] == ')')
        word = token.text[0] == '(' ? Findings::Open : Findings::Close;
      else if (token.text[0] == '{' ||
               (token.text[0] == '%' && previous.text == "<"))
        noteBrace(surroundings(), findings);
      else if (token.text[0] == '\\' &&
               lexer.rest().substr(0, 1).find_first_of("uUN") == 0)
        giveUp("a universal character name may stand for a space");
    } else if (token.kind == Kind::Literal) {
      takeLiteral();
    } else if (!isDead()) {
      word = findings.words.add(token.text);
      if (word + 1 == findings.words.size())
        requireRoom();
      if (token.text == "operator")
        noteOperator(surroundings(), findings);
    }
    advance();
    return word;
  }

  void takeIntoTokens() {
    const Word word = take();
    std::vector<Word> &tokens = findings.tokens;
    if (!isDead() && (word != Findings::Other || tokens.empty() ||
                      tokens.back() != Findings::Other))
      tokens.push_back(word);
  }

  void takeCode() {
    if (startsStatement && !isDead()) {
      takeRedeclaration(Findings::ByStruct, {"struct"});
      takeRedeclaration(Findings::ByUsing, {"using", "::"});
    }
    startsStatement =
        token.text == ";" || token.text == "{" || token.text == "}";
    takeIntoTokens();
  }

  /// Takes `lead` and adds `mark`, if all that follows is a name and a `;`.
  void takeRedeclaration(Findings::Mark mark,
                         std::initializer_list<std::string_view> lead) {
    Lexer ahead = lexer;
    Token next = token;
    for (const std::string_view text : lead) {
      if (next.text != text)
        return;
      next = ahead.next();
    }
    if (next.kind != Kind::Identifier || ahead.next().text != ";")
      return;
    for (size_t i = 0; i < lead.size(); ++i)
      takeIntoTokens();
    findings.tokens.push_back(mark);
  }

  [[nodiscard]] Surroundings surroundings() const {
    return {beforePrevious, previous, startsReplacement, lexer};
  }

  /// `_Pragma`, `alias` and their like name things inside strings.
  void takeLiteral() {
    const size_t quote = token.text.find_first_of("\"'");
    if (token.text.substr(0, quote).ends_with('R') &&
        source.isEdited(token.text))
      giveUp("a raw string holds a spliced line or a trigraph");
    if (isDead())
      return;
    Lexer inside(token.text.substr(quote + 1));
    for (Token word = inside.next(); word.kind != Kind::End;
         word = inside.next()) {
      if (word.kind == Kind::Identifier)
        findings.quoted.push_back(findings.words.add(word.text));
      requireRoom();
    }
  }

  void takeLine() {
    while (!token.startsLine)
      take();
  }

  void directive() {
    requireRoom();
    advance();
    if (token.startsLine)
      return;
    const std::string_view name = token.text;
    advance();
    if (name == "define" && !isDead()) {
      define();
      return;
    }
    findings.tokens.push_back(Findings::Directive);
    if (name == "error" || name == "warning" ||
        (name == "pragma" && token.text == "mark" && !token.startsLine))
      message();
    else if (name == "include" || name == "include_next" || name == "import")
      include(name == "include_next");
    else if (Conditionals::handles(name))
      conditional(name);
    else
      otherDirective(name);
  }

  /// From `start` to the end of the line that has just been read.
  [[nodiscard]] std::string_view lineFrom(const char *start) const {
    const std::string_view after =
        source.text().substr(previousEnd - source.text().data());
    size_t more = 0;
    while (more < after.size() && (after[more] == ' ' || after[more] == '\t' ||
                                   hasForeignLetter(after.substr(more, 1))))
      ++more;
    return {start, previousEnd + more};
  }

  [[nodiscard]] bool isDead() const { return conditionals.isDead(); }

  void conditional(std::string_view name) {
    const char *start = previousEnd;
    conditionals.leaveArm(name);
    otherDirective(name);
    conditionals.enterArm(name, lineFrom(start));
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
    if (name == "undef" && !token.startsLine && !isDead())
      findings.undefined.insert(token.text);
    bool takesHeader = name == "embed";
    while (!token.startsLine) {
      if (takesHeader && token.text == "<")
        std::ignore = headerName();
      takesHeader = token.text.starts_with("__has_") ||
                    (takesHeader && token.text == "(");
      takeIntoTokens();
    }
  }

  void include(bool isNext) {
    const char *start = previousEnd;
    std::string_view operand;
    if (!token.startsLine &&
        !hasForeignLetter({start, std::to_address(token.text.begin())})) {
      if (token.text == "<")
        operand = headerName();
      else if (token.text.starts_with('"'))
        operand = token.text;
      else if (token.kind == Kind::Identifier)
        start = token.text.data();
    }
    while (!token.startsLine)
      advance();
    if (!isDead())
      findings.includes.push_back(
          {&source, operand.empty() ? lineFrom(start) : operand, rules, isNext,
           origin, conditionals.branch()});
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
    const char *line = previousEnd;
    const bool hasName = !token.startsLine && token.kind == Kind::Identifier;
    const bool hasParameters = hasName && lexer.rest().starts_with('(');
    MacroDefinition definition{
        hasName ? take() : findings.words.add("?"), {}, rules};
    const char *start = previousEnd;
    // The lexer takes such a letter for a space, and so misses a name or a
    // parameter.
    const bool isMisread = hasForeignLetter(lineFrom(line));
    findings.hasForeignMacro |= isMisread;
    parameters.clear();
    if (hasParameters) {
      readParameters();
      if (!token.startsLine)
        advance();
    }

    PasteChain chain(definition.runs);
    size_t open = 0;
    for (startsReplacement = true; !token.startsLine;
         startsReplacement = false) {
      const bool isParameter =
          std::ranges::binary_search(parameters, token.text);
      chain.add(token.text, isParameter);
      if (isParameter && token.text != ")") {
        advance();
      } else if (const Word word = take(); word < Findings::Open) {
        definition.words.push_back(word);
      } else if (word == Findings::Open) {
        ++open;
      } else if (word == Findings::Close && open != 0) {
        --open;
      }
    }
    startsReplacement = false;
    chain.finish();
    definition.leavesOpen = open != 0;
    definition.rest = lineFrom(start);

    if (isMisread || hasForeignLetter(definition.rest)) {
      for (const std::string_view parameter : parameters)
        definition.words.push_back(findings.words.add(parameter));
      if (!definition.runs.empty())
        definition.runs = {PastedRun{}};
    }
    findings.definitions.push_back(std::move(definition));
  }

  const SourceText &source;
  LexicalRules rules;
  std::uint32_t origin;
  Findings &findings;
  Conditionals conditionals{findings};
  Lexer lexer;
  Token token;
  Token previous;
  Token beforePrevious;
  const char *previousEnd = nullptr;
  bool startsReplacement = false;
  bool startsStatement = true;
  std::vector<std::string_view> parameters;
};

} // namespace

void Findings::scan(const std::string &path, std::string_view text,
                    std::uint32_t origin) {
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
    throw Unsliceable{{path}, "the file is in UTF-16, which Clang cannot read"};
  for (const bool trigraphs : {false, true}) {
    if (trigraphs && !hasTrigraph(text))
      break;
    const SourceText &source = texts.emplace_back(path, text, trigraphs);
    const LexicalRules used = Scanner(source, {}, origin, *this).run();
    if (used.rawStrings || used.digitSeparators)
      for (const LexicalRules other :
           {LexicalRules{true, false}, LexicalRules{false, true},
            LexicalRules{false, false}})
        Scanner(source, other, origin, *this).run();
  }
}

} // namespace devhdr
