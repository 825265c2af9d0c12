#include "emit/Text.h"
#include "model/Braces.h"
#include "support/Spelling.h"

#include <catch2/catch.hpp>

using namespace devhdr;
using Strings = std::vector<std::string>;

TEST_CASE("Braces expand from the left, and nest") {
  CHECK(expandBraces("{,a}{cos,sin{,h}}", {}) ==
        Strings{"cos", "sin", "sinh", "acos", "asin", "asinh"});
}

TEST_CASE("Only a close name is suggested") {
  const auto message = [](const std::string &name) {
    return std::string(unknownName("name", name, {"sinf", "barrier"}).what());
  };
  CHECK_THAT(message("BARIER"), Catch::EndsWith("did you mean 'barrier'?"));
  CHECK_THAT(message("exponent"), Catch::EndsWith("unknown name 'exponent'"));
}

TEST_CASE("Nothing escapes from a comment, a literal or a word") {
  CHECK(comment("a\\\nb\rc") == "// a\\.\n// b c");
  CHECK(stringLiteral("\"\\\n") == R"("\"\\\n")");
  CHECK(shellWord("-DA=1") == "-DA=1");
  CHECK(shellWord("it's $x") == R"('it'\''s $x')");
}
