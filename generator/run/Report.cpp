#include "run/Report.h"

#include "run/Names.h"

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace devhdr::run {

Report::~Report() {
  const char *verbose = std::getenv(verboseVariable);
  if (verbose == nullptr || std::string_view(verbose) != "1")
    return;
  const std::chrono::duration<double, std::milli> taken =
      std::chrono::steady_clock::now() - start;
  try {
    if (failure)
      std::rethrow_exception(failure);
    std::fprintf(stderr, "devhdr: %s: %.1f ms, %s\n", subject.c_str(),
                 taken.count(), success.c_str());
  } catch (const std::exception &reason) {
    std::fprintf(stderr, "devhdr: %s: %.1f ms, not sliced: %s\n",
                 subject.c_str(), taken.count(), reason.what());
  }
}

} // namespace devhdr::run
