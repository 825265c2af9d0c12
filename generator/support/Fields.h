// Values to Rows and back: a row of Numbers, and a row of the strings that some
// of them stand for. A structure takes part through one function that lists its
// members for both directions, `void fields(auto &visit, T &value)`, or through
// members `write` and `read`.
#pragma once

#include "support/Rows.h"

#include <map>
#include <type_traits>

namespace devhdr {

template <typename Value>
concept Number = std::is_integral_v<Value> || std::is_enum_v<Value>;

class FieldWriter {
public:
  void operator()(const auto &...values) { (write(values), ...); }

  [[nodiscard]] std::string pack() const {
    return Rows::pack({Numbers::pack(numbers), Rows::pack(texts)});
  }

private:
  void write(Number auto value) {
    numbers.push_back(static_cast<std::uint32_t>(value));
  }
  void write(const std::string &text) {
    const auto [entry, isNew] = textNumbers.try_emplace(text, texts.size());
    if (isNew)
      texts.push_back(text);
    write(entry->second);
  }
  template <typename Element> void write(const std::vector<Element> &list) {
    write(list.size());
    for (const Element &element : list)
      write(element);
  }
  template <typename Structure>
    requires(!Number<Structure>)
  void write(const Structure &structure) {
    if constexpr (requires { structure.write(*this); }) {
      structure.write(*this);
    } else {
      // `fields` serves reading too, so it takes nothing const.
      Structure copy = structure;
      fields(*this, copy);
    }
  }

  std::vector<std::uint32_t> numbers;
  std::vector<std::string> texts;
  std::map<std::string, size_t> textNumbers;
};

/// Throws Error for bytes that no FieldWriter wrote.
class FieldReader {
public:
  explicit FieldReader(std::string_view bytes)
      : numbers(Rows(bytes)[0]), texts(Rows(bytes)[1]) {}

  void operator()(auto &...values) { (read(values), ...); }

  /// The length of a list, whose elements each take a number or more.
  size_t count() {
    const size_t length = numbers[next++];
    require(length <= numbers.size() - next);
    return length;
  }
  [[nodiscard]] bool isAtEnd() const { return next == numbers.size(); }

  static void require(bool isSound) {
    if (!isSound)
      throwDamagedIndex();
  }

private:
  template <Number Value> void read(Value &value) {
    value = static_cast<Value>(numbers[next++]);
  }
  void read(std::string &text) { text = texts[numbers[next++]]; }
  template <typename Element> void read(std::vector<Element> &list) {
    for (size_t left = count(); left > 0; --left)
      read(list.emplace_back());
  }
  template <typename Structure>
    requires(!Number<Structure>)
  void read(Structure &structure) {
    if constexpr (requires { Structure::read(*this); })
      structure = Structure::read(*this);
    else
      fields(*this, structure);
  }

  Numbers numbers;
  Rows texts;
  size_t next = 0;
};

} // namespace devhdr
