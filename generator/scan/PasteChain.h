#pragma once

#include "scan/Findings.h"

#include <utility>

namespace devhdr {

/// Follows the `##` operators through the tokens of a macro's replacement.
class PasteChain {
public:
  explicit PasteChain(std::vector<PastedRun> &runs) : runs(runs) {}

  void add(std::string_view token, bool isParameter) {
    if (token == "##") {
      pasting = joined = true;
      return;
    }
    if (!std::exchange(pasting, false)) {
      finish();
      run = {"", !isParameter, false};
    } else if (isParameter) {
      runs.push_back(std::exchange(run, {}));
      if (runs.size() > mostRuns)
        runs = {PastedRun{}};
    }
    if (!isParameter)
      run.text += token;
  }

  void finish() {
    if (std::exchange(joined, false) && !run.text.empty())
      runs.push_back({run.text, run.first, true});
  }

private:
  /// This bounds memory. No real macro comes near it.
  static constexpr size_t mostRuns = 256;

  std::vector<PastedRun> &runs;
  /// The fixed text since the last parameter.
  PastedRun run;
  bool pasting = false;
  bool joined = false;
};

} // namespace devhdr
