#include "cli/Commands.h"
#include "cli/Json.h"
#include "load/Bitcode.h"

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

} // namespace

int runVerify(const CommandLine &commandLine) {
  cl::list<std::string> libraries(cl::Positional, cl::OneOrMore,
                                  cl::desc("LIBRARY.bc..."));
  DefsOptions defs;
  cl::opt<bool> asJson("json", cl::desc("Print JSON"));
  commandLine.parse();

  std::vector<DefinedFunction> defined;
  for (const std::string &library : libraries)
    llvm::append_range(defined, readBitcode(library));
  const Verdict verdict = verify(defs.load().model, defined);
  if (asJson)
    printAsJson(verdict);
  else
    printAsText(verdict);
  return std::ranges::any_of(verdict.findings, &Finding::isError) ? 1 : 0;
}

} // namespace devhdr
