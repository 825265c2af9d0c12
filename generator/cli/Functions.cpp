#include "cli/Commands.h"
#include "cli/Json.h"
#include "help/Families.h"
#include "help/Subjects.h"

#include <llvm/ADT/SetVector.h>

namespace devhdr {
namespace {

/// Whether users call it, rather than other wrappers.
bool isPublicWrapper(const Item &item) {
  return item.as<Wrapper>() != nullptr &&
         !item.name().starts_with(helperPrefix);
}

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

/// The options that show descriptions.
class ReferenceOptions {
public:
  [[nodiscard]] bool areGiven() const { return asMarkdown || undescribed; }

  [[nodiscard]] int run(const DefsOptions &defs, Dialect dialect) const {
    const LoadedDefs loaded = defs.load(Texts::WithHelp);
    const Manual &manual = loaded.manual;
    if (asMarkdown)
      llvm::outs() << emitFunctionReference(loaded.model, manual, dialect);
    if (!undescribed)
      return 0;
    const std::vector<Error> errors =
        findUndescribed(loaded.model, manual, dialect);
    for (const Error &error : errors)
      llvm::errs() << error.what() << "\n";
    return errors.empty() ? 0 : 1;
  }

private:
  cl::opt<bool> asMarkdown{"markdown", cl::desc("Print the reference page")};
  cl::opt<bool> undescribed{
      "undescribed",
      cl::desc("Name what lacks a description or a parameter's name, and exit "
               "with 1 if anything does")};
};

} // namespace

int runBuiltins(const CommandLine &commandLine) {
  DefsOptions defs;
  ReferenceOptions reference;
  commandLine.parse();

  if (reference.areGiven())
    return reference.run(defs, Dialect::OpenCL);
  const Model model = defs.load(Texts::WithoutHelp, Extent::OpenCL).model;
  llvm::SetVector<llvm::StringRef> names;
  for (const Item &item : model.items)
    if (item.as<Builtin>() != nullptr && !item.isDerived)
      names.insert(item.declares.begin(), item.declares.end());
  for (const llvm::StringRef name : names)
    llvm::outs() << name << "\n";
  return 0;
}

int runWrappers(const CommandLine &commandLine) {
  DefsOptions defs;
  cl::opt<bool> asJson("json", cl::desc("Print JSON, one entry a signature"));
  ReferenceOptions reference;
  commandLine.parse();

  if (reference.areGiven() && asJson)
    throw UsageError("--json goes without --markdown and --undescribed");
  if (reference.areGiven())
    return reference.run(defs, Dialect::C);
  const Model model = defs.load(Texts::WithoutHelp, Extent::Cxx).model;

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
