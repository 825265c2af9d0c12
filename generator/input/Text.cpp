#include "input/Text.h"

#include "support/ReadFile.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/JSON.h>
#include <llvm/Support/MemoryBuffer.h>

namespace devhdr {

Place placeAt(const std::string &file, std::string_view text, size_t offset) {
  const llvm::StringRef before = text.substr(0, offset);
  return {file, static_cast<unsigned>(before.count('\n') + 1),
          static_cast<unsigned>(before.size() - before.rfind('\n'))};
}

std::string cleanText(std::string_view bytes) {
  llvm::StringRef rest(bytes);
  rest.consume_front("\xEF\xBB\xBF");
  std::string text;
  text.reserve(rest.size());
  while (!rest.empty()) {
    const llvm::StringRef line = rest.substr(0, rest.find('\r'));
    text += line;
    rest = rest.drop_front(line.size());
    if (rest.consume_front("\r") && !rest.starts_with("\n"))
      text += '\n';
  }
  return text;
}

std::string trimLineEnds(std::string_view text) {
  std::string trimmed;
  for (const llvm::StringRef line :
       llvm::split(llvm::StringRef(text).rtrim(), '\n'))
    trimmed.append(line.rtrim()) += '\n';
  return trimmed;
}

std::string bytesIfAny(const std::string &path) {
  if (!llvm::sys::fs::is_regular_file(path))
    return "";
  const auto buffer = llvm::MemoryBuffer::getFile(path);
  return buffer ? (*buffer)->getBuffer().str() : "";
}

std::string readText(const std::string &path) {
  constexpr size_t maxBytes = size_t{16} << 20;
  std::string bytes =
      path == "-" ? readFile(stdin, path, maxBytes) : readFile(path, maxBytes);
  if (bytes.size() > maxBytes)
    throw Error({path}, "the file is larger than the limit of 16 MiB");

  const llvm::ArrayRef<char> raw(bytes.data(), bytes.size());
  if (std::string converted; llvm::hasUTF16ByteOrderMark(raw) &&
                             llvm::convertUTF16ToUTF8String(raw, converted))
    bytes = std::move(converted);
  if (bytes.find('\0') != std::string::npos)
    throw Error({path}, "the file holds NUL bytes, so it is not UTF-8 text");

  std::string text = cleanText(bytes);
  if (size_t bad = 0; !llvm::json::isUTF8(text, &bad))
    throw Error(placeAt(path, text, bad),
                "this is not UTF-8; save the file in that encoding");
  return text;
}

} // namespace devhdr
