#include "formats/samples.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "tilewright/formats/format.hpp"

using namespace tilewright;
using namespace tilewright::test;

namespace {

Error refusalWith(const Value& changes) {
  const Value file = parseJson(readFile("tests/data/stored/level-v1.json"));
  return errorOf([&] { parse(writeJson(overlay(file, changes)), "json", {.fileName = "a.json"}); });
}

} // namespace

TEST_CASE("Every generator's JSON reads back whole", "[formats]") {
  for (const Level& level : sampleLevels(2)) {
    const std::string text = format(level, "json");
    const Level again = parse(text);
    CHECK(fingerprint(again) == fingerprint(level));
    CHECK(again.recipe == level.recipe);
    CHECK(toValue(again) == toValue(level));
    CHECK(fingerprint(parse(writeJson(level.recipe))) == fingerprint(level));
  }
}

TEST_CASE("A level file of version 1 still opens", "[formats]") {
  const Level level = parse(readFile("tests/data/stored/level-v1.json"));
  CHECK(level.width == 24);
  CHECK(level.rooms.size() == 3);
  CHECK(level.recipe["generator"] == "dungeon");
  CHECK(level.recipe["fingerprint"] == fingerprint(level));
}

TEST_CASE("A faulty level file is refused with the member at fault", "[formats]") {
  CHECK(mentions(refusalWith(object({{"version", 2}})), "Upgrade"));
  CHECK(mentions(refusalWith(object({{"version", "1"}})), "a.json: version must be 1"));
  CHECK(mentions(refusalWith(object({{"format", "other"}})), "format must be"));
  CHECK(mentions(refusalWith(object({{"width", 23}})), "cells[0] must be a string of 23 digits"));
  CHECK(mentions(refusalWith(object({{"height", 3}})), "cells has"));
  CHECK(mentions(refusalWith(object({{"width", 2}, {"cells", List{"15"}}})), "digits from 0 to 4"));
  CHECK(mentions(refusalWith(object({{"exit", object({{"x", 99}, {"y", 0}})}})), "outside"));
  CHECK(mentions(refusalWith(object({{"recipe", 7}})), "recipe"));
  CHECK(mentions(refusalWith(object({{"layers", List{}}})), "Tiled map"));
  CHECK(errorOf([] { parse("{\n\"width\": }"); }).line == 2);
}

TEST_CASE("A format refuses names and options that are not its own", "[formats]") {
  const Level level(filledGrid(2, 2, Floor));
  CHECK(mentions(errorOf([&] { format(level, "map"); }), "svg"));
  CHECK(errorOf([] { parse("#", "svg"); }).option == "format");
  const Error unsuited = errorOf([&] { format(level, "csv", {.print = true}); });
  CHECK(unsuited.option == "print");
  CHECK(mentions(unsuited, "for the format svg, not csv"));
  CHECK(errorOf([&] { format(level, "tmj", {.cellSize = 4}); }).option == "cellSize");
  CHECK(errorOf([&] { format(level, "svg", {.title = std::string(2000, 'x')}); }).code ==
        ErrorCode::Limit);
  const std::vector<Point> outside{{0, 0}, {0, -1}};
  CHECK(mentions(errorOf([&] { format(level, "text", {.way = outside}); }), "outside"));
}

TEST_CASE("Asking to show a solution that does not exist is refused", "[formats]") {
  CHECK(errorOf([] { format(parse("S#E"), "svg", {.solution = true}); }).code ==
        ErrorCode::Impossible);
}

TEST_CASE("Bytes that XML cannot hold are replaced", "[formats]") {
  const std::string svg = format(parse("S.E"), "svg", {.title = "a\x01\xFF\xEF\xBF\xBF<é"});
  CHECK(svg.find("<title>a\xEF\xBF\xBD\xEF\xBF\xBD\xEF\xBF\xBD&#60;é</title>") !=
        std::string::npos);
}
