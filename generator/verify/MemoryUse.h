#pragma once

#include <llvm/ADT/DenseMap.h>
#include <llvm/IR/Function.h>
#include <llvm/IR/InstrTypes.h>

namespace devhdr {

/// Finds what memory a function visibly uses. Its attributes are not enough:
/// libdevice has none. A call whose body is not at hand and that says nothing
/// about itself counts as no evidence.
class MemoryUse {
public:
  llvm::MemoryEffects of(const llvm::Function &function);

private:
  llvm::MemoryEffects of(const llvm::Instruction &instruction);
  llvm::MemoryEffects ofCallee(const llvm::CallBase &call);

  llvm::DenseMap<const llvm::Function *, llvm::MemoryEffects> known;
};

} // namespace devhdr
