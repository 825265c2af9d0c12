#pragma once

#include "model/Item.h"

namespace devhdr {

std::string define(const std::string &macro, const std::string &value = "1");

/// The same diagnostic as #error, but Clang spell-checks every #error it skips.
std::string error(const std::string &message);

std::string spellDirective(const Directive &directive);

} // namespace devhdr
