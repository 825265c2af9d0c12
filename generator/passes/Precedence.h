#pragma once

#include "model/Model.h"

namespace devhdr {

/// Where a user's item and one of ours declare the same thing, withdraws ours
/// and makes a note. So a user's defs still load after we have shipped the same
/// extension.
void letUsersWin(Model &model);

/// Whether two items that both declare a name cannot stand in one compilation,
/// as two overloads can.
bool isSameDeclaration(const Item &left, const Item &right, Dialect dialect);

} // namespace devhdr
