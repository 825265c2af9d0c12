// A declaration hides all the overloads that Clang's table has of its name. So
// a name that the table lacks or gets wrong is declared whole, and one with no
// overload left is declared unavailable.
#pragma once

#include "model/Model.h"

namespace devhdr {

/// Declares in the extra header the names that the table lacks or gets wrong.
/// A compile pays for each line that it skips, so the common faults also get a
/// small header of their own.
void correctTable(Model &model);

/// Makes a device's base header take the place of that small one, so that a
/// kernel cannot call what the device lacks.
void correctTableInBase(Model &model, const Device &device);

/// Whether `correctTable` added it.
bool isTableCorrection(const Item &item, const Model &model);

} // namespace devhdr
