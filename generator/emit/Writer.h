#pragma once

#include "model/Condition.h"

#include <span>

namespace devhdr {

/// Collects guarded lines and writes them with as few `#if`s as their order
/// allows: neighbours share what their guards have in common.
class Writer {
public:
  Writer() = default;
  /// Guards are resolved against `facts`, which must outlive the writer.
  explicit Writer(const Facts &facts) : facts(&facts) {}
  explicit Writer(Facts &&) = delete;

  void add(std::string text, const Condition &guard = {});
  /// Starts a section unless it is the current one. Its comment goes with its
  /// first text, so an empty section leaves no trace.
  void section(const std::string &title);

  /// The lines, without a line break after the last.
  [[nodiscard]] std::string finish();

private:
  struct Block {
    std::vector<Condition> terms;
    std::string text;
    std::string title;
  };

  /// Takes from the first blocks the terms that the most of them share. Returns
  /// those terms and the number of blocks.
  static std::pair<Condition, size_t> takeSharedTerms(std::span<Block> run);
  void write(std::span<Block> run);

  const Facts *facts = &Facts::none();
  std::vector<Block> blocks;
  std::string currentTitle;
  std::string pendingTitle;
  std::string out;
};

} // namespace devhdr
