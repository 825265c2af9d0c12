#include "records/TypePattern.h"

#include <catch2/catch.hpp>

using namespace devhdr;
using Kind = TypePattern::Kind;
using Strings = std::vector<std::string>;

namespace {

ScalarRef number(const std::string &name) {
  return std::make_shared<Scalar>(Scalar{.name = name, .hasVectors = true});
}

TypePatternRef make(TypePattern pattern) {
  return std::make_shared<TypePattern>(std::move(pattern));
}

TypePatternRef generic() {
  return make({.kind = Kind::Generic,
               .scalars = {number("float"), number("half")},
               .widths = {1, 4}});
}

Strings spellAll(const std::vector<TypePatternRef> &types) {
  Strings spellings;
  for (const Instance &instance : instantiate(types, {}))
    spellings.push_back(instance.substitute("f$width:", Dialect::OpenCL) +
                        instance.signature.spell(Dialect::OpenCL));
  return spellings;
}

} // namespace

TEST_CASE("A generic is the same type throughout a signature") {
  const TypePatternRef real = generic();
  const TypePatternRef exponent =
      make({.kind = Kind::SameWidth, .of = make({.scalars = {number("int")}})});
  CHECK(spellAll({real, real, exponent}) ==
        Strings{"f:float(float, int)", "f4:float4(float4, int4)",
                "f:half(half, int)", "f4:half4(half4, int4)"});
}

TEST_CASE("Different generics vary independently, up to a limit") {
  CHECK(spellAll({generic(), generic()}).size() == 16);
  std::vector<TypePatternRef> many(7);
  std::ranges::generate(many, generic);
  CHECK_THROWS_WITH(spellAll(many), Catch::Contains("at most 10000"));
}
