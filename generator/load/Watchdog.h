#pragma once

#include "model/Error.h"

#include <sys/resource.h>

#include <functional>

namespace devhdr {

/// LLVM's parsers trust their input. While a watchdog lives, a crash, 5 seconds
/// of processor time or 1.5 GiB of memory ends the process with a diagnostic
/// and exit code 1. No output may be half written in that time.
class Watchdog {
public:
  /// Makes the diagnostic from a cause such as "ran out of memory".
  using Describe = std::function<Error(const std::string &cause)>;

  explicit Watchdog(Describe describe);
  ~Watchdog();
  Watchdog(const Watchdog &) = delete;
  Watchdog &operator=(const Watchdog &) = delete;

private:
  [[noreturn]] static void giveUp(const char *cause);

  Describe describe;
  rlimit memoryBefore{};
};

} // namespace devhdr
