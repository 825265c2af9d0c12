#include "select/Flags.h"
#include "cli/Commands.h"
#include "cli/Json.h"
#include "emit/Text.h"
#include "select/Translate.h"

#include <llvm/ADT/StringExtras.h>

#include <fmt/core.h>

namespace devhdr {
namespace {

void print(const std::vector<std::string> &flags, bool asJson) {
  if (asJson)
    printJson(flags);
  else
    llvm::outs() << llvm::join(llvm::map_range(flags, shellWord), " ") << "\n";
}

} // namespace

int runFlags(const CommandLine &commandLine) {
  ProfileOptions defs;
  cl::list<std::string> undef(
      "undef", cl::CommaSeparated, cl::value_desc("NAME,..."),
      cl::desc("Switch these features off, with or without a profile"));
  cl::opt<std::string> standard(
      "cl-std", cl::value_desc("LANGUAGE"),
      cl::desc("For this one of the profile's languages, such as CL1.2"));
  cl::opt<int> clangVersion(
      "clang-version", cl::value_desc("N"),
      cl::desc("Leave out what this Clang does not need; without it the flags "
               "serve every Clang"));
  cl::opt<bool> cc1(
      "cc1", cl::desc("For clang -cc1 and embedded Clang, not for the driver"));
  cl::opt<bool> fullHeader(
      "full-header",
      cl::desc("For a compile that reads opencl-c.h, not Clang's table"));
  cl::opt<bool> asJson("json", cl::desc("Print a JSON list, not shell words"));
  cl::opt<bool> nvrtc("nvrtc",
                      cl::desc("Translate NVRTC's options, given after --, "
                               "into those to put after --config=cuda.cfg"));
  cl::list<std::string> forNvrtc(cl::Positional, cl::desc("[-- OPTION...]"));
  commandLine.parse();

  if (nvrtc) {
    if (cc1 || fullHeader || defs.hasProfile() ||
        undef.getNumOccurrences() + standard.getNumOccurrences() != 0)
      throw UsageError("--nvrtc goes without --cc1, --cl-std, --full-header, "
                       "--profile and --undef");
    const Catalog catalog = defs.loadCatalog().first;
    const std::vector<std::string> given = forNvrtc;
    print(translateOptions(catalog.nvrtcOptions, given).joined(), asJson);
    return 0;
  }
  if (!forNvrtc.empty())
    throw UsageError("'" + forNvrtc.front() + "' needs --nvrtc");

  FlagOptions options{.cc1 = cc1, .readsFullHeader = fullHeader};
  if (clangVersion.getNumOccurrences() != 0)
    options.clangVersion = clangVersion;
  if (options.clangVersion.value_or(oldestClang) < oldestClang)
    throw UsageError(
        fmt::format("--clang-version must be {} or later", oldestClang));
  if (standard.getNumOccurrences() != 0)
    options.standard = standard;
  const std::vector<std::string> names = namesIn(undef, overridePrefix);
  const auto [catalog, device] = defs.loadCatalog();
  if (!device && names.empty())
    throw UsageError("--profile, --undef or --nvrtc is required");
  if (!device && options.standard)
    throw UsageError("--cl-std needs --profile");

  std::vector<std::string> flags;
  if (device)
    flags = universalFlags(catalog, *device, options);
  llvm::append_range(flags, undefFlags(catalog, device, names, options));
  print(flags, asJson);
  return 0;
}

} // namespace devhdr
