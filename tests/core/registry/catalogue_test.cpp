#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/oracles.hpp"
#include "tilewright/generators/generate.hpp"
#include "tilewright/generators/registry.hpp"

namespace tilewright::test {

TEST_CASE("Native code gives every level of the seed catalogue", "[registry][catalogue]") {
  for (const Generator& generator : generators()) {
    const Value entries = parseJson(readFile(say("tests/catalogue/", generator.name, ".json")));
    // Four seeds each of the defaults and of every preset.
    REQUIRE(entries.list().size() >= 4 * (generator.presets().size() + 1));
    for (const Value& entry : entries.list()) {
      CAPTURE(entry);
      const Level level = generate(fromValue<Recipe>(entry, "entry"));
      CHECK(fingerprint(level) == entry["fingerprint"].text());
    }
    const Level pictured = generate(generator.name, object({{"seed", "catalogue"}}));
    CHECK(pictureOf(pictured) == readFile(say("tests/catalogue/", generator.name, ".txt")));
  }
}

} // namespace tilewright::test
