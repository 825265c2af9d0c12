// libFuzzer's entry, for the scanner and the index reader. The first byte
// chooses which.
#include "index/BuiltIn.h"
#include "index/File.h"
#include "model/Catalog.h"
#include "slice/CompilerOptions.h"
#include "slice/Slice.h"

#include <cstring>
#include <utility>

using namespace devhdr;

namespace {

/// Keeps the fuzzer's includes off the disk.
class NoFiles : public Files {
  [[nodiscard]] Kind kindOf(const std::string &) const override {
    return Kind::None;
  }
  [[nodiscard]] std::optional<std::string>
  realFolder(const std::string &) const override {
    return std::nullopt;
  }
  [[nodiscard]] std::string read(const std::string &, size_t) const override {
    return {};
  }
};

/// Form feeds part the source, a header and the options.
void fuzzScanner(std::string_view input) {
  std::vector<std::string_view> parts;
  for (size_t end = 0; end != std::string_view::npos;
       input.remove_prefix(end + 1))
    parts.push_back(input.substr(0, end = input.find('\f')));
  parts.resize(std::max<size_t>(parts.size(), 2));
  Program program{{{"kernel", parts[0]}}, {{"a.h", parts[1]}}};
  readCompilerOptions(std::vector<std::string>(parts.begin() + 2, parts.end()),
                      program);
  slice(builtInIndex(), program, NoFiles());
}

void use(const Index &index) {
  const Program program{{{"kernel", "#include <cmath>\n#define J(a, b) a##b\n"
                                    "J(convert_, __INT32_TYPE__) __shfl"}}};
  slice(index, program, NoFiles());
}

/// A real index is too large to mutate, so the input is changes to one: three
/// bytes of offset, and a value. They go past the checksum.
void fuzzIndex(std::string_view changes) {
  static const std::string_view intact = builtInIndexFile();
  std::vector<char> bytes(intact.begin(), intact.end());
  for (; changes.size() >= 4; changes.remove_prefix(4)) {
    size_t offset = 0;
    std::memcpy(&offset, changes.data(), 3);
    bytes[offset % bytes.size()] = changes[3];
  }
  use(readTrustedIndexFile({bytes.data(), bytes.size()}));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) try {
  if (size == 0)
    return 0;
  const std::string_view input(data + 1, size - 1);
  if (*data == 'i')
    fuzzIndex(input);
  else if (*data == 'r')
    use(Index(input));
  else if (*data == 'c')
    readCatalog(input);
  else if (*data == 'f')
    use(readIndexFile(input, "index"));
  else
    fuzzScanner(input);
  return 0;
} catch (const Error &) {
  return 0;
}
