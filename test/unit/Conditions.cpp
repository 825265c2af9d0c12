#include "emit/Writer.h"
#include "model/Condition.h"

#include <catch2/catch.hpp>

#include <bitset>
#include <random>

using devhdr::Condition;
using devhdr::Facts;

namespace {

/// Three macros, and a version from 0 to 3.
constexpr int worldCount = 32;
using Truth = std::bitset<worldCount>;

Facts world(int number) {
  return {{{"a", (number & 1) != 0},
           {"b", (number & 2) != 0},
           {"c", (number & 4) != 0}},
          {{"v", number / 8}}};
}

Truth truthOf(const Condition &condition) {
  Truth truth;
  for (int number = 0; number < worldCount; ++number)
    truth[number] = condition.resolve(world(number)).isAlways();
  return truth;
}

/// A condition, and its truth table as worked out without it.
struct Formula {
  Condition condition;
  Truth truth;
};

Formula randomFormula(std::mt19937 &dice, int depth) {
  const int choice = static_cast<int>(dice() % (depth == 0 ? 6 : 16));
  if (choice < 6) {
    Formula test{choice < 3
                     ? Condition::defined({static_cast<char>('a' + choice)})
                     : Condition::atLeast("v", choice - 2),
                 {}};
    for (int number = 0; number < worldCount; ++number)
      test.truth[number] =
          choice < 3 ? (number >> choice & 1) != 0 : number / 8 >= choice - 2;
    return test;
  }
  const Formula left = randomFormula(dice, depth - 1);
  if (choice < 8)
    return {!left.condition, ~left.truth};
  const Formula right = randomFormula(dice, depth - 1);
  if (choice < 12)
    return {left.condition & right.condition, left.truth & right.truth};
  return {left.condition | right.condition, left.truth | right.truth};
}

} // namespace

TEST_CASE("Simplifying keeps the truth table") {
  std::mt19937 dice(GENERATE(range(0U, 2000U)));
  const Formula formula = randomFormula(dice, 5);
  CAPTURE(formula.condition.text());
  CHECK(truthOf(formula.condition) == formula.truth);
  CHECK(truthOf(Condition::all(formula.condition.conjuncts())) ==
        formula.truth);
  CHECK(truthOf(Condition::any(formula.condition.disjuncts())) ==
        formula.truth);

  const Condition partly = formula.condition.resolve({{{"a", true}}, {}});
  for (int number = 0; number < worldCount; ++number)
    REQUIRE(truthOf(partly)[number] == formula.truth[number | 1]);

  const Formula other = randomFormula(dice, 2);
  if (formula.condition.implies(other.condition))
    CHECK((formula.truth & ~other.truth).none());
}

TEST_CASE("Conditions simplify as a person would") {
  const Condition a = Condition::defined("a");
  const Condition b = Condition::defined("b");
  const auto from = [](int version) {
    return Condition::atLeast("v", version);
  };
  CHECK((a & !a).isNever());
  CHECK((a | !a).isAlways());
  CHECK((a & (a | b)) == a);
  CHECK((a | (b & !a)).text() == "defined a || defined b");
  CHECK((from(200) & from(300)).text() == "v >= 300");
  CHECK((from(300) & !from(200)).isNever());
  CHECK((!a).directive() == "#ifndef a");
}

TEST_CASE("The writer shares what neighbouring guards have in common") {
  const Condition a = Condition::defined("a");
  const Condition b = Condition::defined("b");
  const devhdr::Facts facts{{{"known", false}}, {}};
  devhdr::Writer writer(facts);
  writer.add("one", a & b);
  writer.add("two", a & !b);
  writer.section("Nothing is left of this section");
  writer.add("gone", Condition::defined("known"));
  writer.section("Last");
  writer.add("three");
  CHECK(writer.finish() ==
        "#ifdef a\n#ifdef b\none\n#else\ntwo\n#endif\n#endif\n"
        "\n// Last\nthree");
}
