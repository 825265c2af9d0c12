#pragma once

#include "cli/Options.h"
#include "index/SourceLanguage.h"

namespace devhdr {

class LanguageOption {
public:
  [[nodiscard]] SourceLanguage get() const try {
    return name.getNumOccurrences() == 0 ? SourceLanguage::Any
                                         : sourceLanguageNamed(name);
  } catch (const Error &error) {
    throw UsageError(error);
  }

private:
  cl::opt<std::string> name{
      "language", cl::value_desc("opencl|hip|cuda"),
      cl::desc("Write only the files that such sources read")};
  cl::alias asInClang{"x", cl::aliasopt(name)};
};

} // namespace devhdr
