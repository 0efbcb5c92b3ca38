#include "samples.hpp"
#include "tilewright/base/json.hpp"
#include "tilewright/base/rng.hpp"
#include "tilewright/tiles/rules.hpp"
#include "tilewright/tiles/stroke.hpp"

#include <algorithm>

using namespace tilewright;
using namespace tilewright::test;

namespace {

using Art = std::vector<std::string>;
using Stroke = std::vector<Point>;

/// The verdict of the rules for files, which share no code with those for strokes.
bool makesValidFile(Stroke points) {
  if (points.size() < 2) return false;
  if (points.front().x > points.back().x) std::ranges::reverse(points);
  const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
  Tile tile{.title = "t", .width = right.x - left.x + 1, .height = bottom.y - top.y + 1};
  for (const Point point : points) tile.path.push_back({point.x - left.x, point.y - top.y});
  inferTypes(tile.path);
  return !findShapeFault(tile);
}

Stroke scribble(Rng& rng, int longestRun) {
  Stroke points{{rng.between(-99, 99), 7}};
  const bool skips = rng.chance(0.2);
  for (int runs = rng.below(12); runs > 0; --runs) {
    const Point step = sideSteps[static_cast<std::size_t>(rng.below(5) % 3 + rng.below(2))];
    for (int left = rng.between(1, longestRun); left > 0; --left) {
      points.push_back(points.back() + step);
      if (skips && rng.chance(0.1)) points.back().y += rng.between(-2, 2);
    }
  }
  return points;
}

void checkRepair(const Stroke& points, StrokeRule rule, const Stroke& repair) {
  const auto fault = checkStroke(points);
  REQUIRE(fault);
  CHECK(fault->rule == rule);
  CHECK(writeJson(toValue(fault->repair)) == writeJson(toValue(repair)));
}

} // namespace

TEST_CASE("A stroke gives its ends, corners, crossings, size and art", "[tiles]") {
  Stroke points = strokeOf("EEEENNWWSSSSEEEE", {-40, 900});
  const Tile tile = tileFromStroke(points, "loop");
  CHECK(tile.art == Art{"..+-+..", "..|.|..", "o-|-+..", "..|....", "..+---o"});
  const Tile loop = sampleTile("plain/loop");
  for (std::size_t i = 0; i < loop.path.size(); ++i) CHECK(tile.path[i].type == loop.path[i].type);
  std::ranges::reverse(points);
  CHECK(tileFromStroke(points, "loop") == tile);
}

TEST_CASE("A refusal names the rule and changes as little as it can", "[tiles]") {
  checkRepair({}, StrokeRule::Length, strokeOf("E"));
  checkRepair({{3, 3}}, StrokeRule::Length, strokeOf("E", {3, 3}));
  checkRepair({{0, 0}, {3, 1}}, StrokeRule::Gap, strokeOf("EEES"));
  checkRepair(strokeOf("SSS"), StrokeRule::Exit, strokeOf("SSSE"));
  checkRepair(strokeOf("EEEESSSSWWS"), StrokeRule::Exit, strokeOf("EEEESSSSWWSEE"));
  checkRepair(strokeOf("EEEESSW"), StrokeRule::Exit, strokeOf("EEEESS"));
  checkRepair(strokeOf("SSWWSSEEEE"), StrokeRule::Entry, strokeOf("EESSWWSSEEEE", {-2, 0}));
  checkRepair(strokeOf("EEEW"), StrokeRule::Overlap, strokeOf("EEE"));
  checkRepair(strokeOf("EENSEE"), StrokeRule::Overlap, strokeOf("EEEE"));
  checkRepair(strokeOf(std::string(70, 'E')), StrokeRule::Size, strokeOf(std::string(63, 'E')));
}

TEST_CASE("Any stroke gives a tile that reads back unchanged, or a repair that does", "[tiles]") {
  Rng rng(8);
  std::array<int, strokeRuleNames.size()> refusals{};
  int accepted = 0;
  for (int trial = 0; trial < 2500; ++trial) {
    Stroke points = scribble(rng, trial % 25 == 0 ? 40 : 4);
    CAPTURE(trial);
    const auto fault = checkStroke(points);
    REQUIRE(makesValidFile(points) == !fault);
    if (fault) {
      ++refusals[static_cast<std::size_t>(fault->rule)];
      points = fault->repair;
    } else {
      ++accepted;
    }
    const Tile tile = tileFromStroke(points);
    REQUIRE(tile.path.size() == points.size());
    if (trial % 4 == 0) REQUIRE(parseTile(formatTile(tile)) == tile);
  }
  CHECK(accepted > 100);
  CHECK(std::ranges::min(refusals) > 10);
}

TEST_CASE("Every stroke of six steps is a tile or has a repair that is", "[tiles]") {
  for (unsigned code = 0; code < 1U << 10U; ++code) {
    std::string moves = "E";
    for (unsigned shift = 0; shift < 10; shift += 2) moves += "NESW"[(code >> shift) & 3U];
    CAPTURE(moves);
    const auto fault = checkStroke(strokeOf(moves));
    REQUIRE(makesValidFile(fault ? fault->repair : strokeOf(moves)));
  }
}

TEST_CASE("The largest strokes work, and far-flung ones are repaired or refused", "[tiles]") {
  std::string moves;
  for (int column = 0; column < maxTileSide; ++column) {
    moves += std::string(maxTileSide - 1, column % 2 == 0 ? 'S' : 'N') + 'E';
  }
  moves.pop_back();
  const Tile full = tileFromStroke(strokeOf(moves));
  CHECK(full.path.size() == 4096);
  CHECK(parseTile(formatTile(full)) == full);

  const Stroke far{{-maxStrokeOffset, 0}, {maxStrokeOffset, maxStrokeOffset}};
  CHECK(makesValidFile(checkStroke(far)->repair));
  CHECK(errorOf([] { checkStroke({{maxStrokeOffset + 1, 0}}); }).code == ErrorCode::Limit);
  CHECK(errorOf([] { checkStroke(Stroke(maxStrokePoints + 1)); }).code == ErrorCode::Limit);
}

TEST_CASE("Redrawing keeps the decorations, the style and the notes", "[tiles]") {
  Tile old = sampleTile("as-typed/notes-and-extra-keys");
  old.art = sampleTile("as-typed/box-drawing").art;
  old.art[0] = "T.....T";
  old.path[1].extra = "speed: 2";
  const Tile tile = redrawTile(old, strokeOf("EEEEEEEN", {-1, 3}));
  CHECK(tile.art == Art{".T.....T", "........", ".......●", "●──────┘"});
  CHECK(tile.path[2].extra == "speed: 2");
  CHECK(tile.notes == old.notes);
  CHECK(tile.preamble == old.preamble);
}
