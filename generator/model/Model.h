#pragma once

#include "model/Device.h"
#include "model/Feature.h"
#include "model/Type.h"

#include <optional>

namespace devhdr {

struct Target {
  std::string name;
  Condition selectedBy;
};

struct Header {
  enum class Role : std::uint8_t { None, Base, Builtins, Extra, Wrappers };

  std::string file;
  std::string description;
  Place place;
  Role role = Role::None;
  std::string includeGuard;
  std::string prologue;
  std::string epilogue;
  std::vector<Target> targets;
};

/// What everything written into a header has.
struct Item {
  Place place;
  /// The header's file name.
  std::string header;
  std::string topic;
  Condition guard;
};

/// Lines of source text, such as macros and type definitions.
struct Snippet : Item {
  std::string text;
  std::vector<std::string> declares;
  /// Whether `--only` keeps it even if nothing mentions what it declares.
  bool essential = true;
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

/// Functions with one concrete signature.
struct Declaration : Item {
  std::vector<std::string> names;
  Signature signature;
  std::vector<AttributeRef> attributes;
};

struct Builtin : Declaration {
  Condition inTableIf;
};

struct LibraryFunction : Declaration {
  /// What all names in its library start with.
  std::string prefix;
  /// Whether it repeats a declaration whose home is another header.
  bool repeated = false;
};

struct Lowering {
  enum class Kind : std::uint8_t { Body, Alias, Native };

  Kind kind = Kind::Body;
  /// The statements, or the name of the library function.
  std::string text;
};

struct Wrapper : Declaration {
  /// By the name of the target.
  std::map<std::string, Lowering> lowerings;
  std::vector<std::string> defaults;

  [[nodiscard]] const std::string &name() const { return names.front(); }
  /// The identifiers that its definition for `target` uses.
  [[nodiscard]] std::vector<std::string>
  mentions(const std::string &target) const;
};

struct Model {
  Features features;
  std::vector<Header> headers;
  std::vector<Snippet> snippets;
  std::vector<Builtin> builtins;
  std::vector<LibraryFunction> libraryFunctions;
  std::vector<Wrapper> wrappers;
  std::vector<Language> languages;
  std::vector<Profile> profiles;
  std::vector<ClinfoRule> clinfoRules;
  /// Set once the model is specialised.
  std::optional<Device> device;

  [[nodiscard]] bool mayHave(const Feature &feature) const {
    return !device || device->claims.contains(feature.name);
  }
  /// What holds in every compilation that uses the headers.
  [[nodiscard]] const Facts &facts() const;

  [[nodiscard]] const Header &header(Header::Role role) const;
  [[nodiscard]] const Header &header(const std::string &file) const;

  /// The built-ins that Clang's table lacks. A declaration hides the table's
  /// overloads of its name, so each such name comes with all its overloads.
  [[nodiscard]] std::vector<Declaration> builtinsMissingFromTable() const;
  /// Whether the table may lack one, given `known`, wherever `scope` holds.
  [[nodiscard]] bool needsExtraHeader(const Facts &known,
                                      const Condition &scope = {}) const;

  /// The guards of all items, each once.
  [[nodiscard]] std::vector<Condition> guards() const;

  /// Resolves the device's conditions and drops what it does not have.
  void specialise(const Device &chosen);

  /// Calls `visit` on each of the lists of items.
  template <typename Self, typename Visitor>
  static void forEachList(Self &model, Visitor visit) {
    visit(model.snippets);
    visit(model.builtins);
    visit(model.libraryFunctions);
    visit(model.wrappers);
  }
};

} // namespace devhdr
