#include "cli/Commands.h"
#include "emit/ProfileSource.h"
#include "load/Clinfo.h"
#include "load/InputText.h"
#include "model/Names.h"
#include "select/Import.h"
#include "select/Specialise.h"

namespace devhdr {

int runImportClinfo(const CommandLine &commandLine) {
  cl::opt<std::string> file(cl::Positional, cl::Required, cl::desc("FILE|-"));
  DefsOptions defs;
  cl::opt<std::string> wanted(
      "device", cl::value_desc("N|NAME"),
      cl::desc("The device's number, from 0, or part of its name"));
  cl::opt<std::string> triple(
      "triple", cl::init("spir64"), cl::value_desc("TRIPLE"),
      cl::desc("The profile's target, which a dump does not name (spir64)"));
  commandLine.parse();
  requireTriple(triple, {"--triple"});

  const std::string text = readText(file);
  const Model model = defs.load().model;
  std::set<std::string> names;
  for (const Feature &feature : model.features)
    names.insert(feature.name);
  const std::vector<ReportedDevice> devices = parseClinfo(text, file, names);
  const ReportedDevice &device = chooseDevice(devices, wanted);
  const auto [profile, unknown] = importProfile(model, device, triple);
  // If the device contradicts itself, the user gets the error and a file to
  // fix.
  llvm::outs() << emitProfile(profile, unknown);
  describeDevice(model.features, profile);
  return 0;
}

} // namespace devhdr
