#include "cli/Commands.h"
#include "cli/Json.h"
#include "emit/Reference.h"

namespace devhdr {
namespace {

/// One signature; `instance` stands in for a deduced type.
json::Value toJson(const Item &item, const ScalarRef &instance) {
  const Wrapper &wrapper = *item.as<Wrapper>();
  json::Array types(wrapper.signature.spellWith(instance));
  const json::Value result = types.front();
  types.erase(types.begin());

  json::Array names;
  json::Array defaults;
  for (const Wrapper::Parameter &parameter : wrapper.parameters) {
    names.push_back(parameter.name);
    if (!parameter.fallback.empty())
      defaults.push_back(parameter.fallback);
  }
  // Of several for one target, the last has the fewest conditions.
  json::Object lowerings;
  std::set<std::string> targets;
  for (const Lowering &lowering : wrapper.lowerings)
    if (lowering.kind != Lowering::Kind::Missing)
      for (const std::string &target : lowering.targets) {
        lowerings[target] = lowering.text;
        targets.insert(target);
      }
  return json::Object{{"name", item.name()},
                      {"namespace", item.inNamespace},
                      {"header", item.header},
                      {"guard", item.guard.text()},
                      {"result", result},
                      {"parameters", std::move(types)},
                      {"parameterNames", std::move(names)},
                      {"defaults", std::move(defaults)},
                      {"targets", json::Array(targets)},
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
  for (const Item &item :
       llvm::make_filter_range(model.items, isPublicWrapper)) {
    const ScalarRef deduced = item.as<Wrapper>()->signature.deduced();
    if (!asJson)
      llvm::outs() << item.header << ": " << spellPrototype(item) << "\n";
    else
      for (const ScalarRef &instance :
           deduced ? deduced->instances : std::vector<ScalarRef>(1))
        list.push_back(toJson(item, instance));
  }
  if (asJson)
    printJson(std::move(list));
  return 0;
}

} // namespace devhdr
