#include "maze/survey.hpp"
#include "tilewright/base/rng.hpp"
#include "tilewright/formats/amazeing/config.hpp"

using namespace tilewright;
using namespace tilewright::test;

namespace {

constexpr std::array<std::string_view, 6> plainLines{
    "WIDTH=12", "HEIGHT=9", "ENTRY=0,0", "EXIT=11,8", "OUTPUT_FILE=maze.txt", "PERFECT=True"};

/// The plain config, with `line` last and in place of the one that has its key.
std::string configWith(std::string_view line) {
  std::string text;
  for (const std::string_view plain : plainLines) {
    if (!line.starts_with(plain.substr(0, plain.find('=') + 1))) text += say(plain, '\n');
  }
  return say(text, line);
}

Error configError(std::string_view text) {
  return errorOf([&] { parseMazeConfig(text, "c.txt"); });
}

Value optionFrom(std::string_view line, std::string_view name) {
  return parseMazeConfig(configWith(line)).options[name];
}

bool isInFortyTwo(Point at) {
  static const Grid logo = gridOf({"#...###", "#.....#", "###.###", "..#.#..", "..#.###"});
  return logo.contains(at) && logo[at] == Wall;
}

/// Whether the closed cells are exactly a 42 with this top left.
bool hasLogoAt(const Level& level, Point corner) {
  for (int y = 0; y < level.height / 2; ++y) {
    for (int x = 0; x < level.width / 2; ++x) {
      const bool isClosed = !isWalkable(level[{2 * x + 1, 2 * y + 1}]);
      if (isClosed != isInFortyTwo(Point{x, y} - corner)) return false;
    }
  }
  return true;
}

void checkImperfect(const Level& level) {
  const MazeSurvey survey = surveyMaze(level);
  REQUIRE(survey.loops() >= 2);
  REQUIRE(survey.avoidableDeadEnds == 0);
  REQUIRE(level[{level.width / 4 * 2 + 1, level.height / 4 * 2 + 1}] == Floor);
  for (const int x : {1, level.width - 2}) {
    for (const int y : {1, level.height - 2}) {
      int ways = 0;
      for (const Point step : sideSteps) ways += level[Point{x, y} + step] == Floor ? 1 : 0;
      REQUIRE(ways == 2);
    }
  }
}

void checkLogo(const Level& level, const MazeConfig& config, Point entry, Point exit) {
  const Point size{level.width / 2, level.height / 2};
  const Point home{size.x / 2 - 3, size.y / 2 - 2};
  const bool fits = size.x >= 9 && size.y >= 7;
  if (fits && !isInFortyTwo(entry - home) && !isInFortyTwo(exit - home)) {
    REQUIRE(hasLogoAt(level, home));
  }
  if (config.notes.empty()) {
    const auto at = fromValue<Point>(config.options["logoAt"], "logoAt");
    REQUIRE((fits && hasLogoAt(level, {at.x / 2, at.y / 2})));
  } else {
    REQUIRE(surveyMaze(level).cells == size.x * size.y);
    REQUIRE(size.x * size.y < (fits ? 120 : 200));
  }
}

TEST_CASE("A config's seed past the limit is refused at its line", "[amazeing]") {
  const Error error = errorOf([] {
    parseMazeConfig("WIDTH=9\nHEIGHT=7\nENTRY=0,0\nEXIT=8,6\nOUTPUT_FILE=m\nPERFECT=True\nSEED=" +
                    std::string(1025, 'x'));
  });
  CHECK(error.code == ErrorCode::Limit);
  CHECK(error.line == 7);
}

} // namespace

TEST_CASE("A config means the same however it is typed", "[amazeing]") {
  const Value plain = parseMazeConfig(configWith("")).options;
  CHECK(plain["exit"] == toValue(Point{23, 17}));
  const MazeConfig typed = parseMazeConfig(
      "\xEF\xBB\xBF# d\xC3\xA9"
      "faut: WIDTH=3\r\n\r\n  width\t= 12  \r\nHeight=9 # rows\r\n"
      "ENTRY = [0, 0]\r\nexit=(11 ,8)\r\nOUTPUT_FILE=\"my #1.txt\" # name\r\nperfect=TRUE\r\n"
      "DISPLAY=emoji\r\nDISPLAY=ascii\r\nWIDTH=12");
  CHECK(typed.options == plain);
  CHECK(typed.outputFile == "my #1.txt");
}

