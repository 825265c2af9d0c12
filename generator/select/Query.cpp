#include "select/Query.h"

#include <array>

namespace devhdr {
namespace {

/// OpenCL's cl_name_version.
struct NameVersion {
  std::uint32_t version;
  std::array<char, 64> name;
};

template <typename Value>
Value as(std::string_view bytes, const DeviceQuery &query) {
  Value value{};
  if (bytes.size() != sizeof value)
    throw Error("the device's " + query.key + " has the wrong size");
  bytes.copy(reinterpret_cast<char *>(&value), sizeof value);
  return value;
}

std::string_view upToNull(std::string_view text) {
  return text.substr(0, text.find('\0'));
}

std::string spell(std::string_view bytes, const DeviceQuery &query) {
  std::string words;
  switch (query.type) {
  case DeviceQuery::Type::Text:
    return std::string(upToNull(bytes));
  case DeviceQuery::Type::Number:
    return std::to_string(as<std::uint32_t>(bytes, query));
  case DeviceQuery::Type::Boolean:
    return as<std::uint32_t>(bytes, query) != 0 ? "CL_TRUE" : "CL_FALSE";
  case DeviceQuery::Type::Versions:
    for (; !bytes.empty(); bytes.remove_prefix(sizeof(NameVersion))) {
      const auto [version, name] =
          as<NameVersion>(bytes.substr(0, sizeof(NameVersion)), query);
      words += std::string(upToNull({name.data(), name.size()})) + ":" +
               std::to_string(version) + " ";
    }
    break;
  case DeviceQuery::Type::Bits:
    auto bits = as<std::uint64_t>(bytes, query);
    for (const std::string &word : query.bits) {
      if ((bits & 1) != 0)
        words += word + " ";
      bits >>= 1;
    }
  }
  return words;
}

} // namespace

ReportedDevice queryDevice(const std::vector<DeviceQuery> &queries,
                           const DeviceInfo &ask) {
  ReportedDevice device{{"clGetDeviceInfo"}, {}};
  for (const DeviceQuery &query : queries) {
    std::string bytes;
    const int failure = ask(query.number, bytes);
    device.properties[query.key] =
        failure == 0 ? spell(bytes, query)
                     : "<error " + std::to_string(failure) + ">";
  }
  return device;
}

} // namespace devhdr
