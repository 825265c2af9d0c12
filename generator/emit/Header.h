#pragma once

#include "model/Model.h"

#include <span>

namespace devhdr {

/// The whole text of one header: its head, its items and its tail.
std::string emitHeader(const Model &model, const Header &header);

/// What stands before the items, the leading includes among it.
std::string emitHead(const Model &model, const Header &header);
/// Some of a header's items, as text that needs no others around it.
std::string emitItems(const Model &model, const Header &header,
                      std::span<const Item *const> items);
/// What stands between the items and the includes at the end.
std::string emitEpilogue(const Model &model, const Header &header);
/// The last line.
std::string emitClosing(const Header &header);

} // namespace devhdr
