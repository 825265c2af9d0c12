#include "verify/Linker.h"

#include "support/Error.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/TargetParser/Triple.h>

namespace devhdr {
namespace {

/// SPIR and SPIR-V have one set of symbols.
llvm::Triple::ArchType architectureOf(const std::string &name) {
  const llvm::Triple triple(name);
  if (!triple.isSPIRV())
    return triple.getArch();
  return triple.isArch64Bit() ? llvm::Triple::spir64 : llvm::Triple::spir;
}

/// A mangled name in two parts. LLVM's demangler would not do: it counts
/// substitutions differently where an address space has no spelling.
struct SplitSymbol {
  std::string bare;
  std::string qualifiers;

  explicit SplitSymbol(llvm::StringRef rest) {
    bare = rest.take_front(rest.starts_with("_Z") ? 2 : rest.size());
    for (rest = rest.substr(bare.size()); !rest.empty();) {
      llvm::StringRef token = takeToken(rest);
      // An address space is `U3AS1` or `U8CLglobal`.
      if (token == "K" || token == "V" || token == "r" ||
          (token.starts_with("U") &&
           (token.contains("AS") || token.contains("CL")))) {
        qualifiers += std::to_string(bare.size()) + token.str();
        continue;
      }
      // An image's access qualifier ends its name.
      for (const char *access : {"_ro", "_wo", "_rw"})
        if (token.consume_back(access))
          qualifiers += access;
      // Qualifiers shift the numbers of substitutions.
      bare += token.starts_with("S") ? "S_" : token;
    }
  }

private:
  static llvm::StringRef takeToken(llvm::StringRef &rest) {
    const llvm::StringRef start = rest;
    size_t length = 0;
    if (rest.starts_with("S") || rest.starts_with("Dv") ||
        rest.starts_with("DF"))
      rest = rest.split('_').second;
    else if (llvm::isDigit(rest.front()) || rest.consume_front("U"))
      rest = rest.consumeInteger(10, length) ? "" : rest.substr(length);
    else
      rest = rest.drop_front();
    return start.drop_back(rest.size());
  }
};

} // namespace

void requireTarget(const Symbols &library, const std::string &triple) {
  if (!library.triple.empty() &&
      architectureOf(library.triple) != architectureOf(triple))
    throw Error({library.file},
                "the library is for the target " + library.triple +
                    ", but the profile's kernels are for " + triple +
                    "; choose another library or profile, or add '-- "
                    "--target=" +
                    library.triple + "'");
}

void collectUndefined(const Symbols &module, const std::string &symbol,
                      std::set<std::string> &found) {
  std::set<std::string_view> seen{symbol};
  for (std::vector<const std::string *> left{&symbol}; !left.empty();) {
    const std::string &next = *left.back();
    left.pop_back();
    const auto definition = module.definitions.find(next);
    if (definition == module.definitions.end()) {
      found.insert(next);
      continue;
    }
    for (const std::string &callee : definition->second.callees)
      if (seen.insert(callee).second)
        left.push_back(&callee);
  }
}

Linked::Linked(std::vector<Symbols> all) : libraries(std::move(all)) {
  for (const auto &[index, library] : llvm::enumerate(libraries))
    for (const auto &[symbol, definition] : library.definitions)
      if (definition.isExported)
        homes.try_emplace(symbol, index);
}

std::set<std::string> Linked::lacksFor(const std::string &symbol) const {
  std::set<std::string> lacking;
  std::set<std::string> seen;
  for (std::set<std::string> left{symbol}; !left.empty();) {
    const std::string next = std::move(left.extract(left.begin()).value());
    if (!seen.insert(next).second)
      continue;
    if (const auto home = homes.find(next); home != homes.end())
      collectUndefined(libraries[home->second], next, left);
    else
      lacking.insert(next);
  }
  return lacking;
}

std::vector<std::string> Linked::similarTo(const std::string &symbol) {
  if (byBareSignature.empty())
    for (const auto &[defined, home] : homes)
      byBareSignature[SplitSymbol(defined).bare].push_back(defined);
  const SplitSymbol wanted(symbol);
  std::vector<std::string> similar = byBareSignature[wanted.bare];
  std::erase_if(similar, [&](const std::string &other) {
    return SplitSymbol(other).qualifiers == wanted.qualifiers;
  });
  std::ranges::sort(similar, {}, [&](const std::string &other) {
    return std::pair(llvm::StringRef(symbol).edit_distance(other),
                     std::string_view(other));
  });
  return similar;
}

} // namespace devhdr
