#include "load/PlainProfile.h"

#include "input/Text.h"
#include "support/Lexer.h"

#include <llvm/Support/FileSystem.h>

#include <utility>

namespace devhdr {

PlainProfile::PlainProfile(const std::string &path) {
  // A pipe can be read only once.
  if (!llvm::sys::fs::is_regular_file(path))
    return;
  const std::string text = readText(path);
  std::set<std::string_view> own{"def", "let", "Profile", "Choose"};
  Lexer lexer(text);
  std::string_view previous;
  for (Token token = lexer.next(); token.kind != Token::Kind::End;
       previous = std::exchange(token, lexer.next()).text) {
    if (previous == ":" && token.text != "Profile")
      return;
    if (previous == "def")
      own.insert(token.text);
    else if (token.kind == Token::Kind::Identifier && !own.contains(token.text))
      words.emplace(token.text);
  }
  likely = true;
}

bool PlainProfile::isServedBy(const llvm::RecordKeeper &records) const {
  const llvm::Record &profile = *records.getClass("Profile");
  return llvm::all_of(words, [&](const std::string &word) {
    return profile.getValue(word) != nullptr || records.getDef(word) != nullptr;
  });
}

} // namespace devhdr
