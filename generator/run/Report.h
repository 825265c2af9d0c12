#pragma once

#include <chrono>
#include <exception>
#include <stdexcept>
#include <string>

namespace devhdr::run {

/// Thrown with the reason why a build is left as the program asked for it.
struct Untouched : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Times a build, and under --verbose prints a line about it at its end.
class Report {
public:
  Report() = default;
  Report(const Report &) = delete;
  Report &operator=(const Report &) = delete;
  ~Report();

  /// Whether `sliced` returned. If it throws anything, that is the reason given
  /// for the untouched build that the caller must now do.
  template <typename Build> bool attempt(Build sliced) noexcept {
    try {
      sliced();
      return true;
    } catch (const std::exception &) {
      failure = std::current_exception();
      return false;
    }
  }

  /// The runtime, and the source's name if it has one.
  std::string subject;
  /// What is said if the attempt succeeds.
  std::string success = "sliced";

private:
  std::chrono::steady_clock::time_point start =
      std::chrono::steady_clock::now();
  std::exception_ptr failure;
};

} // namespace devhdr::run
