#pragma once

#include "model/Model.h"

namespace devhdr {

/// A request to declare library functions in a second header.
struct Redeclaration : Item {
  std::vector<std::string> names;
};

/// Resolves references to library functions: checks each alias against its
/// function, and repeats in a header the declarations that `requests` or its
/// wrappers ask for.
void linkLibraryFunctions(Model &model,
                          const std::vector<Redeclaration> &requests);

} // namespace devhdr
