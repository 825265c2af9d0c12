#include "emit/Declarations.h"

#include "emit/Text.h"

#include <algorithm>
#include <unordered_map>

namespace devhdr {
namespace {

/// Numbers strings in the order in which they first appear.
class Ranks {
public:
  size_t operator[](const std::string &key) {
    return ranks.try_emplace(key, ranks.size()).first->second;
  }

private:
  std::unordered_map<std::string, size_t> ranks;
};

/// All names that share a topic, a guard, attributes and a signature.
struct Line {
  const Declaration *first;
  std::string head;
  std::vector<std::string> names;
  /// The topic, then the guard's terms.
  std::vector<size_t> order;
};

/// Naming the function type once lets Clang build it once for all the names,
/// which takes a fifth off the cost of a declaration.
std::string spellHead(const Declaration &declaration, Dialect dialect) {
  const std::string type =
      "__typeof__(" + declaration.signature.spell(dialect) + ")";
  if (dialect == Dialect::OpenCL)
    return spellAttributes(declaration.attributes, "__overloadable__") + type;
  return spellAttributes(declaration.attributes) + "__devhdr_device " + type;
}

} // namespace

std::string spellAttributes(const std::vector<AttributeRef> &attributes,
                            const std::string &always) {
  std::string ownLines;
  std::string list = always;
  for (const AttributeRef &attribute : attributes) {
    if (!attribute->standardSyntax && attribute->availableIf.isAlways()) {
      list += (list.empty() ? "" : ", ") + attribute->spelling;
      continue;
    }
    Writer line;
    line.add(attribute->standardSyntax
                 ? "[[" + attribute->spelling + "]]"
                 : "__attribute__((" + attribute->spelling + "))",
             attribute->availableIf);
    // The standard syntax must come before the other.
    ownLines.insert(attribute->standardSyntax ? 0 : ownLines.size(),
                    line.finish());
  }
  return ownLines + (list.empty() ? "" : "__attribute__((" + list + ")) ");
}

void writeDeclarations(const std::vector<const Declaration *> &declarations,
                       Dialect dialect, Writer &writer) {
  std::vector<Line> lines;
  Ranks lineRanks;
  Ranks topicRanks;
  Ranks termRanks;
  for (const Declaration *declaration : declarations) {
    std::string head = spellHead(*declaration, dialect);
    const size_t index =
        lineRanks[declaration->topic + declaration->guard.text() + head];
    if (index == lines.size()) {
      std::vector<size_t> order{topicRanks[declaration->topic]};
      for (const Condition &term : declaration->guard.conjuncts())
        order.push_back(termRanks[term.text()]);
      lines.push_back({declaration, std::move(head), {}, std::move(order)});
    }
    lines[index].names.insert(lines[index].names.end(),
                              declaration->names.begin(),
                              declaration->names.end());
  }

  std::ranges::stable_sort(lines, {}, &Line::order);
  for (Line &line : lines) {
    writer.section(line.first->topic);
    writer.add(wrapList(std::move(line.head), line.names) + ";",
               line.first->guard);
  }
}

} // namespace devhdr
