#include "run/Comgr.h"

#include <dlfcn.h>

namespace devhdr::run {
namespace {

/// comgr counts the 0 that ends a name, but adds none to data.
std::string withoutEnd(std::string name) {
  if (name.ends_with('\0'))
    name.pop_back();
  return name;
}

} // namespace

Comgr::Comgr(ComgrAction *action) {
  Dl_info found;
  void *handle = nullptr;
  if (dladdr(reinterpret_cast<void *>(action), &found) != 0)
    handle = dlopen(found.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
  if (handle == nullptr)
    throw Untouched("comgr's library is not found");
  path = found.dli_fname;
  library.reset(handle, dlclose);
}

template <typename... Arguments>
auto Comgr::function(const std::string &name) const -> int (*)(Arguments...) {
  void *found = dlsym(library.get(), ("amd_comgr_" + name).c_str());
  if (found == nullptr)
    throw Untouched("comgr lacks " + name);
  return reinterpret_cast<int (*)(Arguments...)>(found);
}

template <typename... Arguments>
void Comgr::call(const std::string &name, Arguments... arguments) const {
  if (function<Arguments...>(name)(arguments...) != 0)
    throw Untouched("comgr's " + name + " failed");
}

template <typename... Arguments>
Comgr::Held Comgr::make(const std::string &maker, const std::string &releaser,
                        Arguments... arguments) const {
  auto *release = function<ComgrHandle>(releaser);
  auto made = std::make_unique<ComgrHandle>();
  call(maker, arguments..., made.get());
  return {made.release(), [release](const ComgrHandle *handle) {
            release(*handle);
            delete handle;
          }};
}

template <typename... Arguments>
std::string Comgr::text(const std::string &getter,
                        Arguments... arguments) const {
  size_t size = 0;
  call(getter, arguments..., &size, static_cast<char *>(nullptr));
  std::string bytes(size, '\0');
  call(getter, arguments..., &size, bytes.data());
  return bytes;
}

Comgr::Held Comgr::newSet() const {
  return make("create_data_set", "destroy_data_set");
}

Comgr::Held Comgr::newData(Kind kind, const std::string &name,
                           const std::string &bytes) const {
  Held data = make("create_data", "release_data", kind);
  call("set_data", *data, bytes.size(), bytes.data());
  call("set_data_name", *data, name.c_str());
  return data;
}

void Comgr::add(ComgrHandle set, const Held &data) const {
  call("data_set_add", set, *data);
}

std::vector<Comgr::Held> Comgr::members(ComgrHandle set, Kind kind) const {
  size_t count = 0;
  call("action_data_count", set, kind, &count);
  std::vector<Held> all(count);
  for (size_t i = 0; i < count; ++i)
    all[i] = make("action_data_get_data", "release_data", set, kind, i);
  return all;
}

std::string Comgr::nameOf(const Held &data) const {
  return withoutEnd(text("get_data_name", *data));
}

size_t Comgr::sizeOf(const Held &data) const {
  size_t size = 0;
  call("get_data", *data, &size, static_cast<char *>(nullptr));
  return size;
}

std::string Comgr::bytesOf(const Held &data) const {
  return text("get_data", *data);
}

bool Comgr::hasUndefinedSymbol(const Held &relocatable) const {
  struct Search {
    int (*getInfo)(ComgrHandle, int, void *);
    bool isFound = false;
  } search{function<ComgrHandle, int, void *>("symbol_get_info")};
  const auto visit = [](ComgrHandle symbol, void *state) {
    constexpr int isUndefinedAttribute = 4;
    auto &search = *static_cast<Search *>(state);
    return search.isFound
               ? 0
               : search.getInfo(symbol, isUndefinedAttribute, &search.isFound);
  };
  call("iterate_symbols", *relocatable, +visit, &search);
  return search.isFound;
}

std::vector<std::string> Comgr::optionsOf(ComgrHandle info) const {
  size_t count = 0;
  call("action_info_get_option_list_count", info, &count);
  std::vector<std::string> options(count);
  for (size_t i = 0; i < count; ++i)
    options[i] = withoutEnd(text("action_info_get_option_list_item", info, i));
  return options;
}

std::string Comgr::targetOf(ComgrHandle info) const {
  return withoutEnd(text("action_info_get_isa_name", info));
}

std::filesystem::path Comgr::prefix() const {
  return std::filesystem::path(path).parent_path() / "..";
}

} // namespace devhdr::run
