#include "support/Rows.h"

namespace devhdr {

void throwDamagedIndex() {
  throw Error("the index is damaged; write it again with 'devhdr generate "
              "--index'");
}

std::string Numbers::pack(std::span<const uint32_t> numbers) {
  std::string bytes;
  for (const uint32_t number : numbers)
    for (const int shift : {0, 8, 16, 24})
      bytes += static_cast<char>(number >> shift);
  return bytes;
}

Rows::Rows(std::string_view bytes) {
  const size_t count = Numbers(bytes)[0];
  if (count >= bytes.size() / 4)
    throwDamagedIndex();
  ends = Numbers(bytes.substr(4, count * 4));
  data = bytes.substr(4 + (count * 4));
}

std::string Rows::pack(const std::vector<std::string> &rows) {
  std::vector<uint32_t> head{static_cast<uint32_t>(rows.size())};
  std::string data;
  for (const std::string &row : rows) {
    data += row;
    head.push_back(static_cast<uint32_t>(data.size()));
    data += '\0';
  }
  return Numbers::pack(head) + data;
}

} // namespace devhdr
