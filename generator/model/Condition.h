#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <vector>

namespace devhdr {

/// Our OpenCL headers define it for C++ too, while they are being read.
inline constexpr const char *languageMacro = "__OPENCL_C_VERSION__";
inline constexpr const char *clangMacro = "__clang_major__";
/// The oldest Clang that the headers serve.
inline constexpr int oldestClang = 14;

/// What is known about a compilation before it happens.
struct Facts {
  std::map<std::string, bool> defined;
  std::map<std::string, int> values;
  /// For a macro whose value is not known, the values that it can have.
  std::map<std::string, std::set<int>> oneOf{};
  /// Whether each macro that `defined` does not list is undefined.
  bool isComplete = false;

  static const Facts &none() {
    static const Facts empty;
    return empty;
  }
};

class FieldReader;
class FieldWriter;

/// An immutable preprocessor condition that simplifies as it is built.
class Condition {
public:
  Condition() : Condition(always()) {}

  static const Condition &always();
  static const Condition &never();
  static Condition defined(const std::string &macro);
  static Condition atLeast(const std::string &subject, int minimum);
  static Condition all(const std::vector<Condition> &terms);
  static Condition any(const std::vector<Condition> &terms);

  Condition operator!() const;
  Condition operator&(const Condition &other) const;
  Condition operator|(const Condition &other) const;
  bool operator==(const Condition &other) const;
  /// An order for sets and maps, which puts those that start alike together.
  std::strong_ordering operator<=>(const Condition &other) const;

  [[nodiscard]] bool isAlways() const { return *this == always(); }
  [[nodiscard]] bool isNever() const { return *this == never(); }

  /// True only if `conclusion` holds wherever this does. It may miss that.
  [[nodiscard]] bool implies(const Condition &conclusion) const;

  /// What is left to decide once `facts` are known.
  [[nodiscard]] Condition resolve(const Facts &facts) const;
  /// The terms that must all hold; none for `always()`.
  [[nodiscard]] std::vector<Condition> conjuncts() const;
  /// The terms of which one must hold; none for `never()`.
  [[nodiscard]] std::vector<Condition> disjuncts() const;
  /// Adds each macro or expression that the condition tests.
  void collectSubjects(std::set<std::string> &subjects) const;

  /// The expression after `#if`.
  [[nodiscard]] const std::string &text() const;
  /// The whole line that opens a conditional, such as `#ifdef x`.
  [[nodiscard]] std::string directive() const;

  void write(FieldWriter &bytes) const;
  static Condition read(FieldReader &bytes, int depth = 0);

private:
  enum class Kind : std::uint8_t { Defined, AtLeast, All, Any };
  struct Node;
  struct View;

  explicit Condition(Node made);
  static Condition combine(Kind kind, const std::vector<Condition> &terms);
  static bool implies(View premise, View conclusion);
  [[nodiscard]] Condition given(View fact) const;
  template <typename Function> Condition mapTerms(Function change) const;

  std::shared_ptr<const Node> node;
};

} // namespace devhdr
