#include "model/Validate.h"

#include "model/Names.h"

#include <algorithm>
#include <unordered_map>

namespace devhdr {
namespace {

/// Finds two items that declare the same thing in the same compilation.
class Scope {
public:
  void declare(const std::string &what, const Item &item) {
    requireFree(what, item);
    items.emplace(what, &item);
  }

  void requireFree(const std::string &what, const Item &item) const {
    const auto [begin, end] = items.equal_range(what);
    for (auto earlier = begin; earlier != end; ++earlier)
      if (!(earlier->second->guard & item.guard).isNever())
        throw Error(item.place, "duplicate name: '" + what +
                                    "' is also declared at " +
                                    earlier->second->place.text());
  }

private:
  std::unordered_multimap<std::string, const Item *> items;
};

void validateHeaders(const std::vector<Header> &headers) {
  std::set<std::string> files;
  std::set<std::string> guards;
  std::set<Header::Role> roles;
  for (const Header &header : headers) {
    // This also keeps every output inside the output folder.
    const std::string flattened = replaceAll(foldName(header.file), ".", "_");
    if (!header.file.ends_with(".h") || !isIdentifier("_" + flattened))
      throw Error(header.place, "'" + header.file +
                                    "' is not a plain file name ending in .h");
    requireIdentifier(header.includeGuard, header.place);
    if (!files.insert(flattened).second ||
        !guards.insert(header.includeGuard).second)
      throw Error(header.place, "duplicate name: another header has the file "
                                "name or include guard of '" +
                                    header.file + "'");
    if (header.role != Header::Role::None && !roles.insert(header.role).second)
      throw Error(header.place, "another header already has this role");
  }
}

void validateNames(const Model &model) {
  std::map<std::string, Scope> scopes;
  Scope &base = scopes[model.header(Header::Role::Base).file];
  for (const Snippet &snippet : model.snippets)
    for (const std::string &name : snippet.declares) {
      if (model.features.contains(name))
        throw Error(snippet.place,
                    "duplicate name: '" + name + "' is also a feature");
      scopes[snippet.header].declare(name, snippet);
    }
  const auto declareOverloads = [](const Declaration &declaration, Scope &scope,
                                   Dialect dialect) {
    const std::string parameters =
        "(" + declaration.signature.spellParameters(dialect) + ")";
    for (const std::string &name : declaration.names) {
      scope.requireFree(name, declaration);
      scope.declare(name + parameters, declaration);
    }
  };
  for (const Builtin &builtin : model.builtins)
    declareOverloads(builtin, base, Dialect::OpenCL);
  for (const Wrapper &wrapper : model.wrappers)
    declareOverloads(wrapper, scopes[wrapper.header], Dialect::C);

  // C has no overloads, and these headers can be included together.
  Scope libraries;
  for (const LibraryFunction &function : model.libraryFunctions)
    if (!function.repeated)
      for (const std::string &name : function.names)
        libraries.declare(name, function);
}

/// A wrapper can only call those that stand before it in the header.
void validateWrapperOrder(const std::vector<Wrapper> &wrappers) {
  std::map<std::pair<std::string, std::string>, const Wrapper *> first;
  for (const Wrapper &wrapper : wrappers)
    first.try_emplace({wrapper.header, wrapper.name()}, &wrapper);
  for (const Wrapper &wrapper : wrappers)
    for (const auto &[target, lowering] : wrapper.lowerings)
      for (const std::string &name : wrapper.mentions(target)) {
        const auto callee = first.find({wrapper.header, name});
        if (callee != first.end() && callee->second > &wrapper)
          throw Error(wrapper.place, "'" + wrapper.name() + "' uses '" + name +
                                         "', which is defined later, at " +
                                         callee->second->place.text());
      }
}

} // namespace

void validate(const Model &model) {
  validateHeaders(model.headers);
  validateNames(model);
  validateWrapperOrder(model.wrappers);
}

} // namespace devhdr
