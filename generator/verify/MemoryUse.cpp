#include "verify/MemoryUse.h"

#include <llvm/ADT/SetVector.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Operator.h>

namespace devhdr {
namespace {

using llvm::MemoryEffects;
using llvm::ModRefInfo;

/// The same on AMDGPU and NVPTX.
constexpr unsigned constantAddressSpace = 4;

bool isOnlyRead(const llvm::Value &pointer,
                llvm::SmallPtrSetImpl<const llvm::Value *> &seen) {
  return !seen.insert(&pointer).second ||
         llvm::all_of(pointer.users(), [&](const llvm::User *user) {
           return llvm::isa<llvm::LoadInst>(user) ||
                  (llvm::isa<llvm::GEPOperator, llvm::AddrSpaceCastOperator,
                             llvm::PHINode>(user) &&
                   isOnlyRead(*user, seen));
         });
}

/// libdevice does not mark its tables constant.
bool isConstant(const llvm::GlobalVariable &global) {
  llvm::SmallPtrSet<const llvm::Value *, 16> seen;
  return global.isConstant() ||
         (global.hasLocalLinkage() && isOnlyRead(global, seen));
}

/// What an access through `pointer` means to a caller: nothing if it is to the
/// function's own stack or to a constant.
MemoryEffects through(const llvm::Value *pointer, ModRefInfo access) {
  MemoryEffects effects = MemoryEffects::none();
  llvm::SetVector<const llvm::Value *> sources;
  sources.insert(pointer);
  for (size_t next = 0; next < sources.size(); ++next) {
    const llvm::Value *source = sources[next]->stripPointerCasts();
    const auto *global = llvm::dyn_cast<llvm::GlobalVariable>(source);
    if (const auto *offset = llvm::dyn_cast<llvm::GEPOperator>(source)) {
      sources.insert(offset->getPointerOperand());
    } else if (const auto *phi = llvm::dyn_cast<llvm::PHINode>(source)) {
      sources.insert_range(phi->incoming_values());
    } else if (const auto *select = llvm::dyn_cast<llvm::SelectInst>(source)) {
      sources.insert(select->getTrueValue());
      sources.insert(select->getFalseValue());
    } else if (llvm::isa<llvm::AllocaInst>(source) ||
               source->getType()->getPointerAddressSpace() ==
                   constantAddressSpace ||
               (global != nullptr && isConstant(*global))) {
      continue;
    } else {
      effects |= llvm::isa<llvm::Argument>(source)
                     ? MemoryEffects::argMemOnly(access)
                     : MemoryEffects(llvm::IRMemLocation::Other, access);
    }
  }
  return effects;
}

} // namespace

MemoryEffects MemoryUse::of(const llvm::Function &function) {
  // The entry also ends a recursion.
  if (const auto [entry, isNew] =
          known.try_emplace(&function, MemoryEffects::none());
      !isNew)
    return entry->second;
  MemoryEffects effects = MemoryEffects::none();
  for (const llvm::Instruction &instruction : llvm::instructions(function))
    effects |= of(instruction);
  effects &= function.getMemoryEffects();
  known.insert_or_assign(&function, effects);
  return effects;
}

MemoryEffects MemoryUse::ofCallee(const llvm::CallBase &call) {
  if (const auto *assembly =
          llvm::dyn_cast<llvm::InlineAsm>(call.getCalledOperand()))
    return assembly->getConstraintString().contains("~{memory}")
               ? MemoryEffects::unknown()
               : MemoryEffects::none();
  const llvm::Function *callee = call.getCalledFunction();
  if (callee == nullptr)
    return MemoryEffects::unknown();
  if (!callee->isDeclaration())
    return of(*callee);
  if (const auto *intrinsic = llvm::dyn_cast<llvm::IntrinsicInst>(&call))
    return intrinsic->isAssumeLikeIntrinsic() ? MemoryEffects::none()
                                              : call.getMemoryEffects();
  return MemoryEffects::none();
}

MemoryEffects MemoryUse::of(const llvm::Instruction &instruction) {
  if (const auto *call = llvm::dyn_cast<llvm::CallBase>(&instruction)) {
    const MemoryEffects callee = ofCallee(*call);
    const ModRefInfo toArguments =
        callee.getModRef(llvm::IRMemLocation::ArgMem);
    MemoryEffects effects = callee.getWithoutLoc(llvm::IRMemLocation::ArgMem);
    for (const llvm::Value *argument : call->args())
      if (argument->getType()->isPointerTy())
        effects |= through(argument, toArguments);
    return effects;
  }
  if (instruction.isAtomic() || instruction.isVolatile())
    return MemoryEffects::unknown();
  if (const llvm::Value *pointer = getLoadStorePointerOperand(&instruction))
    return through(pointer, llvm::isa<llvm::LoadInst>(instruction)
                                ? ModRefInfo::Ref
                                : ModRefInfo::Mod);
  return MemoryEffects::none();
}

} // namespace devhdr
