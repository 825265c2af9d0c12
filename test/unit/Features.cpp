#include "select/Specialise.h"

#include <catch2/catch.hpp>

using namespace devhdr;
using Catch::Contains;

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

Profile profile(int version, std::set<std::string> features) {
  return {.name = "p",
          .language = {"CL", "CL", version},
          .features = std::move(features)};
}

} // namespace

TEST_CASE("An override takes dependents along, unless its feature is core") {
  const Features features = family();
  CHECK(features.isRemovedBy(features.at("child"), features.at("parent")) ==
        !languageFrom(310));
  CHECK(features.isRemovedBy(features.at("parent"), features.at("child"))
            .isNever());
}

TEST_CASE("The flag for a front-end feature names its companions") {
  const Features features = family();
  CHECK(features.offFlag(features.at("twin")) == "-cl-ext=-twin,-wide");
}

TEST_CASE("A device claims what its language version allows or requires") {
  using Names = std::set<std::string>;
  CHECK(describeDevice(family(), profile(120, {"twin", "wide"})).claims ==
        Names{"twin", "required"});
  CHECK(describeDevice(family(), profile(310, {"child"})).claims ==
        Names{"child"});
}

TEST_CASE("An inconsistent device is refused") {
  CHECK_THROWS_WITH(describeDevice(family(), profile(300, {"child"})),
                    Contains("has 'child' but not 'parent'"));
  CHECK_THROWS_WITH(describeDevice(family(), profile(300, {"twin"})),
                    Contains("has 'twin' but not 'wide'"));
}
