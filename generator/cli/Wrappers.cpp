#include "cli/Commands.h"
#include "cli/Json.h"
#include "emit/Reference.h"

namespace devhdr {
namespace {

/// One signature; `instance` stands in for a deduced type.
json::Value toJson(const Wrapper &wrapper, const ScalarRef &instance) {
  json::Array types(wrapper.signature.spellWith(instance));
  const json::Value result = types.front();
  types.erase(types.begin());

  json::Object lowerings;
  for (const auto &[target, lowering] : wrapper.lowerings)
    lowerings[target] = lowering.text;
  return json::Object{{"name", wrapper.name()},
                      {"header", wrapper.header},
                      {"result", result},
                      {"parameters", std::move(types)},
                      {"defaults", wrapper.defaults},
                      {"lowerings", std::move(lowerings)}};
}

} // namespace

int runWrappers(const CommandLine &commandLine) {
  DefsOptions defs;
  cl::opt<bool> asJson("json", cl::desc("Print JSON, one entry a signature"));
  cl::opt<bool> asMarkdown("markdown", cl::desc("Print the reference page"));
  commandLine.parse();

  const Model model = defs.load().model;
  if (asMarkdown) {
    llvm::outs() << emitWrapperReference(model);
    return 0;
  }
  json::Array list;
  for (const Wrapper &wrapper :
       llvm::make_filter_range(model.wrappers, isPublic)) {
    const ScalarRef deduced = wrapper.signature.deduced();
    if (!asJson)
      llvm::outs() << wrapper.header << ": " << spellPrototype(wrapper) << "\n";
    else
      for (const ScalarRef &instance :
           deduced ? deduced->instances : std::vector<ScalarRef>(1))
        list.push_back(toJson(wrapper, instance));
  }
  if (asJson)
    printJson(std::move(list));
  return 0;
}

} // namespace devhdr
