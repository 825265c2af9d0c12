#pragma once

#include "model/Catalog.h"
#include "model/Model.h"

namespace devhdr {

/// `model` must not have been specialised.
Catalog catalogOf(const Model &model);

} // namespace devhdr
