#pragma once

#include "model/Catalog.h"
#include "model/Model.h"
#include "verify/Clang.h"

namespace devhdr {

/// One signature of one built-in.
struct Overload {
  const Item *item;
  std::string name;
  /// Where a kernel can call it.
  Condition guard;
  /// What such a call leaves for the linker: one symbol, unless a prelude
  /// defines the function in terms of others.
  std::set<std::string> symbols{};

  /// As the specification writes it.
  [[nodiscard]] std::string signature() const;
};

/// Asks a Clang what kernels see, and which symbols their calls become.
class Probe {
public:
  /// `options` follow a device's flags. With `usesTable`, kernels get their
  /// built-ins from Clang's table and the extra header.
  Probe(const Model &model, const Clang &clang,
        std::vector<std::string> options, bool usesTable);

  /// Every built-in of the defs, without symbols.
  [[nodiscard]] std::vector<Overload> overloads() const;

  /// The flags for `device`, which builds just one language.
  [[nodiscard]] std::vector<std::string> flagsFor(const Device &device) const;
  /// The macros that a kernel sees.
  [[nodiscard]] Facts macros(const std::vector<std::string> &flags) const;

  struct Answer {
    std::string triple;
    /// Those that are declared, with their symbols.
    std::vector<Overload> overloads;
  };
  /// Compiles a call of each of `overloads`.
  [[nodiscard]] Answer call(std::vector<Overload> overloads,
                            const std::vector<std::string> &flags) const;

private:
  [[nodiscard]] std::string compile(std::vector<std::string> arguments,
                                    const std::vector<std::string> &action,
                                    const std::string &source) const;

  const Model &model;
  const Clang &clang;
  Catalog catalog;
  std::vector<std::string> options;
  bool usesTable;
};

} // namespace devhdr
