#include "cli/Commands.h"
#include "help/Explanation.h"
#include "help/Features.h"
#include "select/Specialise.h"

namespace devhdr {

namespace {

/// The name in what was copied from a kernel or a message: `cg::sync(g)`.
std::string bareName(llvm::StringRef text) {
  text = text.trim(" \t\r\n`'\"");
  if (!text.contains("operator"))
    text =
        text.ltrim('.').take_until([](char c) { return c == '(' || c == '.'; });
  if (text.contains("::"))
    text = text.rsplit("::").second;
  text.consume_front(overridePrefix);
  return text.trim().str();
}

} // namespace

int runExplain(const CommandLine &commandLine) {
  cl::opt<std::string> given(cl::Positional, cl::Required, cl::desc("NAME"));
  ProfileOptions defs;
  commandLine.parse();

  const std::string name = bareName(given);
  ProfileOptions::Loaded loaded = defs.load(Texts::WithHelp);
  Model &model = loaded.model;
  if (loaded.device) {
    requireOnDevice(model, *loaded.device, {name});
    specialise(model, *loaded.device);
  }
  if (model.features.contains(name)) {
    const Feature &feature = model.features.at(name);
    llvm::outs() << feature.place.text() << ": "
                 << explainFeature(model, feature);
  } else {
    llvm::outs() << explainName(model, loaded.manual, name);
  }
  return 0;
}

} // namespace devhdr
