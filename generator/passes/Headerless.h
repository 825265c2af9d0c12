#pragma once

#include "model/Model.h"

namespace devhdr {

/// A user's type, macro or text that names no header is in the OpenCL base
/// header, which no wrapper can see. This puts it in the header of the user's
/// items that use it, and leaves it in the base header only if it suits OpenCL.
void moveToUsers(Model &model);

} // namespace devhdr
