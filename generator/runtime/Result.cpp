#include "runtime/Result.h"

#include "Version.h"
#include "index/BuiltIn.h"
#include "index/File.h"

#include <memory>

namespace devhdr {
namespace {

/// Needs no memory to give.
constexpr devhdr_result outOfMemory = {DEVHDR_OUT_OF_MEMORY,
                                       "devhdr: error: out of memory",
                                       nullptr,
                                       0,
                                       nullptr,
                                       0};

struct OwnedResult : devhdr_result {
  OwnedResult(devhdr_status outcome, Result given)
      : devhdr_result{}, owned(std::move(given)) {
    for (const std::string &note : owned.notes)
      joinedNotes += (joinedNotes.empty() ? "" : "\n") + note;
    for (const OutputFile &file : owned.files)
      fileList.push_back(
          {file.path.c_str(), file.text.c_str(), file.text.size()});
    for (const std::string &flag : owned.flags)
      flagList.push_back(flag.c_str());
    static_cast<devhdr_result &>(*this) = {outcome,         joinedNotes.c_str(),
                                           fileList.data(), fileList.size(),
                                           flagList.data(), flagList.size()};
  }

  Result owned;
  std::string joinedNotes;
  std::vector<devhdr_file> fileList;
  std::vector<const char *> flagList;
};

} // namespace

const devhdr_result *respond(const std::function<void(Result &)> &call) noexcept
    try {
  try {
    Result result;
    call(result);
    return new OwnedResult(DEVHDR_OK, std::move(result));
  } catch (const std::bad_alloc &) {
    throw;
  } catch (const std::exception &error) {
    return new OwnedResult(DEVHDR_BAD_INPUT, {{}, {}, {error.what()}});
  }
} catch (const std::bad_alloc &) {
  return &outOfMemory;
}

Index openIndex(const devhdr_index *index) {
  if (index == nullptr)
    return builtInIndex();
  if (index->bytes == nullptr)
    throw Error("the index has no bytes");
  return readIndexFile({static_cast<const char *>(index->bytes), index->size},
                       "devhdr");
}

} // namespace devhdr

void devhdr_free(const devhdr_result *result) {
  if (result != &devhdr::outOfMemory)
    delete static_cast<const devhdr::OwnedResult *>(result);
}

const char *devhdr_version() { return DEVHDR_VERSION; }
