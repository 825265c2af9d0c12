#include "verify/IrText.h"

#include "support/Names.h"

#include <llvm/ADT/StringExtras.h>

namespace devhdr {
namespace {

/// Takes the name that follows an `@` off the front of `text`.
std::string takeName(llvm::StringRef &text) {
  const bool isQuoted = text.consume_front("\"");
  llvm::StringRef name = text.take_while([&](char c) {
    return isQuoted ? c != '"'
                    : isNameCharacter(c) || llvm::StringRef("$.-").contains(c);
  });
  text = text.substr(name.size());
  text.consume_front("\"");
  name.consume_front("\\01"); // It marks an asm label.
  return name.str();
}

/// The name that stands before an argument list, if one does.
std::string functionIn(llvm::StringRef line) {
  while (line.contains('@')) {
    line = line.split('@').second;
    std::string name = takeName(line);
    if (line.starts_with("("))
      return name;
  }
  return "";
}

bool isExported(llvm::StringRef linkage) {
  return !linkage.starts_with("internal ") &&
         !linkage.starts_with("private ") &&
         !linkage.starts_with("available_externally ");
}

void addAlias(llvm::StringRef line, Symbols &symbols) {
  const std::string name = takeName(line);
  if (!line.consume_front(" = ") ||
      !llvm::is_contained(llvm::split(line.split('"').first, ' '), "alias"))
    return;
  llvm::StringRef target = line.split('@').second;
  symbols.definitions[name] = {isExported(line), {takeName(target)}};
}

} // namespace

Symbols readIrText(llvm::StringRef text, std::string file) {
  Symbols symbols{std::move(file)};
  Symbols::Definition *current = nullptr;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    if (line.starts_with("}")) {
      current = nullptr;
    } else if (current != nullptr) {
      std::string callee = functionIn(line);
      if (!callee.empty() && !callee.starts_with("llvm."))
        current->callees.push_back(std::move(callee));
    } else if (line.consume_front("define ")) {
      current = &symbols.definitions[functionIn(line)];
      current->isExported = isExported(line);
    } else if (line.consume_front("@")) {
      addAlias(line, symbols);
    } else if (line.consume_front("target triple = \"")) {
      symbols.triple = line.split('"').first;
    }
  }
  return symbols;
}

} // namespace devhdr
