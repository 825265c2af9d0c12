#pragma once

#include "model/Config.h"
#include "model/Device.h"
#include "model/Feature.h"
#include "model/Item.h"

namespace devhdr {

/// What the names of our own helpers start with.
inline constexpr std::string_view helperPrefix = "__devhdr_";

struct Target {
  std::string name;
  Condition selectedBy;
};

struct Header {
  enum class Role : std::uint8_t {
    None,
    Base,
    Builtins,
    Extra,
    Corrections,
    Wrappers
  };

  /// Its path in the output folder.
  std::string file;
  std::string description;
  Place place;
  Role role = Role::None;
  std::string includeGuard;
  std::string prologue;
  std::string epilogue;
  std::vector<Target> targets;
  /// Code that no slice can see relies on it.
  bool staysWhole = false;

  [[nodiscard]] Dialect dialect() const {
    return role == Role::None || role == Role::Wrappers ? Dialect::C
                                                        : Dialect::OpenCL;
  }
};

/// Clang's table has overloads of `names` that it should not have.
struct TableFault {
  Place place;
  std::vector<std::string> names;
  Condition where;
  /// The header of corrections has it too.
  bool isCommon = false;
};

struct ClangTable {
  std::vector<TableFault> faults;
  /// What stands around the corrections in a base header.
  std::string opening;
  std::string closing;
  /// Of the declaration that hides a name with no overload left.
  std::vector<AttributeRef> standInAttributes;
};

struct Model {
  Features features;
  std::vector<Header> headers;
  /// All that the headers hold, each item after those that it uses.
  std::vector<Item> items;
  std::vector<Language> languages;
  std::vector<Profile> profiles;
  std::vector<ClinfoRule> clinfoRules;
  std::vector<DeviceQuery> deviceQueries;
  std::vector<Config> configs;
  std::vector<OptionMeaning> nvrtcOptions;
  ClangTable table;
  /// The registry's extensions that no header can provide.
  std::set<std::string> extensionsLeftOut;
  /// Set once the model is specialised.
  std::optional<Device> device;
  /// Warnings and notes about the defs, each a whole diagnostic.
  std::vector<std::string> remarks;

  [[nodiscard]] bool mayHave(const Feature &feature) const {
    return !device || device->claims.contains(feature.name);
  }

  [[nodiscard]] bool hasDeviceOrUsersBuiltins() const;
  /// What holds in every compilation that uses the headers.
  [[nodiscard]] const Facts &facts() const;

  [[nodiscard]] const Header &header(Header::Role role) const;
  [[nodiscard]] const Header &header(const std::string &file) const;

  /// The guards of all items, each once.
  [[nodiscard]] std::vector<Condition> guards() const;

  /// `kind` is "warning" or "note". The same remark is made once.
  void remark(const Place &place, const char *kind, const std::string &message);
  /// Notes that the user's `name`, at `place`, has taken the place of ours.
  void remarkOnReplacement(const Place &place, const std::string &name) {
    remark(place, "note", "devhdr defines '" + name + "' too; yours is used");
  }
};

} // namespace devhdr
