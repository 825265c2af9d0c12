#pragma once

#include "model/Error.h"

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
};

/// A device as its record describes it, with its base folded in.
struct Profile {
  std::string name;
  std::string description{};
  Place place{};
  std::string base{};
  std::string triple{};
  Language language{};
  std::set<std::string> features{};
  /// The device's macros and their values.
  std::map<std::string, std::string> choices{};
  std::vector<std::string> flags{};
  std::vector<std::string> optFlags{};
};

/// A device as clinfo describes it.
struct ReportedDevice {
  Place place;
  std::map<std::string, std::string> properties;

  [[nodiscard]] const std::string &name() const {
    return properties.at("CL_DEVICE_NAME");
  }
};

/// What a word in a clinfo property says about a device.
struct ClinfoRule {
  std::string key;
  std::string word;
  std::vector<std::string> features;
  std::vector<std::string> macros;
};

} // namespace devhdr
