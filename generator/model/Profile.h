#pragma once

#include "support/Error.h"

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace devhdr {

struct Language {
  /// The name of its record.
  std::string name;
  std::string standard;
  int version = 0;
  /// A device of a newer version need not build it.
  bool isOptional = false;
  /// The oldest Clang that knows `standard`.
  int firstClang = 0;

  [[nodiscard]] bool isCxx() const {
    return standard.find("++") != std::string::npos;
  }
};

/// A device as its record describes it, with its base folded in.
struct Profile {
  std::string name;
  std::string description{};
  Place place{};
  std::string base{};
  std::string triple{};
  Language language{};
  /// The other languages that it builds; an optional one only if the device has
  /// all that it requires.
  std::vector<Language> otherLanguages{};
  /// The device's OpenCL version; 0 stands for that of its newest language.
  int version = 0;
  std::set<std::string> features{};
  /// Those of `features` that only the base lists.
  std::set<std::string> inherited{};
  std::set<std::string> without{};
  /// Whether it gets what its features need.
  bool addsNeeds = false;
  /// The macros of extensions that the defs do not know.
  std::set<std::string> otherExtensions{};
  /// The device's macros and their values.
  std::map<std::string, std::string> choices{};
  std::vector<std::string> flags{};
  std::vector<std::string> optFlags{};
};

/// A device as clinfo describes it.
struct ReportedDevice {
  Place place;
  std::map<std::string, std::string> properties;
  /// Whoever asked it did not know the queries that OpenCL 3.0 added.
  bool lacksLists = false;

  [[nodiscard]] const std::string &name() const {
    return properties.at("CL_DEVICE_NAME");
  }
};

/// What a word in a clinfo property says about a device.
struct ClinfoRule {
  std::string key;
  std::string word;
  std::vector<std::string> features;
  std::vector<std::string> without;
  std::vector<std::string> macros;
  std::vector<std::string> architectures;
};

/// How to get a property from clGetDeviceInfo.
struct DeviceQuery {
  enum class Type : std::uint8_t { Text, Number, Boolean, Versions, Bits };

  std::string key;
  int number = 0;
  Type type = Type::Text;
  /// The words for the bits, from the lowest.
  std::vector<std::string> bits;
  /// A device is refused unless one of the rules for this property matches.
  bool isDecisive = false;
  /// If not empty, only a device that lists it has the property.
  std::string extension{};
};

} // namespace devhdr
