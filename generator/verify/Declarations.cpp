#include "verify/Declarations.h"

namespace devhdr {
namespace {

const std::string &prefixOf(const Item &item) {
  return item.as<LibraryFunction>()->library->prefix;
}

void compare(const Item &item, const DefinedFunction &defined,
             std::vector<Finding> &findings) {
  const Function &declared = *item.as<Function>();
  const std::string type = declared.signature.spell(Dialect::IR);
  if (type != defined.type)
    findings.push_back({Finding::Kind::Type, defined.name, item.place,
                        "is declared as " + type + " but " + defined.file +
                            " defines it as " + defined.type});
  for (const AttributeRef &attribute : declared.attributes) {
    const bool writes = attribute->forbidsWrites && defined.writes;
    if (writes || (attribute->forbidsReads && defined.reads))
      findings.push_back({Finding::Kind::Attribute, defined.name, item.place,
                          "is declared " + attribute->name + " but " +
                              (writes ? "writes" : "reads") + " memory in " +
                              defined.file});
  }
}

} // namespace

Verdict compareDeclarations(const Model &model,
                            const std::vector<DefinedFunction> &defined) {
  std::map<std::string, const Item *> declared;
  std::set<std::string> prefixes;
  for (const Item &item : model.items)
    if (item.as<LibraryFunction>() != nullptr && !item.isDerived) {
      prefixes.insert(prefixOf(item));
      for (const std::string &name : item.declares)
        declared.try_emplace(name, &item);
    }

  Verdict verdict;
  std::set<std::string> prefixesSeen;
  std::set<std::string> namesSeen;
  for (const DefinedFunction &function : defined)
    for (const std::string &prefix : prefixes) {
      if (!function.name.starts_with(prefix))
        continue;
      prefixesSeen.insert(prefix);
      namesSeen.insert(function.name);
      if (const auto found = declared.find(function.name);
          found != declared.end()) {
        ++verdict.compared;
        compare(*found->second, function, verdict.findings);
      } else {
        verdict.findings.push_back(
            {Finding::Kind::Undeclared,
             function.name,
             {function.file},
             "is defined as " + function.type + " but not declared"});
      }
      break;
    }
  if (prefixesSeen.empty())
    throw Error("these files define no function of a library that the defs "
                "declare; to check OpenCL's built-ins, give --profile");

  for (const auto &[name, function] : declared)
    if (prefixesSeen.contains(prefixOf(*function)) && !namesSeen.contains(name))
      verdict.findings.push_back({Finding::Kind::Missing, name, function->place,
                                  "is declared in " + function->header +
                                      " but missing from the library"});
  return verdict;
}

} // namespace devhdr
