#include "verify/Bitcode.h"

#include "input/Watchdog.h"
#include "verify/MemoryUse.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/Config/llvm-config.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/InstrTypes.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

namespace devhdr {
namespace {

std::string spellType(const llvm::Type *type);

std::string spellList(llvm::ArrayRef<llvm::Type *> types) {
  return llvm::join(llvm::map_range(types, spellType), ", ");
}

/// Structures are spelled by their members, since their names are arbitrary.
std::string spellType(const llvm::Type *type) {
  if (const auto *function = llvm::dyn_cast<llvm::FunctionType>(type))
    return spellType(function->getReturnType()) + "(" +
           spellList(function->params()) +
           (function->isVarArg() ? ", ...)" : ")");
  if (const auto *structure = llvm::dyn_cast<llvm::StructType>(type))
    return "{ " + spellList(structure->elements()) + " }";
  std::string text;
  llvm::raw_string_ostream(text) << *type;
  return text;
}

constexpr Watchdog::Wording damagedBitcode{
    "the bitcode is damaged: reading it "};

std::unique_ptr<llvm::MemoryBuffer> openBitcode(const std::string &path) {
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    throw Error({path}, "cannot read the file: " + buffer.getError().message());
  return std::move(*buffer);
}

void requireValid(llvm::Error failure, const std::string &path) {
  if (failure)
    throw Error({path},
                "not valid LLVM bitcode: " + toString(std::move(failure)));
}

template <typename T>
T requireValid(llvm::Expected<T> result, const std::string &path) {
  requireValid(result.takeError(), path);
  return std::move(*result);
}

/// The name in an object file: a leading 1 marks an asm label.
std::string symbolOf(const llvm::GlobalValue &value) {
  return llvm::GlobalValue::dropLLVMManglingEscape(value.getName()).str();
}

std::vector<std::string> calleesOf(const llvm::Function &function) {
  std::vector<std::string> callees;
  for (const llvm::Instruction &instruction : instructions(function))
    if (const auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction))
      if (const auto *callee =
              llvm::dyn_cast<llvm::GlobalValue>(call->getCalledOperand());
          callee != nullptr && !callee->getName().starts_with("llvm."))
        callees.push_back(symbolOf(*callee));
  return callees;
}

} // namespace

std::vector<DefinedFunction> readBitcode(const std::string &path) {
  const Watchdog watchdog({path}, damagedBitcode);
  const auto buffer = openBitcode(path);
  llvm::LLVMContext context;
  const auto module =
      requireValid(llvm::parseBitcodeFile(*buffer, context), path);

  MemoryUse memoryUse;
  std::vector<DefinedFunction> functions;
  for (const llvm::Function &function : *module) {
    if (function.isDeclaration() || function.hasLocalLinkage())
      continue;
    const llvm::ModRefInfo access = memoryUse.of(function).getModRef();
    functions.push_back({function.getName().str(), path,
                         spellType(function.getFunctionType()),
                         isRefSet(access), isModSet(access)});
  }
  return functions;
}

BitcodeOrigin readOrigin(const std::string &path) {
  const Watchdog watchdog({path}, damagedBitcode);
  const auto buffer = openBitcode(path);
  const std::string producer =
      requireValid(llvm::getBitcodeProducerString(*buffer), path);
  llvm::StringRef version = producer;
  int major = 0;
  return {requireValid(llvm::getBitcodeTargetTriple(*buffer), path),
          version.consume_front("LLVM") && !version.consumeInteger(10, major) &&
              major > LLVM_VERSION_MAJOR};
}

Symbols readSymbols(const std::string &path) {
  std::optional<Watchdog> watchdog(std::in_place, Watchdog::Position{path},
                                   damagedBitcode);
  const auto buffer = openBitcode(path);
  llvm::LLVMContext context;
  const auto module =
      requireValid(llvm::getLazyBitcodeModule(*buffer, context), path);

  Symbols symbols{path, module->getTargetTriple().str()};
  for (const llvm::GlobalAlias &alias : module->aliases())
    if (const llvm::GlobalObject *target = alias.getAliaseeObject())
      symbols.definitions[symbolOf(alias)] = {!alias.hasLocalLinkage(),
                                              {symbolOf(*target)}};
  // With one body in memory at a time, and the watchdog's time counted anew for
  // each batch, a library can have any size.
  constexpr size_t batch = 1000;
  for (llvm::Function &function : *module) {
    if (function.isDeclarationForLinker())
      continue;
    if (symbols.definitions.size() % batch == 0)
      watchdog.emplace(Watchdog::Position{path}, damagedBitcode);
    requireValid(function.materialize(), path);
    symbols.definitions[symbolOf(function)] = {!function.hasLocalLinkage(),
                                               calleesOf(function)};
    function.deleteBody();
  }
  return symbols;
}

} // namespace devhdr
