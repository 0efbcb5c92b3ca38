// What `walk` and `cave` both promise, beyond what every generator does.

#include "../passes/support.hpp"
#include "support/catch.hpp"
#include "support/requests.hpp"
#include "tilewright/generators/cave/cave.hpp"
#include "tilewright/generators/generate.hpp"

#include <algorithm>

namespace tilewright::test {
namespace {

constexpr std::array names{"walk", "cave"};

Value request(int seed, Point size, const Value& more = object()) {
  return overlay(object({{"seed", seed}, {"width", size.x}, {"height", size.y}}), more);
}

template <class IsMasked> Bytes maskOf(Point size, IsMasked isMasked) {
  Bytes mask(static_cast<std::size_t>(size.x) * size.y);
  for (int i = 0; i < size.x * size.y; ++i) mask[i] = isMasked(i % size.x, i / size.x) ? 7 : 0;
  return mask;
}

} // namespace

TEST_CASE("Default caves are closed, free of specks and rarely straight-sided", "[caves]") {
  constexpr int seeds = 150;
  for (const char* name : names) {
    for (const Point size : {Point{16, 16}, {80, 40}, {200, 9}, {9, 200}, {64, 30}, {67, 30}}) {
      int straightSided = 0;
      for (int seed = 0; seed < seeds; ++seed) {
        const Level level = generate(name, request(seed, size));
        CAPTURE(name, size, seed);
        REQUIRE(faultIn(level, true).empty());
        REQUIRE(openBorderCells(level) == 0);
        REQUIRE(std::ranges::min(areaSizes(level)) >= 8);
        REQUIRE(level.stats["fill"].number() > 0.15);
        REQUIRE(level.stats["fill"].number() < 0.6);
        straightSided += longestStraightWall(level) > 12 ? 1 : 0;
      }
      CAPTURE(name, size);
      CHECK(straightSided < seeds / 10);
    }
  }
}

TEST_CASE("The smallest caves work for every seed", "[caves]") {
  for (const char* name : names) {
    for (int seed = 0; seed < 7000; ++seed) {
      const Level level = generate(name, request(seed, {6 + seed % 7, 6 + seed / 7 % 7}));
      REQUIRE(faultIn(level, true).empty());
    }
  }
}

TEST_CASE("Masks are honoured cell for cell, and the level is still one region", "[caves]") {
  constexpr Point size{40, 24};
  Rng rng(8);
  for (int seed = 0; seed < 1000; ++seed) {
    const auto away = [](int x, int y) { return (x - 20) * (x - 20) + (y - 12) * (y - 12); };
    const std::array masks{
        maskOf(size, [&](int x, int y) { return away(x, y) < 60; }),
        maskOf(size, [&](int x, int y) { return away(x, y) > 120 || away(x, y) < 40; }),
        maskOf(size, [](int x, int y) { return x == 20 && y != 3; }),
        maskOf(size, [](int x, int y) { return x == 4 || y < 9 || y > 12; }),
        maskOf(size, [&](int, int) { return rng.chance(0.15); })};
    const Bytes& mask = masks[seed % masks.size()];
    for (const char* name : names) {
      CAPTURE(name, seed);
      const Level level = generate(name, request(seed, size, object({{"mask", mask}})));
      REQUIRE(faultIn(level, true).empty());
      REQUIRE(std::ranges::equal(
          mask, level.cells, [](int flag, int cell) { return (flag != 0) == (cell == Masked); }));
    }
  }
}

TEST_CASE("A mask that splits the level or leaves no room is refused", "[caves]") {
  constexpr Point size{30, 20};
  for (const char* name : names) {
    const Value river =
        request(1, size, object({{"mask", maskOf(size, [](int x, int) { return x == 16; })}}));
    const Error split = errorOf([&] { generate(name, river); });
    CHECK(split.code == ErrorCode::Impossible);
    CHECK(mentions(split, "(17,1) is cut off"));
    CHECK(split.fixes.size() == 2);
    const Error full =
        errorOf([&] { generate(name, request(1, size, object({{"mask", Bytes(600, 1)}}))); });
    CHECK(full.option == "mask");
  }
}

TEST_CASE("A given start and exit are dug out and joined, or refused by name", "[caves]") {
  constexpr Point size{40, 24};
  const Value corner = toValue(Point{1, 1});
  for (const char* name : names) {
    for (int seed = 0; seed < 300; ++seed) {
      Value ends = object({{"start", corner}, {"exit", toValue(Point{38, 22})}});
      if (seed % 3 != 0) ends.set(seed % 3 == 1 ? "start" : "exit", {});
      const Level level = generate(name, request(seed, size, ends));
      REQUIRE(faultIn(level, true).empty());
      if (seed % 3 != 1) REQUIRE(level.start == Point{1, 1});
      if (seed % 3 != 2) REQUIRE(level.exit == Point{38, 22});
    }
    const auto errorFor = [&](const Value& ends) {
      return errorOf([&] { generate(name, request(1, size, ends)); });
    };
    CHECK(mentions(errorFor(object({{"start", toValue(Point{0, 5})}})), "border"));
    CHECK(mentions(errorFor(object({{"exit", toValue(Point{40, 5})}})), "outside"));
    CHECK(mentions(errorFor(object({{"start", corner}, {"exit", corner}})), "also the start"));
    CHECK(mentions(errorFor(object({{"start", corner}, {"connect", false}})), "walled off"));
  }
}

TEST_CASE("Connecting and lakes change nothing else", "[caves]") {
  int water = 0;
  for (int seed = 0; seed < 100; ++seed) {
    const Level apart = generate(CaveOptions{.seed = seed, .connect = false});
    REQUIRE(faultIn(apart, false).empty());
    const Level joined = generate(CaveOptions{.seed = seed});
    const Level flooded = generate(CaveOptions{.seed = seed, .lakes = true});
    REQUIRE(std::ranges::equal(apart.cells, joined.cells,
                               [](int before, int after) { return after <= before; }));
    REQUIRE(std::ranges::equal(joined.cells, flooded.cells, {}, isWalkable, isWalkable));
    water += static_cast<int>(std::ranges::count(flooded.cells, Masked));
  }
  CHECK(water > 1000);
}

TEST_CASE("A cave's fill is the share of cells that start as floor", "[caves]") {
  for (const double fill : {0.1, 0.45, 0.8, 1.0}) {
    const Level noise = generate(
        CaveOptions{.width = 302, .height = 302, .fill = fill, .smooth = 0, .connect = false});
    CHECK(std::abs(noise.stats["floor"].number() / (300 * 300) - fill) < 0.01);
  }
  const Error solid = errorOf([] { generate(CaveOptions{.fill = 0.0}); });
  CHECK(solid.option == "fill");
  CHECK(solid.code == ErrorCode::Impossible);
  CHECK(errorOf([] { generate(CaveOptions{.fill = 0.02}); }).code == ErrorCode::GaveUp);
}

} // namespace tilewright::test
