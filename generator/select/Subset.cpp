#include "select/Subset.h"

#include "index/Build.h"
#include "model/Graph.h"

#include <algorithm>

namespace devhdr {

std::vector<OutputFile> keepOnly(const Model &model, const KnownText &known,
                                 const std::vector<OutputFile> &files,
                                 const std::vector<std::string> &names) {
  const Graph graph(model);
  const size_t openCL = graph.scopeOf(model.header(Header::Role::Base).file);
  std::set<size_t> scopes;
  for (const std::string &name : names)
    if (model.features.contains(name))
      scopes.insert(openCL);
    else
      for (const Item *home : graph.requireHomes(name))
        scopes.insert(graph.scopeOf(home->header));
  // Without our base header the stock one would describe the device, and
  // clang.cfg may include the extra header.
  if (model.device || std::ranges::any_of(model.items, [](const Item &item) {
        return item.isUsers && item.as<Builtin>() != nullptr;
      }))
    scopes.insert(openCL);

  std::vector<OutputFile> relevant = files;
  std::erase_if(relevant, [&](const OutputFile &file) {
    return std::ranges::count(model.headers, file.path, &Header::file) != 0 &&
           !scopes.contains(graph.scopeOf(file.path));
  });
  const std::string bytes = buildIndex(model, relevant, known);
  const Index index(bytes);
  std::vector<uint32_t> wanted;
  for (const std::string &name : names)
    if (const auto number = index.names().find(name))
      wanted.push_back(*number);
  return index.cut(wanted);
}

} // namespace devhdr
