#include "slice/Slice.h"

#include "slice/Reach.h"
#include "slice/SourceText.h"

namespace devhdr {

void requireWithinLimit(size_t size, const std::string &path) {
  if (size > largestProgram)
    throw Error({path}, "the sources are too large to slice; the limit is " +
                            std::to_string(largestProgram >> 20) + " MiB");
}

Slice slice(const Index &index, const Program &program, const Files &files) {
  try {
    return {index.cut(reachableNames(index, program, files)), ""};
  } catch (const Unsliceable &cause) {
    return {index.whole(), cause.place.text() + ": note: " + cause.reason +
                               ", so the headers are left whole"};
  }
}

} // namespace devhdr
