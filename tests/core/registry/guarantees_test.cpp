// What holds for every generator. A new line in the registry is tested here with no change.

#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "support/requests.hpp"
#include "tilewright/generators/generate.hpp"
#include "tilewright/generators/registry.hpp"

#include <algorithm>
#include <set>

namespace tilewright::test {
namespace {

void checkPlayable(const Level& level) {
  const std::string fault = faultIn(level, true);
  if (!fault.empty()) FAIL(fault << "\n" << writeJson(level.recipe) << "\n" << pictureOf(level));
}

} // namespace

TEST_CASE("Every size from 1x1 to 12x12 gives a playable level or names the smallest size",
          "[registry]") {
  for (const Generator& generator : generators()) {
    for (int size = 0; size < 144 * 5; ++size) {
      const Value request = sized(generator, size % 12 + 1, size / 12 % 12 + 1, size);
      CAPTURE(generator.name, request);
      try {
        checkPlayable(generate(generator.name, request));
      } catch (const Error& error) {
        REQUIRE(mentions(error, "smallest"));
        REQUIRE_FALSE(error.fixes.empty());
        checkPlayable(generate(generator.name, overlay(request, error.fixes.front().options)));
      }
    }
    checkPlayable(generate(generator.name, sized(generator, 16, 16, 1)));
  }
}

TEST_CASE("Thousands of seeds give playable levels at ordinary, tall and wide sizes",
          "[registry]") {
  for (const Generator& generator : generators()) {
    for (int seed = 0; seed < 10'000; ++seed) {
      checkPlayable(generate(generator.name, sizedInCells(generator, 50, 50, seed)));
    }
    for (int seed = 0; seed < 1000; ++seed) {
      checkPlayable(generate(generator.name, sizedInCells(generator, 9, 200, seed)));
      checkPlayable(generate(generator.name, sizedInCells(generator, 200, 9, seed)));
    }
  }
}

TEST_CASE("Every preset works, and its recipe and its recording give the same level",
          "[registry]") {
  for (const Generator& generator : generators()) {
    List requests{object()};
    for (const Preset& preset : generator.presets())
      requests.push_back(object({{"preset", preset.name}}));
    CHECK(requests.size() >= 4);
    for (Value& request : requests) {
      for (int seed = 0; seed < 10; ++seed) {
        request.set("seed", seed);
        CAPTURE(generator.name, request);
        const Level level = generate(generator.name, request);
        REQUIRE(faultIn(level, false).empty());

        const Level again =
            generate(fromValue<Recipe>(parseJson(writeJson(level.recipe)), "recipe"));
        REQUIRE(toValue(again) == toValue(level));

        Recorder recorder;
        REQUIRE(toValue(generate(generator.name, request, &recorder)) == toValue(level));
        const Trace trace = recorder.finish(level);
        REQUIRE_FALSE(trace.truncated);
        REQUIRE(replay(trace) == level.cells);
        REQUIRE(std::ranges::none_of(trace.steps, &std::string::empty, &TraceStep::caption));
      }
    }
  }
}

TEST_CASE("Random options give a sound level, or a refusal whose fixes do", "[registry]") {
  for (const Generator& generator : generators()) {
    Rng rng(7);
    int made = 0;
    for (int seed = 0; seed < soakCount(400); ++seed) {
      const Value request = randomRequest(generator, rng, seed);
      CAPTURE(generator.name, request);
      try {
        const Level level = generate(generator.name, request);
        const std::string fault = faultIn(level, false);
        CAPTURE(fault);
        REQUIRE(fault.empty());
        REQUIRE(fingerprint(generate(fromValue<Recipe>(level.recipe, "recipe"))) ==
                fingerprint(level));
        ++made;
      } catch (const Error& error) {
        CAPTURE(error.message);
        REQUIRE((error.code == ErrorCode::GaveUp || !error.option.empty()));
        for (const Fix& fix : error.fixes) {
          REQUIRE(faultIn(generate(generator.name, overlay(request, fix.options)), false).empty());
        }
      }
    }
    CHECK(made * 4 > soakCount(400));
  }
}

TEST_CASE("Seeds do not collapse, and no level depends on an earlier call", "[registry]") {
  for (const Generator& generator : generators()) {
    const auto printOf = [&](const Value& seed) {
      return fingerprint(generate(generator.name, sized(generator, 40, 30, seed)));
    };
    const std::string first = printOf("castle");
    std::set<std::string> prints;
    for (const Value& seed : List{"castle", "dragon", "", -5, 5, 0, 123, 124})
      prints.insert(printOf(seed));
    CHECK(prints.size() == 8);
    CHECK(printOf("castle") == first);
    CHECK(printOf(1234) == printOf("1234"));
  }
}

} // namespace tilewright::test
