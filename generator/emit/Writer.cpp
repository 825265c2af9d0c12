#include "emit/Writer.h"

#include "emit/Text.h"

#include <algorithm>
#include <utility>

namespace devhdr {
namespace {

/// A conditional with more blocks than this names its condition at `#endif`.
constexpr size_t shortRun = 12;

/// Breaks a long `#if` after its operators.
std::string wrapDirective(std::string line) {
  for (size_t start = 0; line.size() - start > lineWidth;) {
    const size_t end = line.find_last_of("&|", start + lineWidth - 3);
    if (end == std::string::npos || end < start)
      break;
    const size_t next = line.find(' ', end) + 1;
    line.insert(next, "\\\n    ");
    start = next + 2;
  }
  return line;
}

bool isCompound(const Condition &term) { return term.disjuncts().size() > 1; }

} // namespace

void Writer::add(std::string text, const Condition &guard) {
  const Condition open = guard.resolve(*facts);
  if (!text.empty() && !open.isNever())
    blocks.push_back(
        {open.conjuncts(), std::move(text), std::exchange(pendingTitle, {})});
}

void Writer::section(const std::string &title) {
  if (title != std::exchange(currentTitle, title))
    pendingTitle = title;
}

std::string Writer::finish() {
  write(blocks);
  if (!out.empty())
    out.pop_back();
  return std::move(out);
}

std::pair<Condition, size_t> Writer::takeSharedTerms(std::span<Block> run) {
  std::vector<Condition> shared = run.front().terms;
  size_t length = 1;
  for (; length < run.size(); ++length) {
    std::vector<Condition> common = shared;
    std::erase_if(common, [&](const Condition &term) {
      return std::ranges::none_of(run[length].terms, [&](const Condition &own) {
        return own.implies(term);
      });
    });
    if (common.empty())
      break;
    shared = std::move(common);
  }
  // Clang skips lines faster than it evaluates a long condition.
  if (std::ranges::any_of(shared, isCompound) && !isCompound(shared.front()))
    shared.resize(1);
  for (Block &block : run.first(length))
    for (const Condition &term : shared)
      std::erase(block.terms, term);
  return {Condition::all(shared), length};
}

void Writer::write(std::span<Block> run) {
  // The condition of the conditional that was closed last, and where.
  Condition closed;
  size_t closedAt = 0;
  while (!run.empty()) {
    Block &first = run.front();
    if (!first.title.empty()) {
      out += "\n" + comment(std::exchange(first.title, {})) + "\n";
      closed = {};
    }
    if (first.terms.empty()) {
      out += first.text + "\n";
      closed = {};
      run = run.subspan(1);
      continue;
    }

    const auto [opened, length] = takeSharedTerms(run);
    const bool isElse = opened == !closed;
    if (isElse)
      out.resize(closedAt);
    out += (isElse ? "#else" : wrapDirective(opened.directive())) + "\n";
    write(run.first(length));
    closed = isElse ? Condition() : opened;
    closedAt = out.size();
    out += length > shortRun && !isCompound(opened)
               ? "#endif // " + opened.text() + "\n"
               : "#endif\n";
    run = run.subspan(length);
  }
}

} // namespace devhdr
