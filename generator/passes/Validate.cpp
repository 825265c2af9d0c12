#include "passes/Validate.h"

#include "model/Targets.h"
#include "passes/LoweringChecks.h"
#include "passes/Precedence.h"
#include "support/Names.h"
#include "support/Spelling.h"
#include "support/Strings.h"

#include <algorithm>
#include <ranges>

namespace devhdr {
namespace {

/// This also keeps every output inside the output folder.
bool isPlainPath(const std::string &path) {
  const bool isInFolder = path.find('/') != std::string::npos;
  if (!isInFolder && !path.ends_with(".h"))
    return false;
  return std::ranges::all_of(std::views::split(path, '/'), [](auto letters) {
    const std::string part(letters.begin(), letters.end());
    return !part.empty() && !part.starts_with('.') &&
           isIdentifier("_" + replaceAll(foldName(part), ".", "_"));
  });
}

/// Free text may hold an overload or a specialisation of a name.
bool isFreeText(const Item &item) {
  return item.as<Snippet>() != nullptr && !item.isMacro();
}

/// Finds two items that declare the same thing in the same compilation.
class Duplicates {
public:
  Duplicates(const Model &model, const Graph &graph)
      : model(model), graph(graph), parameters(model.items.size()) {}

  void check(const Item &item) {
    const Header &header = model.header(item.header);
    if (item.as<Builtin>() != nullptr || item.as<Wrapper>() != nullptr)
      parametersOf(item) =
          item.as<Function>()->signature.spellParameters(header.dialect());
    const size_t scope = graph.scopeOf(item.header);
    for (const std::string &name : item.declares) {
      // C has no overloads, and the libraries' headers go together.
      if (item.as<LibraryFunction>() != nullptr)
        for (const Item *earlier : graph.homes(name))
          if (earlier < &item && earlier->as<LibraryFunction>() != nullptr)
            requireDistinct(*earlier, item, name, header);
      for (const Item *earlier : graph.declarers(scope, name))
        if (earlier < &item && !areOverloads(*earlier, item) &&
            (earlier->header == item.header ||
             header.dialect() == Dialect::OpenCL))
          requireDistinct(*earlier, item, name, header);
    }
  }

private:
  std::string &parametersOf(const Item &item) {
    return parameters[&item - model.items.data()];
  }

  /// A quick way past nearly all pairs.
  bool areOverloads(const Item &one, const Item &other) {
    return !parametersOf(one).empty() && !parametersOf(other).empty() &&
           parametersOf(one) != parametersOf(other);
  }

  void requireDistinct(const Item &earlier, const Item &later,
                       const std::string &name, const Header &header) {
    const bool areOurs = !earlier.isUsers && !later.isUsers;
    if ((areOurs && (isFreeText(earlier) || isFreeText(later))) ||
        !isSameDeclaration(earlier, later, header.dialect()))
      return;
    const Condition both = earlier.guard & later.guard;
    if (both.isNever() ||
        (!header.targets.empty() && targetsUnder(header, both).empty()))
      return;
    const std::string &list = parametersOf(later);
    throw Error(later.place, "duplicate name: '" + name +
                                 (list.empty() ? "" : "(" + list + ")") +
                                 "' is also declared at " +
                                 earlier.place.text());
  }

  const Model &model;
  const Graph &graph;
  /// For each item that can be overloaded.
  std::vector<std::string> parameters;
};

/// A user's macro may have the name of a feature that we added later.
void validateAgainstFeatures(Model &model, const Item &item) {
  for (const std::string &name : item.declares) {
    if (!model.features.contains(name))
      continue;
    if (!item.isUsers || !model.features.at(name).place.isBuiltIn())
      throw Error(item.place,
                  "duplicate name: '" + name + "' is also a feature");
    model.remark(item.place, "note",
                 "devhdr has a feature '" + name + "'; this turns it on");
  }
}

} // namespace

void validateHeaders(const std::vector<Header> &headers) {
  std::set<std::string> files;
  std::set<std::string> guards;
  std::set<Header::Role> roles;
  for (const Header &header : headers) {
    if (!isPlainPath(header.file))
      throw Error(header.place,
                  "'" + header.file +
                      "' is not a plain file name ending in .h, or a plain "
                      "path inside the output folder");
    requireIdentifier(header.includeGuard, header.place);
    if (!files.insert(foldName(header.file)).second ||
        !guards.insert(header.includeGuard).second)
      throw Error(header.place, "duplicate name: another header has the file "
                                "name or include guard of '" +
                                    header.file + "'");
    if (header.role != Header::Role::None && !roles.insert(header.role).second)
      throw Error(header.place, "another header already has this role");
  }
}

void validateItems(Model &model) {
  const Graph graph(model);
  Duplicates duplicates(model, graph);
  const LoweringChecks lowerings(model, graph);
  for (const Item &item : model.items) {
    duplicates.check(item);
    if (item.as<Snippet>() != nullptr)
      validateAgainstFeatures(model, item);
    else if (item.as<Wrapper>() != nullptr)
      lowerings.check(item);
  }
}

} // namespace devhdr
