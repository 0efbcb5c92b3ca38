#include "maze/survey.hpp"
#include "tilewright/base/rng.hpp"

#include <set>

using namespace tilewright;
using namespace tilewright::test;

namespace {

/// A character a maze cell, `#` where it is masked.
std::string maskedCellsOf(const Level& level) {
  std::string picture;
  for (int y = 1; y < level.height; y += 2) {
    for (int x = 1; x < level.width; x += 2) picture += level[{x, y}] == Masked ? '#' : '.';
    picture += '\n';
  }
  return picture;
}

MazeOptions shapedAs(std::string_view picture) {
  const Mask mask = parseMask(picture);
  return {.columns = mask.width,
          .rows = static_cast<int>(mask.cells.size()) / mask.width,
          .mask = mask};
}

bool isOnEdge(const Level& level, Point at) {
  return at.x == 1 || at.y == 1 || at.x == level.width - 2 || at.y == level.height - 2;
}

} // namespace

TEST_CASE("A maze of one cell is refused with the smallest size", "[maze]") {
  const Error error = refusalOf({.columns = 1, .rows = 1});
  CHECK(mentions(error, "2 x 1"));
  CHECK(error.fixes.size() == 1);
}

TEST_CASE("A given start and exit are kept, or refused by name", "[maze]") {
  const Level level = generate(MazeOptions{.start = Point{5, 7}, .exit = Point{1, 1}});
  CHECK(level.start == Point{5, 7});
  CHECK(level.exit == Point{1, 1});
  CHECK(brokenPromise(level) == "");
  CHECK(brokenPromise(generate(MazeOptions{.exit = Point{1, 1}})) == "");

  constexpr int huge = std::numeric_limits<int>::max();
  for (const Point bad : {Point{2, 1}, {1, 0}, {-1, 1}, {49, 1}, {1, 33}, {huge, -huge}}) {
    CHECK(refusalOf({.start = bad}).option == "start");
    CHECK(refusalOf({.exit = bad}).option == "exit");
    CHECK(refusalOf({.exit = bad}).fixes.size() == 2);
  }
  CHECK(mentions(refusalOf({.start = Point{3, 3}, .exit = Point{3, 3}}), "differ"));
  CHECK(mentions(refusalOf({.openings = true, .exit = Point{3, 3}}), "border"));
  MazeOptions onMask = shapedAs("#.\n..");
  onMask.start = {1, 1};
  CHECK(mentions(refusalOf(onMask), "masked"));
}

TEST_CASE("With openings the exit is the farthest border cell, and both ends have a gap",
          "[maze]") {
  for (int seed = 0; seed < 300; ++seed) {
    const Level level = generate(MazeOptions{.seed = seed,
                                             .columns = 2 + seed % 9,
                                             .rows = 1 + seed % 7,
                                             .algorithm = everyMazeAlgorithm[seed % 6],
                                             .openings = true});
    CAPTURE(seed);
    REQUIRE(brokenPromise(level) == "");
    const std::vector<int> steps = floodFill(level, *level.start);
    int farthest = 0;
    for (int index = 0; index < level.cellCount(); ++index) {
      const Point at = level.pointAt(index);
      if (at.x % 2 == 1 && at.y % 2 == 1 && isOnEdge(level, at)) {
        farthest = std::max(farthest, steps[index]);
      } else if (!level.contains(at + Point{1, 1}) || !level.contains(at - Point{1, 1})) {
        const bool isBesideAnEnd =
            manhattan(at, *level.start) == 1 || manhattan(at, *level.exit) == 1;
        if (!isBesideAnEnd && level.cells[index] != Wall) FAIL("A gap is far from both ends.");
      }
    }
    REQUIRE(isOnEdge(level, *level.exit));
    REQUIRE(steps[level.indexOf(*level.exit)] == farthest);
  }
}

TEST_CASE("A shaped maze opens to the outside, not into a hole", "[maze]") {
  MazeOptions options = shapedAs("#######\n#.....#\n#.....#\n#..#..#\n#.....#\n#.....#\n#######");
  options.openings = true;
  CHECK(brokenPromise(generate(options)) == "");
  options.exit = {7, 5};
  CHECK(mentions(refusalOf(options), "border"));
}

