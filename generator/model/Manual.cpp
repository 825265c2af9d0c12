#include "model/Manual.h"

#include "model/Braces.h"
#include "support/Names.h"

#include <algorithm>
#include <fnmatch.h>

namespace devhdr {
namespace {

bool suits(const Help::Form &form, const std::vector<std::string> &types) {
  return form.size() >= types.size() &&
         std::equal(types.begin(), types.end(), form.begin(),
                    [](const std::string &type, const Help::Parameter &wanted) {
                      return type.find(wanted.type) != std::string::npos;
                    });
}

} // namespace

Manual::Manual(std::vector<Help> all) : helps(std::move(all)) {
  for (size_t i = 0; i < helps.size(); ++i)
    for (const std::string &pattern : helps[i].patterns)
      for (std::string &name : expandBraces(pattern, helps[i].place))
        if (name.find('*') == std::string::npos || isOperator(name))
          exact.emplace(std::move(name), i);
        else
          wildcards.emplace_back(std::move(name), i);
}

const std::vector<size_t> &Manual::candidates(const std::string &name) const {
  const auto [entry, isNew] = known.try_emplace(name);
  std::vector<size_t> &found = entry->second;
  if (!isNew)
    return found;
  for (auto [at, end] = exact.equal_range(name); at != end; ++at)
    found.push_back(at->second);
  for (const auto &[pattern, index] : wildcards)
    if (fnmatch(pattern.c_str(), name.c_str(), 0) == 0)
      found.push_back(index);
  std::ranges::stable_partition(
      found, [&](size_t index) { return !helps[index].place.isBuiltIn(); });
  return found;
}

Manual::Match Manual::find(Dialect dialect, const std::string &name,
                           const std::vector<std::string> &types) const {
  for (const size_t index : candidates(name)) {
    const Help &help = helps[index];
    if (help.chapter.dialect.value_or(dialect) != dialect)
      continue;
    if (help.forms.empty())
      return {&help};
    for (const Help::Form &form : help.forms)
      if (suits(form, types))
        return {&help, &form};
  }
  return {};
}

} // namespace devhdr
