// The public functions, by the record that describes them.
#pragma once

#include "help/Manual.h"
#include "model/Model.h"

namespace devhdr {

/// The functions of one language, by chapter and family, in Markdown.
std::string emitFamilies(const Model &model, const Manual &manual,
                         Dialect dialect);

/// An error for each public function of one language that lacks a description
/// or a parameter's name, and for each record that describes nothing.
std::vector<Error> findUndescribed(const Model &model, const Manual &manual,
                                   Dialect dialect);

} // namespace devhdr
