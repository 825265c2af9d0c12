#include "verify/Clang.h"

#include "input/Text.h"
#include "support/Error.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Program.h>
#include <llvm/Support/raw_ostream.h>

#include <atomic>

namespace devhdr {
namespace {

std::string findProgram(const std::string &name) {
  if (!name.empty())
    if (const auto found = llvm::sys::findProgramByName(name);
        found && llvm::sys::fs::can_execute(*found))
      return *found;
  throw Error("cannot find the program '" + name +
              "'; name the Clang that builds your kernels with --clang");
}

} // namespace

Clang::Clang(const std::string &name) : program(findProgram(name)) {
  llvm::SmallString<128> made;
  if (const auto failure = llvm::sys::fs::createUniqueDirectory("devhdr", made))
    throw Error("cannot make a temporary folder: " + failure.message());
  scratch = made.str().str();
}

Clang::~Clang() {
  std::error_code ignored;
  std::filesystem::remove_all(scratch, ignored);
}

void Clang::write(const std::string &name, std::string_view text) const {
  const std::filesystem::path file = scratch / name;
  std::filesystem::create_directories(file.parent_path());
  if (llvm::Error failure =
          llvm::writeToOutput(file.string(), [&](llvm::raw_ostream &out) {
            out << text;
            return llvm::Error::success();
          }))
    throw Error("cannot write " + toString(std::move(failure)));
}

std::string Clang::run(const std::vector<std::string> &arguments,
                       const std::string &task) const {
  static std::atomic<int> runs;
  const std::string output = scratch / ("run-" + std::to_string(++runs));
  const std::string log = output + ".log";
  std::vector<llvm::StringRef> command{program};
  command.insert(command.end(), arguments.begin(), arguments.end());
  std::string failure;
  if (llvm::sys::ExecuteAndWait(program, command, std::nullopt,
                                {{""}, {output}, {log}}, 0, 0, &failure) != 0)
    throw Error(program + " cannot " + task + ":\n" +
                llvm::StringRef(bytesIfAny(log) + failure).trim().str());
  return bytesIfAny(output);
}

} // namespace devhdr
