#pragma once

#include <llvm/ADT/StringRef.h>

#include <sys/resource.h>

#include <functional>
#include <optional>

namespace devhdr {

/// LLVM's parsers trust their input. While a watchdog lives, a crash, 5 seconds
/// of processor time or 1.5 GiB of memory ends the process with a diagnostic
/// and exit code 1. No output may be half written in that time.
class Watchdog {
public:
  /// The diagnostic: a place, `subject`, the cause and `advice`.
  struct Wording {
    llvm::StringRef subject;
    llvm::StringRef advice{};
  };

  /// A place that owns no memory. Line 0 means the whole file.
  struct Position {
    llvm::StringRef file;
    size_t line = 0;
    size_t column = 0;
  };

  /// Guesses how far the parser got. It runs in a signal handler, which may
  /// have interrupted malloc, so it must not allocate.
  using Locate = std::function<std::optional<Position>()>;

  /// `graceSeconds` are for work of our own, and do not count.
  Watchdog(Position start, Wording wording, Locate locate = nullptr,
           time_t graceSeconds = 0);
  ~Watchdog();
  Watchdog(const Watchdog &) = delete;
  Watchdog &operator=(const Watchdog &) = delete;

private:
  [[noreturn]] static void giveUp(const char *cause);

  Position start;
  Wording wording;
  Locate locate;
  rlimit memoryBefore{};
};

} // namespace devhdr
