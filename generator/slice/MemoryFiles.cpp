#include "slice/MemoryFiles.h"

#include "slice/Paths.h"

namespace devhdr {
namespace {

/// "../a/b.h" gives "a/b.h" and "b.h".
std::vector<std::string> endsOf(std::string_view path) {
  // Any deeper would take time with the square of the length.
  constexpr size_t mostEnds = 64;
  const std::string whole = simplified(path);
  std::vector<std::string> ends;
  for (std::string_view rest = whole; ends.size() < mostEnds;) {
    if (!rest.starts_with('/') && !rest.starts_with("../"))
      ends.emplace_back(rest);
    const size_t slash = rest.find('/');
    if (slash == std::string_view::npos)
      break;
    rest.remove_prefix(slash + 1);
  }
  return ends;
}

} // namespace

MemoryFiles::MemoryFiles(const Program &program) {
  for (const SourceFile &source : program.sources)
    byPath[simplified(source.path)].push_back(&source);
  for (const SourceFile &header : program.headers) {
    byPath[simplified(header.path)].push_back(&header);
    const std::vector<std::string> ends = endsOf(header.path);
    byTail[ends.front()].push_back(&header);
    for (const std::string &end : ends)
      byEnd[end].push_back(&header);
  }
}

MemoryFiles::List MemoryFiles::at(std::string_view path) const {
  const auto found = byPath.find(simplified(path));
  return found == byPath.end() ? List() : found->second;
}

MemoryFiles::List MemoryFiles::matching(std::string_view name) const {
  List all;
  if (byEnd.empty())
    return all;
  const std::vector<std::string> ends = endsOf(name);
  for (const std::string &end : ends) {
    const Table &table = &end == ends.data() ? byEnd : byTail;
    if (const auto found = table.find(end); found != table.end())
      all.insert(all.end(), found->second.begin(), found->second.end());
  }
  return all;
}

} // namespace devhdr
