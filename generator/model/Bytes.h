// Values to bytes and back. A structure takes part through one function that
// lists its members for both directions: `void fields(auto &visit, T &value)`.
#pragma once

#include "model/Condition.h"
#include "model/Error.h"

#include <string_view>
#include <type_traits>

namespace devhdr {

template <typename Value>
concept Number = std::is_integral_v<Value> || std::is_enum_v<Value>;

class ByteWriter {
public:
  void operator()(const auto &...values) { (write(values), ...); }

  std::string bytes;

private:
  void write(Number auto value) {
    // Seven bits a byte; the eighth says that more follow.
    auto rest = static_cast<std::uint32_t>(value);
    for (; rest >= 0x80; rest >>= 7)
      bytes += static_cast<char>(rest | 0x80);
    bytes += static_cast<char>(rest);
  }
  void write(const std::string &text) {
    write(text.size());
    bytes += text;
  }
  void write(const Condition &condition) { condition.write(*this); }
  template <typename Element> void write(const std::vector<Element> &list) {
    write(list.size());
    for (const Element &element : list)
      write(element);
  }
  template <typename Structure>
    requires(!Number<Structure>)
  void write(Structure copy) {
    fields(*this, copy);
  }
};

/// Throws Error for bytes that no ByteWriter wrote.
class ByteReader {
public:
  explicit ByteReader(std::string_view bytes) : rest(bytes) {}

  void operator()(auto &...values) { (read(values), ...); }

  /// The length of a list, whose elements each take a byte or more.
  size_t count() {
    size_t length = 0;
    read(length);
    require(length <= rest.size());
    return length;
  }
  [[nodiscard]] bool isAtEnd() const { return rest.empty(); }

  static void require(bool isSound) {
    if (!isSound)
      throw Error("the index is damaged; generate it again");
  }

private:
  template <Number Value> void read(Value &value) {
    std::uint32_t number = 0;
    for (unsigned shift = 0, byte = 0x80; byte >= 0x80; shift += 7) {
      require(!rest.empty() && shift < 32);
      byte = static_cast<unsigned char>(rest.front());
      rest.remove_prefix(1);
      number |= (byte & 0x7f) << shift;
    }
    value = static_cast<Value>(number);
  }
  void read(std::string &text) {
    const size_t length = count();
    text = rest.substr(0, length);
    rest.remove_prefix(length);
  }
  void read(Condition &condition) { condition = Condition::read(*this); }
  template <typename Element> void read(std::vector<Element> &list) {
    for (size_t left = count(); left > 0; --left)
      read(list.emplace_back());
  }
  template <typename Structure>
    requires(!Number<Structure>)
  void read(Structure &structure) {
    fields(*this, structure);
  }

  std::string_view rest;
};

} // namespace devhdr
