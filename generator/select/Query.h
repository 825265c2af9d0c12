#pragma once

#include "model/Profile.h"

#include <functional>

namespace devhdr {

/// Gets the bytes of a property from clGetDeviceInfo, and returns its code.
using DeviceInfo = std::function<int(int number, std::string &bytes)>;

/// Asks each of `queries`, and spells the answers as `clinfo --raw` does.
ReportedDevice queryDevice(const std::vector<DeviceQuery> &queries,
                           const DeviceInfo &ask);

} // namespace devhdr
