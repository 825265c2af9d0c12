#include "index/SourceLanguage.h"

#include "index/Format.h"
#include "support/Spelling.h"

namespace devhdr {

std::optional<SourceLanguage> findSourceLanguage(std::string_view name) {
  if (name == "opencl" || name == "cl" || name == "clcpp")
    return SourceLanguage::OpenCL;
  if (name == "hip" || name == "cuda")
    return SourceLanguage::Cxx;
  return std::nullopt;
}

SourceLanguage sourceLanguageNamed(const std::string &name) {
  if (const auto language = findSourceLanguage(foldName(name)))
    return *language;
  throw Error("unknown language '" + name + "'; it is opencl, hip or cuda");
}

std::uint32_t foreignTraits(SourceLanguage language) {
  if (language == SourceLanguage::Any)
    return 0;
  return language == SourceLanguage::OpenCL ? format::IsCxx : format::IsOpenCL;
}

} // namespace devhdr