TEST_CASE("A random mask gives a maze of its shape, or is refused exactly when it splits",
          "[maze]") {
  Rng rng(7);
  int built = 0;
  for (int seed = 0; seed < 900; ++seed) {
    Grid shape = filledGrid(6, 5, Floor);
    for (std::uint8_t& cell : shape.cells) cell = rng.chance(0.2) ? Wall : Floor;
    MazeOptions options = shapedAs(pictureOf(shape));
    options.seed = seed;
    options.algorithm = everyMazeAlgorithm[seed % 6];
    options.braid = seed / 6 % 2;
    options.openings = seed % 5 == 0;
    CAPTURE(seed);
    if (countRegions(shape) > 1) {
      REQUIRE(refusalOf(options).code == ErrorCode::Impossible);
      continue;
    }
    const Level level = generate(options);
    ++built;
    REQUIRE(brokenPromise(level) == "");
    REQUIRE(parseMask(maskedCellsOf(level)) == options.mask);
    REQUIRE((options.braid == 1 ? surveyMaze(level).avoidableDeadEnds
                                : surveyMaze(level).loops()) == 0);
    REQUIRE(generate(fromValue<Recipe>(level.recipe, "recipe")).cells == level.cells);
  }
  CHECK(built > 300);
  CHECK(built < 800);
}

TEST_CASE("A mask that splits the maze names a cell of the smaller part", "[maze]") {
  CHECK(mentions(refusalOf(shapedAs("...#.\n...##")), "cell (4,0), at (9,1)"));
  CHECK(mentions(refusalOf(shapedAs(".#...\n##...")), "cell (0,0), at (1,1)"));
  CHECK(refusalOf(shapedAs("#.#")).option == "mask");
}

TEST_CASE("The logo 42 has the exercise's shape and place", "[maze]") {
  CHECK(maskedCellsOf(generate(MazeOptions{.columns = 10, .rows = 7, .logo = "42"})) ==
        "..........\n"
        "..#...###.\n"
        "..#.....#.\n"
        "..###.###.\n"
        "....#.#...\n"
        "....#.###.\n"
        "..........\n");
}

TEST_CASE("Every digit and letter has its own shape and seals no cell in", "[maze]") {
  std::set<std::string> shapes;
  for (const char letter : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ")) {
    const Level level = generate(MazeOptions{.columns = 7, .rows = 7, .logo = say(letter)});
    CAPTURE(letter);
    CHECK(brokenPromise(level) == "");
    shapes.insert(maskedCellsOf(level));
  }
  CHECK(shapes.size() == 36);
  CHECK(generate(MazeOptions{.logo = "Hi 5"}).cells == generate(MazeOptions{.logo = "hI 5"}).cells);
}

TEST_CASE("The logo moves off the ends and the mask, and its recipe replays", "[maze]") {
  for (int index = 1; index < 11 * 8; ++index) {
    MazeOptions options{.seed = index, .columns = 11, .rows = 8, .logo = "42"};
    if (index % 2 == 0) {
      options.exit = {2 * (index % 11) + 1, 2 * (index / 11) + 1};
    } else {
      options.mask.emplace().cells.resize(88);
      options.mask->cells[index] = 1;
    }
    const Level level = generate(options);
    CAPTURE(index);
    REQUIRE(brokenPromise(level) == "");
    REQUIRE(surveyMaze(level).cells == 88 - 18 - index % 2);
    REQUIRE(generate(fromValue<Recipe>(level.recipe, "recipe")).cells == level.cells);
  }
}

TEST_CASE("A logo that cannot be stamped is refused with the cause", "[maze]") {
  const Error small = refusalOf({.columns = 8, .rows = 7, .logo = "42"});
  CHECK(mentions(small, "9 x 7"));
  CHECK(small.fixes.size() == 2);
  CHECK(mentions(refusalOf({.logo = "café"}), "\"é\""));
  CHECK(refusalOf({.logo = std::string(33, 'i')}).code == ErrorCode::Limit);
  CHECK(refusalOf({.logo = "42", .logoAt = Point{45, 1}}).option == "logoAt");
  CHECK(mentions(refusalOf({.logo = "U", .logoAt = Point{5, 1}}), "cut off"));
  CHECK(refusalOf({.logoAt = Point{5, 5}}).option == "logoAt");
}
