// The public functions, by the record that describes them.
#pragma once

#include "model/Manual.h"
#include "model/Model.h"

namespace devhdr {

/// The page of one language's functions, by chapter and family.
std::string emitFunctionReference(const Model &model, const Manual &manual,
                                  Dialect dialect);

/// An error for each public function of one language that lacks a description
/// or a parameter's name, and for each record that describes nothing.
std::vector<Error> findUndescribed(const Model &model, const Manual &manual,
                                   Dialect dialect);

} // namespace devhdr
