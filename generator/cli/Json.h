#pragma once

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/JSON.h>

namespace devhdr {

namespace json = llvm::json;

inline void printJson(const json::Value &value) {
  llvm::outs() << llvm::formatv("{0:2}\n", value);
}

} // namespace devhdr
