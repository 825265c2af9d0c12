#pragma once

#include "load/RecordReader.h"
#include "model/Verify.h"

namespace devhdr {

/// The extensions that the defs mark as none of a header's business.
std::set<std::string> loadExtensionsLeftOut(const RecordReader &reader);

/// The OpenCL extensions in a Khronos registry such as cl.xml.
std::vector<RegisteredExtension> readRegistry(const std::string &path);

} // namespace devhdr
