#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/base/packed_cells.hpp"
#include "tilewright/base/recipe.hpp"
#include "tilewright/base/rng.hpp"
#include "tilewright/generators/generate.hpp"

#include <set>

namespace tilewright::test {

TEST_CASE("The generator gives SplitMix64's published sequence", "[base]") {
  Rng rng(1234567);
  CHECK(rng.next() == 6457827717110365317ULL);
  CHECK(rng.next() == 3203168211198807973ULL);
}

TEST_CASE("Bounded draws and shuffles are even", "[base]") {
  Rng rng(Seed("even"), "test");
  std::array<int, 27> orders{};
  for (int round = 0; round < 60'000; ++round) {
    std::array items{0, 1, 2};
    rng.shuffle(items);
    ++orders[items[0] * 9 + items[1] * 3 + items[2]];
  }
  for (const int order : {5, 7, 11, 15, 19, 21}) CHECK(std::abs(orders[order] - 10'000) < 400);
}

TEST_CASE("Packed cells read back, and a bomb is refused before it is unpacked", "[base]") {
  Rng rng(2);
  for (int round = 0; round < 200; ++round) {
    Bytes cells;
    for (int run = rng.below(9); run > 0; --run) {
      const auto kind = static_cast<std::uint8_t>(rng.below(5));
      cells.insert(cells.end(), rng.between(1, 120), kind);
    }
    REQUIRE(unpackCells(packCells(cells), {"cells"}) == cells);
  }
  CHECK(packCells(Bytes{0, 0, 0, 1}) == "a3b");
  CHECK(errorOf([] { unpackCells("a16777216b", {"cells"}); }).code == ErrorCode::Limit);
  CHECK(errorOf([] { unpackCells("a99999999999", {"cells"}); }).code == ErrorCode::Limit);
  CHECK(errorOf([] { unpackCells("a-1", {"cells"}); }).code == ErrorCode::InvalidInput);
}

TEST_CASE("JSON reads back, names the line of a mistake and refuses deep nesting", "[base]") {
  const Value value =
      object({{"é\"<", List{1, -0.1, 1e300, nullptr, true, "\n"}}, {"none", object()}});
  CHECK(parseJson(writeJson(value)) == value);
  for (int byte = 0; byte < 0x80; ++byte) {
    const std::string text =
        std::string(byte % 40, 'a') + static_cast<char>(byte) + "0123456789abcdef";
    REQUIRE(parseJson(writeJson(object({{text, text}}))) == object({{text, text}}));
  }
  CHECK(parseJson("\xEF\xBB\xBF" + writeJson(value, 2)) == value);
  CHECK(errorOf([] { parseJson("{\n\"a\": 1,\n}"); }).line == 3);
  CHECK(errorOf([] { parseJson(std::string(100'000, '[')); }).code == ErrorCode::Limit);
}

TEST_CASE("A key that is given twice is refused, as readers differ on which one counts", "[base]") {
  CHECK(mentions(errorOf([] { parseJson(R"({"a": {"seed": 1, "seed": 2}})"); }), "\"seed\""));
  CHECK(parseJson(R"({"a": {"a": 1}, "b": {"a": 2}})")["b"]["a"] == Value(2));
}

TEST_CASE("A recipe with a misplaced or misspelt member is refused", "[base]") {
  const auto refusalOf = [](std::string_view members) {
    const Value recipe = parseJson(say(R"({"version": 1, "generator": "maze", )", members, '}'));
    return errorOf([&] { fromValue<Recipe>(recipe, "recipe"); });
  };
  CHECK(mentions(refusalOf(R"("seed": 4)"), "\"seed\""));
  CHECK(mentions(refusalOf(R"("pases": [])"), "\"pases\""));
  CHECK(mentions(refusalOf(R"("passes": [{"pass": "erode", "times": 2}])"), "passes[0]"));
  CHECK(mentions(refusalOf(R"("cells": [])"), "is a level"));
}

TEST_CASE("A refusal says when the option at fault came from a preset", "[base]") {
  const Error error =
      errorOf([] { generate("path", object({{"preset", "lake"}, {"width", 40}})); });
  CHECK(mentions(error, "The preset lake sets mask."));
  REQUIRE(error.fixes.size() == 1);
  CHECK(error.fixes[0].label == "Leave out preset");
}

TEST_CASE("A fingerprint changes with each thing that it covers, and with nothing else", "[base]") {
  const Level base(filledGrid(9, 5, Floor));
  std::vector<Level> levels(7, base);
  std::swap(levels[1].width, levels[1].height);
  levels[2].start = Point{0, 0};
  levels[3].exit = Point{0, 0};
  levels[4].rooms = {{0, 0, 1, 1}};
  levels[5].markers = {{"key", 0, 0, 1}};
  levels[6].routes = {{.points = {{0, 0}}}};
  for (int index = 0; index < base.cellCount(); ++index)
    levels.emplace_back(base).cells[index] = Wall;
  std::set<std::string> prints;
  for (const Level& level : levels) prints.insert(fingerprint(level));
  CHECK(prints.size() == levels.size());

  Level renamed = levels[6];
  renamed.routes[0].tiles = {{"a.md", 0, 0}};
  renamed.stats.set("floor", 1);
  renamed.recipe = "anything";
  CHECK(fingerprint(renamed) == fingerprint(levels[6]));
}

TEST_CASE("An edited level gets a recipe that holds it whole", "[base]") {
  Level level = generate("dungeon");
  CHECK(recipeOf(level) == level.recipe);
  level.cells[0] = Floor;
  const Value stored = parseJson(writeJson(recipeOf(level)));
  CHECK(stored["generator"].isAbsent());
  const Level again = generate(fromValue<Recipe>(stored, "recipe"));
  CHECK(fingerprint(again) == fingerprint(level));
  CHECK(again.roomGraph == level.roomGraph);
  CHECK(
      mentions(errorOf([] { fromValue<Recipe>(object({{"version", 2}}), "recipe"); }), "Upgrade"));
}

TEST_CASE("A long trace is capped, says so and still ends on the result", "[base]") {
  Grid grid = filledGrid(300, 300, Wall);
  Recorder recorder;
  recorder.begin(grid);
  for (int index = 0; index < grid.cellCount(); ++index) {
    grid.cells[index] = Floor;
    recorder.step({.caption = "Carve."});
    recorder.set(grid.pointAt(index), Floor);
  }
  const Trace trace = recorder.finish(grid);
  CHECK(trace.truncated);
  CHECK(trace.steps.size() == maxTraceSteps + 1);
  CHECK(replay(trace) == grid.cells);
}

} // namespace tilewright::test
