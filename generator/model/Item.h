#pragma once

#include "model/Type.h"
#include "support/Error.h"

#include <optional>
#include <variant>

namespace devhdr {

/// Source text that is written as it is.
struct Snippet {
  std::string text;
  bool isMacro = false;
};

struct Structure {
  struct Field {
    std::string name;
    Type type;
  };

  std::vector<Field> fields;
  int alignment = 0;
  /// Written as C needs it, `typedef struct { ... } name;`.
  bool isTypedef = false;
};

struct Enumeration {
  struct Enumerator {
    std::string name;
    std::optional<int> value;
    Condition guard;
  };

  std::vector<Enumerator> enumerators;
};

struct TypeAlias {
  Type type;
};

struct Inclusion {
  std::string file;
  bool atEnd = false;
};

/// Lines for the preprocessor that the generator adds, one for each operand.
struct Directive {
  enum class Kind : std::uint8_t { Define, Undefine, IncludeIfPresent };

  Kind kind = Kind::Define;
  std::vector<std::string> operands;
};

struct Attribute {
  std::string name;
  std::string spelling;
  bool standardSyntax = false;
  Condition availableIf;
  bool forbidsReads = false;
  bool forbidsWrites = false;
};
using AttributeRef = std::shared_ptr<const Attribute>;

/// Functions with one concrete signature: one for each name of the item.
struct Function {
  Signature signature;
  std::vector<AttributeRef> attributes;
};

struct Builtin : Function {
  Condition inTableIf;
  /// If it is an inline function, the arguments that it gives another overload.
  std::string passesOn{};
  bool isStatic = false;
};

struct Library {
  /// What all its names start with.
  std::string prefix;
  /// The targets that cannot link it.
  std::vector<std::string> absentOn;
  /// Holds on all the others.
  Condition availableIf;
};

struct LibraryFunction : Function {
  std::shared_ptr<const Library> library;
};

struct Lowering {
  enum class Kind : std::uint8_t { Body, Alias, Native, Missing };

  Kind kind = Kind::Body;
  /// The statements, or the name of the library function.
  std::string text;
  std::vector<std::string> targets;
  /// Where it is chosen, unless an earlier one is.
  Condition condition;
};

struct Wrapper : Function {
  struct Parameter {
    /// As the defs and the reference spell it; empty if they do not.
    std::string name{};
    std::string fallback{};
    std::vector<AttributeRef> attributes{};
  };

  std::vector<Parameter> parameters{};
  /// Together they cover every target of the header.
  std::vector<Lowering> lowerings{};
  std::string templateParameters{};
  std::string specifiers{};

  /// Whether some lowering, perhaps a conditional one, serves `target`.
  [[nodiscard]] bool isLoweredFor(const std::string &target) const;
  /// A parameter's name in the header, which no user's macro can have.
  [[nodiscard]] std::string reservedName(size_t index) const;
};

/// One thing that a header holds.
struct Item {
  /// Before the header's prologue, after it, or after its epilogue.
  enum class Position : std::uint8_t { Top, Body, End };

  Place place;
  /// The header's file name.
  std::string header;
  std::string topic{};
  Condition guard{};
  std::string inNamespace{};

  // The item's edges in the Graph; tablegen/devhdr/headers.td explains them.
  std::vector<std::string> declares{};
  std::vector<std::string> uses{};
  bool essential = false;

  /// It comes from a user's defs, not from ours.
  bool isUsers = false;
  /// It is no part of the interface: it repeats or steers to another item.
  bool isDerived = false;

  std::variant<Snippet, Structure, Enumeration, TypeAlias, Inclusion, Directive,
               Builtin, LibraryFunction, Wrapper>
      content{};

  /// The content if it is a `Kind`, or null.
  template <typename Kind> [[nodiscard]] const Kind *as() const {
    return std::visit(
        [](const auto &held) -> const Kind * {
          if constexpr (std::is_convertible_v<decltype(&held), const Kind *>)
            return &held;
          return nullptr;
        },
        content);
  }

  [[nodiscard]] const std::string &name() const { return declares.front(); }
  [[nodiscard]] bool isMacro() const {
    return as<Snippet>() != nullptr && as<Snippet>()->isMacro;
  }
  [[nodiscard]] Position position() const;
  /// The types in its signature or its fields.
  [[nodiscard]] std::vector<Type> types() const;
  /// Adds to `uses` the names that the content mentions.
  void findUses(Dialect dialect);
};

} // namespace devhdr
