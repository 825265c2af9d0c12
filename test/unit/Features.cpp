#include "model/Catalog.h"
#include "select/Describe.h"
#include "select/Flags.h"

#include <catch2/catch.hpp>

using namespace devhdr;
using Catch::Contains;
using Names = std::set<std::string>;

namespace {

/// `child` needs `parent`, which is core from 3.1; `wide` and `twin` are one.
Features family() {
  Features features;
  features.add({.name = "parent", .coreIn = languageFrom(310)});
  features.add({.name = "child", .needs = {"parent"}});
  features.add({.name = "wide", .owner = Owner::FrontEnd, .since = 300});
  features.add({.name = "twin", .owner = Owner::FrontEnd, .sameAs = "wide"});
  features.add({.name = "required", .requiredIn = !languageFrom(300)});
  return features;
}

Profile profile(int version, Names features) {
  return {.name = "p",
          .language = {"CL", "CL", version},
          .features = std::move(features)};
}

Names claims(const Profile &profile) {
  Names names;
  for (const auto &[name, where] : describeDevice(family(), profile).claims)
    names.insert(name);
  return names;
}

} // namespace

TEST_CASE("The flag for a front-end feature names its companions") {
  const Features features = family();
  CHECK(features.offFlag(features.at("twin")) == "-cl-ext=-twin,-wide");
}

TEST_CASE("A device claims what its language version allows or requires") {
  CHECK(claims(profile(120, {"twin", "wide"})) == Names{"twin", "required"});
  CHECK(claims(profile(120, {"wide"})) == Names{"twin", "required"});
  CHECK(claims(profile(310, {"child"})) == Names{"child"});
}

TEST_CASE("A device claims a feature in those of its languages that have it") {
  Profile both = profile(300, {"twin", "wide"});
  both.otherLanguages = {{"CL", "CL", 120}};
  const Device device = describeDevice(family(), both);
  CHECK(device.claim("twin").isAlways());
  CHECK(device.claim("wide") == languageFrom(300));
  CHECK(device.claim("required") == !languageFrom(300));
  CHECK(
      (languageFrom(200) & !languageFrom(300)).resolve(device.facts).isNever());
}

TEST_CASE("An inconsistent device is refused") {
  CHECK_THROWS_WITH(describeDevice(family(), profile(300, {"child"})),
                    Contains("has 'child' but not 'parent'"));
  CHECK_THROWS_WITH(describeDevice(family(), profile(300, {"twin"})),
                    Contains("has 'twin' but not 'wide'"));
}

TEST_CASE("A catalog survives as bytes, and damaged bytes never crash") {
  const Catalog catalog{
      .features = family(),
      .languages = {{"CL3_0", "CL3.0", 300}},
      .extraHeader = "extra.h",
      .extraHeaderGuards = {Condition::defined("twin") | !languageFrom(120)}};
  const auto flagsFrom = [](const Catalog &from) {
    return universalFlags(
        from, describeDevice(from.features, profile(300, {"twin", "wide"})),
        {});
  };
  const std::string bytes = writeCatalog(catalog);
  CHECK(flagsFrom(readCatalog(bytes)) == flagsFrom(catalog));

  size_t refused = 0;
  for (size_t at = 0; at < bytes.size(); ++at) {
    CHECK_THROWS_AS(readCatalog(bytes.substr(0, at)), Error);
    for (const char damage : {'\x00', '\x03', '\x7f', '\xff'}) {
      std::string damaged = bytes;
      damaged[at] = damage;
      try {
        flagsFrom(readCatalog(damaged));
      } catch (const Error &) {
        ++refused;
      }
    }
  }
  CHECK(refused > bytes.size());
}
