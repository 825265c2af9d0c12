#include "cli/Commands.h"
#include "cli/Json.h"
#include "load/Bitcode.h"
#include "load/Registry.h"

#include <fmt/core.h>

#include <array>

namespace devhdr {
namespace {

const char *kindName(Finding::Kind kind) {
  constexpr std::array names = {"missing", "undeclared", "type", "attribute"};
  return names.at(static_cast<size_t>(kind));
}

void printAsJson(const Verdict &verdict) {
  json::Array findings;
  for (const Finding &finding : verdict.findings)
    findings.push_back(json::Object{{"kind", kindName(finding.kind)},
                                    {"function", finding.function},
                                    {"place", finding.place.text()},
                                    {"message", finding.message}});
  printJson(json::Object{{"compared", verdict.compared},
                         {"findings", std::move(findings)}});
}

void printAsText(const Verdict &verdict) {
  using Kind = Finding::Kind;
  std::map<Kind, size_t> counts;
  for (const Finding &finding : verdict.findings) {
    ++counts[finding.kind];
    llvm::outs() << fmt::format("{}: {}: '{}' {}\n", finding.place.text(),
                                finding.isError() ? "error" : "note",
                                finding.function, finding.message);
  }
  llvm::outs() << fmt::format("{} functions compared: {} wrong types, {} wrong "
                              "attributes, {} missing, {} undeclared\n",
                              verdict.compared, counts[Kind::Type],
                              counts[Kind::Attribute], counts[Kind::Missing],
                              counts[Kind::Undeclared]);
}

bool verifyLibraries(llvm::ArrayRef<std::string> files, DefsOptions &defs,
                     bool asJson) {
  std::vector<DefinedFunction> defined;
  for (const std::string &library : files)
    llvm::append_range(defined, readBitcode(library));
  const Verdict verdict = verify(defs.load().model, defined);
  if (asJson)
    printAsJson(verdict);
  else
    printAsText(verdict);
  return std::ranges::none_of(verdict.findings, &Finding::isError);
}

bool verifyRegistries(llvm::ArrayRef<std::string> files, DefsOptions &defs,
                      bool asJson) {
  std::vector<RegisteredExtension> registered;
  for (const std::string &registry : files)
    llvm::append_range(registered, readRegistry(registry));
  const auto unknown = unknownExtensions(defs.load().model, registered);

  constexpr const char *message = "is not in the defs as an Extension, "
                                  "HostOnly or NeedsFrontEnd";
  if (asJson) {
    json::Array findings;
    for (const RegisteredExtension &extension : unknown)
      findings.push_back(json::Object{{"kind", "unknown"},
                                      {"extension", extension.name},
                                      {"place", extension.place.text()},
                                      {"message", message}});
    printJson(json::Object{{"compared", registered.size()},
                           {"findings", std::move(findings)}});
  } else {
    for (const RegisteredExtension &extension : unknown)
      llvm::outs() << fmt::format("{}: error: '{}' {}\n",
                                  extension.place.text(), extension.name,
                                  message);
    llvm::outs() << fmt::format("{} extensions compared: {} unknown\n",
                                registered.size(), unknown.size());
  }
  return unknown.empty();
}

bool isRegistry(llvm::StringRef file) {
  return file == "-" || file.ends_with_insensitive(".xml");
}

} // namespace

int runVerify(const CommandLine &commandLine) {
  cl::list<std::string> files(cl::Positional, cl::OneOrMore,
                              cl::desc("LIBRARY.bc... | cl.xml"));
  DefsOptions defs;
  cl::opt<bool> asJson("json", cl::desc("Print JSON"));
  commandLine.parse();

  if (llvm::all_of(files, isRegistry))
    return verifyRegistries(files, defs, asJson) ? 0 : 1;
  if (llvm::any_of(files, isRegistry))
    throw UsageError("give bitcode libraries or a registry, not both");
  return verifyLibraries(files, defs, asJson) ? 0 : 1;
}

} // namespace devhdr