TEST_CASE("Students' names for algorithms and seeds are understood", "[amazeing]") {
  for (const char* line : {"ALGORITHM=rb", "ALGO=Backtracking", "GENERATOR=Auto",
                           "ALGORITHM=", "algorithm=recursive_backtracker"}) {
    CHECK(optionFrom(line, "algorithm") == Value("dfs"));
  }
  CHECK(optionFrom("GENERATION_ALGORITHM=Prim's", "algorithm") == Value("prim"));
  CHECK(optionFrom("ALGO=Hunt-and-Kill", "algorithm") == Value("huntAndKill"));
  CHECK(optionFrom("SEED=", "seed").isAbsent());
  CHECK(optionFrom("SEED=None", "seed").isAbsent());
  CHECK(optionFrom("SEED=0", "seed") == Value("0"));
  CHECK(optionFrom("SEED=55549000296928", "seed") == Value("55549000296928"));
  CHECK(optionFrom("SEED=my maze", "seed") == Value("my maze"));
}

TEST_CASE("A plain slip in an algorithm's name is mended aloud", "[amazeing]") {
  const MazeConfig config = parseMazeConfig(configWith("ALGORITHM=Kruksal"));
  CHECK(config.options["algorithm"] == Value("kruskal"));
  REQUIRE(config.notes.size() == 1);
  CHECK(config.notes[0].ends_with("\"Kruksal\". Did you mean kruskal? That is used."));
}

TEST_CASE("A bad setting is refused with its key and line", "[amazeing]") {
  for (const std::string_view line : {"WIDTH=0",
                                      "WIDTH=1.5",
                                      "WIDTH=",
                                      "HEIGHT=-3",
                                      "HEIGHT=ten",
                                      "ENTRY=1",
                                      "ENTRY=1,2,3",
                                      "ENTRY=-1,0",
                                      "EXIT=12,0",
                                      "EXIT=0,0",
                                      "PERFECT=maybe",
                                      "PERFECT=",
                                      "PERFECT=yes on",
                                      "ALGO=bfs",
                                      "ALGORITHM=eller",
                                      "OUTPUT_FILE=",
                                      "OUTPUT_FILE=out/",
                                      "OUTPUT_FILE=/maze.txt",
                                      "OUTPUT_FILE=../maze.txt",
                                      "OUTPUT_FILE=a/./../../m",
                                      "OUTPUT_FILE=..\\m",
                                      "OUTPUT_FILE=C:\\m",
                                      "OUTPUT_FILE=~/m",
                                      "width=13",
                                      "WIDTH 12"}) {
    const std::string text = configWith(line);
    const Error error = configError(text);
    CAPTURE(line, error.message);
    CHECK(error.code == ErrorCode::InvalidInput);
    CHECK(error.line == std::ssize(splitLines(text)));
    CHECK(mentions(error, line.substr(0, line.find('='))));
  }
  CHECK(mentions(configError("WIDTH=3\nENTRY=0,0\nEXIT=1,1\nPERFECT=1"), "HEIGHT or OUTPUT_FILE"));
}

TEST_CASE("A config past a limit says so", "[amazeing]") {
  CHECK(configError(configWith("WIDTH=2000000000")).code == ErrorCode::Limit);
  CHECK(configError(configWith("WIDTH=99999999999999")).code == ErrorCode::Limit);
  CHECK(configError(std::string(maxConfigBytes + 1, '#')).code == ErrorCode::Limit);
}

TEST_CASE("A config's maze keeps the exercise's rules at any size, ends and seed", "[amazeing]") {
  Rng rng(42);
  for (int seed = 0; seed < 3000; ++seed) {
    const bool isTight = seed % 3 == 0;
    const int columns = isTight ? rng.between(9, 11) : rng.between(1, 16);
    const int rows = isTight ? rng.between(7, 9) : rng.between(1, 12);
    const Grid cells{columns, rows};
    const Point entry = cells.pointAt(rng.below(cells.cellCount()));
    const Point exit = cells.pointAt(rng.below(cells.cellCount()));
    const bool isPerfect = rng.chance(0.3);
    if (entry == exit) continue;
    const std::string text =
        say("WIDTH=", columns, "\nHEIGHT=", rows, "\nENTRY=", entry, "\nEXIT=", exit,
            "\nSEED=", seed, "\nOUTPUT_FILE=m\nPERFECT=", isPerfect ? "True" : "False",
            "\nALGO=", mazeAlgorithmNames[rng.below(6)]);
    CAPTURE(text);
    if (!isPerfect && (columns == 1 || rows == 1 || cells.cellCount() == 4)) {
      REQUIRE(configError(text).code == ErrorCode::Impossible);
      continue;
    }
    const MazeConfig config = parseMazeConfig(text);
    const Level level = generate("maze", config.options);
    REQUIRE(brokenPromise(level) == "");
    REQUIRE(level.start == entry + entry + Point{1, 1});
    REQUIRE(level.exit == exit + exit + Point{1, 1});
    checkLogo(level, config, entry, exit);
    if (isPerfect) {
      REQUIRE(surveyMaze(level).loops() == 0);
    } else {
      checkImperfect(level);
    }
  }
}
