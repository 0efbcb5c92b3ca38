#include "support/catch.hpp"
#include "support/files.hpp"
#include "tilewright/tiles/format.hpp"
#include "tilewright/tiles/parse.hpp"

using namespace tilewright;

TEST_CASE("A file in the model's shape is written back byte for byte", "[tiles]") {
  for (const std::string& name : test::filesIn("tests/data/tiles/plain")) {
    const std::string text = test::readFile("tests/data/tiles/plain/" + name);
    CHECK(formatTile(parseTile(text, name)) == text);
  }
}
