#include "cli/Commands.h"
#include "help/Explanation.h"
#include "help/Features.h"
#include "select/Specialise.h"

namespace devhdr {

int runExplain(const CommandLine &commandLine) {
  cl::opt<std::string> given(cl::Positional, cl::Required, cl::desc("NAME"));
  ProfileOptions defs;
  commandLine.parse();

  // Items are found by their own name, without any namespace.
  llvm::StringRef name = llvm::StringRef(given).trim();
  if (name.contains("::"))
    name = name.rsplit("::").second;
  ProfileOptions::Loaded loaded = defs.load(Texts::WithHelp);
  Model &model = loaded.model;
  if (loaded.device)
    specialise(model, *loaded.device);
  if (model.features.contains(name.str())) {
    const Feature &feature = model.features.at(name.str());
    llvm::outs() << feature.place.text() << ": "
                 << explainFeature(model, feature);
  } else {
    llvm::outs() << explainName(model, loaded.manual, name.str());
  }
  return 0;
}

} // namespace devhdr
