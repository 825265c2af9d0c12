#include "runtime/Result.h"
#include "select/Describe.h"
#include "select/Flags.h"
#include "select/Import.h"
#include "select/Query.h"

#include <algorithm>

namespace devhdr {
namespace {

int ask(const devhdr_device &device, int number, std::string &bytes) {
  constexpr size_t maxSize = size_t{1} << 20;
  const auto name = static_cast<std::uint32_t>(number);
  size_t size = 0;
  if (const int failure = device.get_info(device.id, name, 0, nullptr, &size))
    return failure;
  if (size > maxSize)
    throw Error("a property of the device is larger than the limit of 1 MiB");
  bytes.resize(size);
  return size == 0
             ? 0
             : device.get_info(device.id, name, size, bytes.data(), nullptr);
}

/// What clBuildProgram builds without -cl-std=: the highest 1.x.
std::string defaultLanguage(const Device &device) {
  return std::ranges::max(device.languages, {},
                          [](const Language &language) {
                            return language.version < 200 ? language.version
                                                          : 0;
                          })
      .standard;
}

std::optional<std::string> ifGiven(const char *text) {
  return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

void findFlags(const Catalog &catalog, const devhdr_device &device,
               Result &result) {
  auto [profile, notes] =
      importProfile(catalog,
                    queryDevice(catalog.queries,
                                [&](int number, std::string &bytes) {
                                  return ask(device, number, bytes);
                                }),
                    ifGiven(device.triple));
  const Device described = describeDevice(catalog.features, profile);
  FlagOptions options{
      .cc1 = device.for_driver == 0,
      .standard = ifGiven(device.language).value_or(defaultLanguage(described)),
      .readsFullHeader = device.reads_full_header != 0};
  if (device.clang_version != 0)
    options.clangVersion = device.clang_version;
  result.flags = universalFlags(catalog, described, options);
  result.notes = std::move(notes);
}

} // namespace
} // namespace devhdr

const devhdr_result *devhdr_device_flags_sized(const devhdr_index *index,
                                               const devhdr_device *device,
                                               size_t device_size) {
  using namespace devhdr;
  return respond([&](Result &result) {
    const devhdr_device given =
        device != nullptr ? readCallers(*device, device_size) : devhdr_device{};
    if (given.get_info == nullptr)
      throw Error("the device and its get_info cannot be NULL");
    findFlags(readCatalog(openIndex(index).catalog()), given, result);
  });
}
