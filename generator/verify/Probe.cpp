#include "verify/Probe.h"

#include "emit/Declarations.h"
#include "emit/Header.h"
#include "model/Table.h"
#include "select/Flags.h"
#include "select/ModelCatalog.h"
#include "support/Names.h"
#include "verify/IrText.h"
#include "verify/Linker.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <fmt/core.h>

#include <atomic>

namespace devhdr {
namespace {

using Role = Header::Role;

std::string callerOf(size_t index) {
  return fmt::format("{}call_{}", helperPrefix, index);
}

/// A function that only calls the overload. A prelude's macros apply to the
/// call, as in a kernel.
std::string defineCaller(const Overload &overload, size_t index) {
  const Signature &signature = overload.item->as<Builtin>()->signature;
  std::vector<std::string> names;
  while (names.size() < signature.parameters.size())
    names.push_back(fmt::format("__{}", names.size()));
  return fmt::format(
      "void {} {{ {}({}); }}\n",
      spellDeclarator(callerOf(index), signature, Dialect::OpenCL, names),
      overload.name, llvm::join(names, ", "));
}

std::string defineCallers(const std::vector<Overload> &overloads) {
  std::map<std::string, std::string> byGuard;
  for (const auto &[index, overload] : llvm::enumerate(overloads))
    byGuard[overload.guard.text()] += defineCaller(overload, index);
  std::string text = "#ifdef __cplusplus\nextern \"C\" {\n#endif\n";
  for (const auto &[guard, callers] : byGuard)
    text += fmt::format("#if {}\n{}#endif\n", guard, callers);
  return text + "#ifdef __cplusplus\n}\n#endif\n";
}

} // namespace

std::string Overload::signature() const {
  return spellFunction(name, item->as<Builtin>()->signature, Dialect::OpenCL);
}

Probe::Probe(const Model &model, const Clang &clang,
             std::vector<std::string> options, bool usesTable)
    : model(model), clang(clang), catalog(catalogOf(model)),
      options(std::move(options)), usesTable(usesTable) {
  // The probe includes that header itself, after any prelude.
  catalog.extraHeaderGuards.clear();
  for (const Header &header : model.headers)
    if (header.role != Role::Wrappers)
      clang.write("include/" + header.file,
                  "#pragma once\n" + emitHeader(model, header));
}

std::vector<Overload> Probe::overloads() const {
  std::vector<Overload> all;
  for (const Item &item : model.items)
    if (item.as<Builtin>() != nullptr && !item.isDerived) {
      const Condition guard = usesTable ? guardBesideTable(item) : item.guard;
      for (const std::string &name : item.declares)
        all.push_back({&item, name, guard});
    }
  return all;
}

std::vector<std::string> Probe::flagsFor(const Device &device) const {
  return universalFlags(catalog, device, {});
}

std::string Probe::compile(std::vector<std::string> arguments,
                           const std::vector<std::string> &action,
                           const std::string &source) const {
  static std::atomic<int> count;
  const std::string name = fmt::format("probe-{}.cl", ++count);
  clang.write(name, source);

  const std::filesystem::path headers = clang.folder() / "include";
  llvm::append_values(arguments, "-cl-no-stdinc", "-nogpulib", "-I",
                      headers.string(), "-include",
                      (headers / model.header(Role::Base).file).string());
  if (usesTable)
    llvm::append_values(arguments, "-Xclang", "-fdeclare-opencl-builtins");
  llvm::append_range(arguments, options);
  llvm::append_range(arguments, action);
  llvm::append_values(arguments, "-w", "-ferror-limit=3", "-o", "-", "-x", "cl",
                      (clang.folder() / name).string());
  return clang.run(arguments, "compile calls of the profile's built-ins");
}

Facts Probe::macros(const std::vector<std::string> &flags) const {
  const std::string text = compile(flags, {"-E", "-dM"}, "");
  Facts facts{.defined = {}, .values = {}, .isComplete = true};
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    if (!line.consume_front("#define "))
      continue;
    const std::string name = line.take_while(isNameCharacter).str();
    facts.defined[name] = true;
    if (int value = 0; !line.substr(name.size()).trim().getAsInteger(0, value))
      facts.values[name] = value;
  }
  if (facts.values[clangMacro] < oldestClang)
    throw Error(
        fmt::format("{} is not Clang {} or later", clang.path(), oldestClang));
  return facts;
}

Probe::Answer Probe::call(std::vector<Overload> overloads,
                          const std::vector<std::string> &flags) const {
  // A prelude may have read the stock header, which has fewer built-ins.
  const Header &header = model.header(usesTable ? Role::Extra : Role::Builtins);
  const std::string source = fmt::format(
      "#undef {}\n#include <{}>\n{}\n{}{}\n", header.includeGuard, header.file,
      header.prologue, defineCallers(overloads), header.epilogue);
  const Symbols module = readIrText(
      compile(flags, {"-S", "-emit-llvm", "-Xclang", "-disable-llvm-passes"},
              source),
      clang.path());
  if (module.triple.empty())
    throw Error(clang.path() + " printed no LLVM IR; leave out the options "
                               "that choose its output");

  Answer answer{module.triple, {}};
  for (auto [index, overload] : llvm::enumerate(overloads))
    if (const std::string caller = callerOf(index);
        module.definitions.contains(caller)) {
      collectUndefined(module, caller, overload.symbols);
      answer.overloads.push_back(std::move(overload));
    }
  return answer;
}

} // namespace devhdr
