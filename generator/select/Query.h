#pragma once

#include "model/Profile.h"

#include <functional>
#include <optional>

namespace devhdr {

/// The bytes that clGetDeviceInfo returns for a number, unless it fails.
using DeviceInfo = std::function<std::optional<std::string>(int number)>;

/// Asks each of `queries`, and spells the answers as `clinfo --raw` does.
ReportedDevice queryDevice(const std::vector<DeviceQuery> &queries,
                           const DeviceInfo &ask);

} // namespace devhdr
