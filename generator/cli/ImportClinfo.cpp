#include "cli/Commands.h"
#include "clinfo/Dump.h"
#include "emit/ProfileSource.h"
#include "input/Text.h"
#include "select/Describe.h"
#include "select/Import.h"

namespace devhdr {

int runImportClinfo(const CommandLine &commandLine) {
  cl::opt<std::string> file(cl::Positional, cl::Required, cl::desc("FILE|-"));
  DefsOptions defs;
  cl::opt<std::string> wanted(
      "device", cl::value_desc("N|NAME"),
      cl::desc("The device's number, from 0, or part of its name"));
  cl::opt<std::string> triple(
      "triple", cl::value_desc("TRIPLE"),
      cl::desc("The profile's target; by default spir or spir64, by the "
               "device's address bits"));
  commandLine.parse();
  requireTriple(triple, {"--triple"});

  const std::string text = readText(file);
  const Catalog catalog = defs.loadCatalog();
  std::set<std::string> names;
  for (const Feature &feature : catalog.features)
    names.insert(feature.name);
  const std::vector<ReportedDevice> devices = parseClinfo(text, file, names);
  const ReportedDevice &device = chooseDevice(devices, wanted);
  const auto [profile, notes] = importProfile(
      catalog, device,
      triple.getNumOccurrences() != 0 ? std::optional(triple.getValue())
                                      : std::nullopt);
  for (const std::string &note : notes)
    llvm::errs() << note << "\n";
  llvm::outs() << emitProfile(profile);
  return 0;
}

} // namespace devhdr
