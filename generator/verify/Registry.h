#pragma once

#include "model/Model.h"

namespace devhdr {

/// An extension as the Khronos registry lists it.
struct RegisteredExtension {
  std::string name;
  Place place;
};

/// The OpenCL extensions in a Khronos registry such as cl.xml.
std::vector<RegisteredExtension> readRegistry(const std::string &path);

/// Those that the defs neither define nor leave out on purpose.
std::vector<RegisteredExtension>
unknownExtensions(const Model &model,
                  std::vector<RegisteredExtension> registered);

} // namespace devhdr
