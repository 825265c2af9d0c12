#pragma once

#include "help/Outline.h"
#include "model/Manual.h"
#include "model/Model.h"

namespace devhdr {

/// One declaration that users may name, and what the manual says of it.
struct Subject {
  /// Its name has all its namespaces. A built-in has no offsets.
  Declaration declaration;
  /// Null if nothing describes it.
  const Help *help = nullptr;
  /// For each parameter, the name that users read; empty if there is none.
  std::vector<std::string> parameters{};
};

/// The text of an item other than a built-in, as its header has it.
std::string textOf(const Item &item, Dialect dialect);

/// A wrapper as users read it: `T atomicAdd(T *address, T value)`. `names`
/// replace those of its parameters.
std::string spellPrototype(const Item &item,
                           const std::vector<std::string> &names = {});

/// A macro is no function here, even if it takes arguments.
std::vector<Subject> subjectsOf(const Item &item, const Model &model,
                                const Manual &manual);

} // namespace devhdr
