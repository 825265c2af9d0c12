#include "model/Catalog.h"
#include "runtime/Result.h"
#include "select/Translate.h"
#include "support/Spelling.h"
#include "support/Strings.h"

namespace devhdr {
namespace {

Config configNamed(const Catalog &catalog, const std::string &file) {
  std::vector<std::string> known;
  for (const Config &config : catalog.configs) {
    if (config.file == file)
      return config;
    known.push_back(config.file);
  }
  throw unknownName("configuration file", file, known);
}

void give(ClangArguments arguments, Result &result) {
  result.flags = std::move(arguments.flags);
  result.llvmFlags = std::move(arguments.llvmFlags);
}

} // namespace
} // namespace devhdr

const devhdr_result *devhdr_config_flags(const devhdr_index *index,
                                         const char *name, const char *folder) {
  using namespace devhdr;
  return respond([&](Result &result) {
    if (name == nullptr || folder == nullptr || *folder == '\0')
      throw Error("a configuration needs a name and a folder");
    Config config = configNamed(readCatalog(openIndex(index).catalog()), name);
    for (std::string &flag : config.arguments.flags)
      flag = replaceAll(flag, configFolder, folder);
    give(std::move(config.arguments), result);
  });
}

const devhdr_result *devhdr_nvrtc_flags(const devhdr_index *index,
                                        const char *const *options,
                                        size_t option_count) {
  using namespace devhdr;
  return respond([&](Result &result) {
    std::vector<std::string> given;
    for (size_t i = 0; i < option_count; ++i) {
      if (options == nullptr || options[i] == nullptr)
        throw Error("an option is NULL");
      given.emplace_back(options[i]);
    }
    const Catalog catalog = readCatalog(openIndex(index).catalog());
    give(translateOptions(catalog.nvrtcOptions, given), result);
  });
}
