#pragma once

#include "model/Model.h"

namespace devhdr {

/// Adds at the top of each header what its items use and no defs need write:
/// vector types, namespaces, and the declarations of library functions. Each of
/// `requests` names more library functions to declare in its header.
void linkItems(Model &model, const std::vector<Item> &requests);

} // namespace devhdr
