#include "model/Link.h"

#include "model/Names.h"

#include <algorithm>

namespace devhdr {
namespace {

class Linker {
public:
  explicit Linker(const std::vector<LibraryFunction> &functions) {
    for (const LibraryFunction &function : functions)
      for (const std::string &name : function.names)
        byName.try_emplace(name, &function);
  }

  [[nodiscard]] const LibraryFunction &find(const std::string &name,
                                            const Place &place) const {
    if (byName.contains(name))
      return *byName.at(name);
    throw unknownName("library function", name, keysOf(byName), place);
  }

  void repeat(const std::string &name, const Item &where) {
    const LibraryFunction &home = find(name, where.place);
    if (home.header == where.header)
      return;
    const auto [entry, isNew] =
        indices.try_emplace({where.header, name}, repeats.size());
    if (isNew) {
      LibraryFunction &copy = repeats.emplace_back(home);
      copy.header = where.header;
      copy.names = {name};
      copy.guard = Condition::never();
      copy.repeated = true;
    }
    Condition &guard = repeats[entry->second].guard;
    guard = guard | (where.guard & home.guard);
  }

  void link(const Wrapper &wrapper, const Target &target) {
    const auto lowering = wrapper.lowerings.find(target.name);
    if (lowering == wrapper.lowerings.end())
      return;
    if (lowering->second.kind == Lowering::Kind::Alias)
      checkAlias(wrapper, lowering->second.text);
    for (const std::string &name : wrapper.mentions(target.name))
      if (byName.contains(name))
        repeat(name, {wrapper.place, wrapper.header, "",
                      wrapper.guard & target.selectedBy});
  }

  std::vector<LibraryFunction> takeRepeats() { return std::move(repeats); }

private:
  void checkAlias(const Wrapper &wrapper, const std::string &name) const {
    const Signature &real = find(name, wrapper.place).signature;
    if (real.spell(Dialect::IR) != wrapper.signature.spell(Dialect::IR))
      throw Error(wrapper.place, "bad type: '" + wrapper.name() + "' is " +
                                     wrapper.signature.spell(Dialect::C) +
                                     " but '" + name + "' is " +
                                     real.spell(Dialect::C) +
                                     "; call it with Returns instead of Alias");
  }

  std::map<std::string, const LibraryFunction *> byName;
  std::vector<LibraryFunction> repeats;
  /// By header and name, into `repeats`.
  std::map<std::pair<std::string, std::string>, size_t> indices;
};

} // namespace

void linkLibraryFunctions(Model &model,
                          const std::vector<Redeclaration> &requests) {
  Linker linker(model.libraryFunctions);
  for (const Redeclaration &request : requests)
    for (const std::string &name : request.names)
      linker.repeat(name, request);
  for (const Wrapper &wrapper : model.wrappers)
    for (const Target &target : model.header(wrapper.header).targets)
      linker.link(wrapper, target);
  std::ranges::move(linker.takeRepeats(),
                    std::back_inserter(model.libraryFunctions));
}

} // namespace devhdr
