#include "runtime/Result.h"
#include "select/Flags.h"
#include "select/Import.h"
#include "select/Query.h"
#include "select/Specialise.h"

namespace devhdr {
namespace {

std::optional<std::string> ask(const devhdr_device &device, int number) {
  constexpr size_t maxSize = size_t{1} << 20;
  const auto name = static_cast<std::uint32_t>(number);
  size_t size = 0;
  if (device.get_info(device.id, name, 0, nullptr, &size) != 0)
    return std::nullopt;
  if (size > maxSize)
    throw Error("a property of the device is larger than the limit of 1 MiB");
  std::string bytes(size, '\0');
  if (size != 0 &&
      device.get_info(device.id, name, size, bytes.data(), nullptr) != 0)
    return std::nullopt;
  return bytes;
}

std::optional<std::string> ifGiven(const char *text) {
  return text != nullptr ? std::optional<std::string>(text) : std::nullopt;
}

void findFlags(const Catalog &catalog, const devhdr_device &device,
               Result &result) {
  auto [profile, notes] = importProfile(
      catalog,
      queryDevice(catalog.queries,
                  [&](int number) { return ask(device, number); }),
      ifGiven(device.triple));
  FlagOptions options{.cc1 = device.for_driver == 0,
                      .standard = ifGiven(device.language)};
  if (device.clang_version != 0)
    options.clangVersion = device.clang_version;
  result.flags = universalFlags(
      catalog, describeDevice(catalog.features, profile), options);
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
