#include "emit/Explanation.h"

#include "emit/Ranks.h"
#include "emit/Reference.h"
#include "emit/Text.h"
#include "emit/TypeDefinitions.h"
#include "model/Graph.h"
#include "model/Names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace devhdr {
namespace {

std::string describe(const Item &item, const std::string &name,
                     Dialect dialect) {
  if (item.as<Wrapper>() != nullptr) {
    const std::string notes = wrapperNotes(item);
    return spellPrototype(item) +
           (notes.empty() ? "" : "  // " + replaceAll(notes, "`", ""));
  }
  if (const auto *function = item.as<Function>())
    return fmt::format(
        "{}({})", declarator(function->signature.result.spell(dialect), name),
        function->signature.spellParameters(dialect));
  if (const auto *snippet = item.as<Snippet>())
    return snippet->text;
  Item unguarded = item;
  unguarded.guard = {};
  Writer writer;
  writeTypeDefinition(unguarded, dialect, writer);
  return writer.finish();
}

} // namespace

std::string explainName(const Model &model, const std::string &name) {
  struct Entry {
    std::string heading;
    std::string guard;
    std::string text;
    std::pair<size_t, size_t> order;
  };
  std::vector<Entry> entries;
  Ranks ranks;
  const Graph graph(model);
  for (const Item *item : graph.requireHomes(name)) {
    std::string heading = fmt::format("{}: {}, in {}", item->place.text(),
                                      item->topic, item->header);
    std::string guard =
        item->guard.isAlways() ? "always" : "if " + item->guard.text();
    const std::pair order{ranks[heading], ranks[heading + guard]};
    entries.push_back(
        {std::move(heading), std::move(guard),
         describe(*item, name, model.header(item->header).dialect()), order});
  }
  std::ranges::stable_sort(entries, {}, &Entry::order);

  std::string text;
  const Entry *previous = nullptr;
  for (const Entry &entry : entries) {
    if (previous == nullptr || previous->heading != entry.heading)
      text += entry.heading + "\n";
    if (previous == nullptr || previous->order != entry.order)
      text += "  " + entry.guard + ":\n";
    text += "    " + replaceAll(entry.text, "\n", "\n    ") + "\n";
    previous = &entry;
  }
  return text;
}

} // namespace devhdr
