#include "cli/Commands.h"
#include "cli/Json.h"
#include "verify/Bitcode.h"
#include "verify/Declarations.h"
#include "verify/Registry.h"
#include "verify/Report.h"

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

bool verifyLibraries(llvm::ArrayRef<std::string> files, const Model &model,
                     bool asJson) {
  std::vector<DefinedFunction> defined;
  for (const std::string &library : files)
    llvm::append_range(defined, readBitcode(library));
  const Verdict verdict = compareDeclarations(model, defined);
  if (asJson)
    printAsJson(verdict);
  else
    printAsText(verdict);
  return std::ranges::none_of(verdict.findings, &Finding::isError);
}

bool verifyRegistries(llvm::ArrayRef<std::string> files, const Model &model,
                      bool asJson) {
  std::vector<RegisteredExtension> registered;
  for (const std::string &registry : files)
    llvm::append_range(registered, readRegistry(registry));
  const auto unknown = unknownExtensions(model, registered);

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

bool verifyProfile(const CoverageOptions &options, const Model &model,
                   const Device &device, bool asJson) {
  const Coverage coverage = measureCoverage(model, device, options);
  for (const std::string &remark : coverage.remarks)
    llvm::errs() << remark << "\n";
  if (asJson)
    printJson(reportAsJson(coverage));
  else
    llvm::outs() << reportAsText(coverage);
  return coverage.missing.empty();
}

bool isRegistry(llvm::StringRef file) {
  return file == "-" || file.ends_with_insensitive(".xml");
}

} // namespace

int runVerify(const CommandLine &commandLine) {
  cl::list<std::string> positional(
      cl::Positional,
      cl::desc("LIBRARY.bc... [--profile P [-- COMPILER-OPTION...]] | cl.xml"));
  ProfileOptions defs;
  cl::opt<std::string> clang(
      "clang", cl::init("clang"), cl::value_desc("PROGRAM"),
      cl::desc("With --profile: the Clang that builds the kernels"));
  cl::opt<bool> table("table",
                      cl::desc("With --profile: kernels use Clang's table of "
                               "built-ins, not the full header"));
  cl::list<std::string> accept(
      "accept", cl::value_desc("FILE"),
      cl::desc("With --profile: a list of built-ins that may be missing"));
  cl::opt<bool> asJson("json", cl::desc("Print JSON"));
  CommandLine own = commandLine;
  const std::vector<std::string> afterDashes = own.takeAfterDashes();
  own.parse();

  const auto loaded = defs.load();
  std::vector<std::string> files = positional;
  if (!loaded.device) {
    if (clang.getNumOccurrences() != 0 || table || !accept.empty())
      throw UsageError("--clang, --table and --accept need --profile");
    llvm::append_range(files, afterDashes);
  }
  if (files.empty())
    throw UsageError("give bitcode libraries or a registry to verify");
  const bool hasRegistry = llvm::any_of(files, isRegistry);
  if (hasRegistry && !llvm::all_of(files, isRegistry))
    throw UsageError("give bitcode libraries or a registry, not both");
  if (hasRegistry && loaded.device)
    throw UsageError("--profile is for bitcode libraries, not for a registry");

  if (hasRegistry)
    return verifyRegistries(files, loaded.model, asJson) ? 0 : 1;
  if (!loaded.device)
    return verifyLibraries(files, loaded.model, asJson) ? 0 : 1;
  const CoverageOptions options{
      .libraries = files,
      .clang = clang,
      .compilerOptions = afterDashes,
      .usesTable =
          table || llvm::is_contained(afterDashes, "-fdeclare-opencl-builtins"),
      .knownGapFiles = accept};
  return verifyProfile(options, loaded.model, *loaded.device, asJson) ? 0 : 1;
}

} // namespace devhdr
