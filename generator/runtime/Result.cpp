#include "runtime/Result.h"

#include "Version.h"
#include "index/BuiltIn.h"
#include "index/File.h"

#include <algorithm>
#include <memory>

namespace devhdr {
namespace {

/// Needs no memory to give.
constexpr devhdr_result outOfMemory = [] {
  devhdr_result result{};
  result.status = DEVHDR_OUT_OF_MEMORY;
  result.message = "devhdr: error: out of memory";
  return result;
}();

std::vector<const char *> pointersTo(const std::vector<std::string> &texts) {
  std::vector<const char *> pointers(texts.size());
  std::ranges::transform(texts, pointers.begin(), &std::string::c_str);
  return pointers;
}

struct OwnedResult : devhdr_result {
  OwnedResult(devhdr_status outcome, Result given)
      : devhdr_result{}, owned(std::move(given)),
        flagList(pointersTo(owned.flags)),
        llvmFlagList(pointersTo(owned.llvmFlags)) {
    for (const std::string &note : owned.notes)
      joinedNotes += (joinedNotes.empty() ? "" : "\n") + note;
    for (const OutputFile &file : owned.files)
      fileList.push_back(
          {file.path.c_str(), file.text.c_str(), file.text.size()});
    static_cast<devhdr_result &>(*this) = {.status = outcome,
                                           .message = joinedNotes.c_str(),
                                           .files = fileList.data(),
                                           .file_count = fileList.size(),
                                           .flags = flagList.data(),
                                           .flag_count = flagList.size(),
                                           .llvm_flags = llvmFlagList.data(),
                                           .llvm_flag_count =
                                               llvmFlagList.size(),
                                           .is_whole = owned.isWhole ? 1 : 0};
  }

  Result owned;
  std::string joinedNotes;
  std::vector<devhdr_file> fileList;
  std::vector<const char *> flagList;
  std::vector<const char *> llvmFlagList;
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
    Result failure;
    failure.notes = {error.what()};
    return new OwnedResult(DEVHDR_BAD_INPUT, std::move(failure));
  }
} catch (const std::bad_alloc &) {
  return &outOfMemory;
}

void copyCallers(std::span<const std::byte> given, std::span<std::byte> ours) {
  if (given.size() % sizeof(void *) != 0)
    throw Error(std::to_string(given.size()) + " is no structure's size");
  const size_t common = std::min(given.size(), ours.size());
  if (std::ranges::any_of(given.subspan(common),
                          [](std::byte each) { return each != std::byte{}; }))
    throw Error("the program sets a member that libdevhdr " DEVHDR_VERSION
                " does not have");
  std::ranges::copy(given.first(common), ours.begin());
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
