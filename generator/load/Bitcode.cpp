#include "load/Bitcode.h"

#include "load/MemoryUse.h"
#include "load/Watchdog.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Bitcode/BitcodeReader.h>
#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Module.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>

namespace devhdr {
namespace {

std::string spell(const llvm::Type *type);

std::string spellList(llvm::ArrayRef<llvm::Type *> types) {
  return llvm::join(llvm::map_range(types, spell), ", ");
}

/// Structures are spelled by their members, since their names are arbitrary.
std::string spell(const llvm::Type *type) {
  if (const auto *function = llvm::dyn_cast<llvm::FunctionType>(type))
    return spell(function->getReturnType()) + "(" +
           spellList(function->params()) +
           (function->isVarArg() ? ", ...)" : ")");
  if (const auto *structure = llvm::dyn_cast<llvm::StructType>(type))
    return "{ " + spellList(structure->elements()) + " }";
  std::string text;
  llvm::raw_string_ostream(text) << *type;
  return text;
}

} // namespace

std::vector<DefinedFunction> readBitcode(const std::string &path) {
  const Watchdog watchdog({path}, {"the bitcode is damaged: reading it "});
  const auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    throw Error({path}, "cannot read the file: " + buffer.getError().message());
  llvm::LLVMContext context;
  auto module = llvm::parseBitcodeFile(**buffer, context);
  if (!module)
    throw Error({path},
                "not valid LLVM bitcode: " + toString(module.takeError()));

  MemoryUse memoryUse;
  std::vector<DefinedFunction> functions;
  for (const llvm::Function &function : **module) {
    if (function.isDeclaration() || function.hasLocalLinkage())
      continue;
    const llvm::ModRefInfo access = memoryUse.of(function).getModRef();
    functions.push_back({function.getName().str(), path,
                         spell(function.getFunctionType()), isRefSet(access),
                         isModSet(access)});
  }
  return functions;
}

} // namespace devhdr
