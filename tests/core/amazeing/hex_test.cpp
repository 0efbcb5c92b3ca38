#include "maze/survey.hpp"
#include "tilewright/formats/amazeing/check.hpp"
#include "tilewright/formats/amazeing/hex.hpp"

using namespace tilewright;
using namespace tilewright::test;

namespace {

/// Three by two cells, with a loop round the right-hand four.
constexpr std::string_view sampleRows = "D13\nD46\n";
const std::string sample = say(sampleRows, "\n0,0\n0,1\nESW\n");

Error readError(std::string_view text) {
  return errorOf([&] { readHex(text, "m.txt"); });
}

std::string onlyFault(std::string_view text, HexRule rule) {
  const HexReport report = checkHex(text, "m.txt");
  REQUIRE(report.faults.size() == 1);
  CHECK(report.faults[0].rule == rule);
  return report.faults[0].message;
}

bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

} // namespace

TEST_CASE("Hex digits are closed walls: north 1, east 2, south 4 and west 8", "[amazeing]") {
  const Level level = readHex(sample);
  CHECK(level.cells == gridOf({"#######", "#.....#", "###.#.#", "#.....#", "#######"}).cells);
  CHECK(level.start == Point{1, 1});
  CHECK(level.exit == Point{1, 3});
  CHECK(writeHex(level) == sample);
}

TEST_CASE("A hex file reads the same however it is saved", "[amazeing]") {
  for (const char* text : {"d13\nd46\n\n0, 0\n0, 1",
                           "\xEF\xBB\xBF"
                           "D13 \r\nD46\r\n\r\n0,0\r\n0,1\r\nesw\r\n\r\n",
                           "\n\nD13\nD46\n(0,0)\n(0,1)\n\nESW"}) {
    CAPTURE(text);
    CHECK(looksLikeHex(text));
    CHECK(fingerprint(readHex(text)) == fingerprint(readHex(sample)));
    CHECK(checkHex(text).faults.empty());
  }
  CHECK(looksLikeHex(sampleRows));
  CHECK(!readHex(sampleRows).start);
}

TEST_CASE("Other formats do not look like hex", "[amazeing]") {
  for (const char* text :
       {"", "111\n101\n111\n", "1111\n1SE1\n1111", "###\n#.#", "1,1\n1,0", "{}"}) {
    CHECK(!looksLikeHex(text));
  }
}

TEST_CASE("Generated mazes survive the hex format and pass its check", "[amazeing]") {
  for (int seed = 0; seed < 120; ++seed) {
    const Level level = generate(MazeOptions{.seed = seed,
                                             .columns = 9 + seed % 10,
                                             .rows = 7 + seed % 3,
                                             .algorithm = everyMazeAlgorithm[seed % 6],
                                             .braid = seed % 5 / 4.0,
                                             .openings = seed % 7 == 0,
                                             .logo = seed % 2 == 0 ? "42" : ""});
    const std::string text = writeHex(level);
    const HexReport report = checkHex(text);
    CAPTURE(text);
    REQUIRE(fingerprint(readHex(text)) == fingerprint(level));
    REQUIRE(report.faults.size() == (seed % 7 == 0 ? 1 : 0));
    REQUIRE(report.loops == surveyMaze(level).loops());
    REQUIRE(2 * *report.statedLength == level.stats["solutionLength"].integer());
  }
}

TEST_CASE("Text that is not a hex maze is refused at its line", "[amazeing]") {
  CHECK(readError("D13\nD4\n").message == "m.txt:2: this row has 2 digits, but the first has 3.");
  CHECK(readError("D13\nDé6\n").message == "m.txt:2: \"é\" in column 2 is not a hex digit.");
  CHECK(readError("D13\nD56\n").line == 1);
  CHECK(readError(say(sampleRows, "\n0,0\n")).line == 4);
  CHECK(readError(say(sampleRows, "\n0,0\n3,1")).line == 5);
  CHECK(readError(say(sampleRows, "\n0,0\nx,y")).line == 5);
  CHECK(readError(sample + "more").line == 7);
  CHECK(readError("").code == ErrorCode::InvalidInput);
  CHECK(readError(std::string(3'000'000, 'F')).code == ErrorCode::Limit);
}

TEST_CASE("Each fault of a hex maze is told with its place", "[amazeing]") {
  CHECK(onlyFault("D13\nD47\n\n0,0\n0,1", HexRule::Walls) ==
        "m.txt:1: walls disagree: (2,0) is open to the south, but (2,1) is closed to the north.");
  CHECK(onlyFault("513\nD46\n\n0,0\n0,1", HexRule::Border) ==
        "m.txt:1: the outer wall is open to the west of (0,0).");
  CHECK(onlyFault("D57\nD57\n\n0,0\n2,0", HexRule::Connected) ==
        "m.txt:2: cell (0,1) is cut off from the entry. 3 cells are cut off in all.");
  CHECK(onlyFault("913\n802\nC46\n\n0,0\n1,1", HexRule::OpenBlock) ==
        "m.txt:1: the 3x3 block from (0,0) to (2,2) is wholly open.");
  CHECK(holds(onlyFault("FD7\n\n0,0\n1,0", HexRule::Ends), "closed cell"));
  CHECK(holds(onlyFault(sampleRows, HexRule::Ends), "no entry"));

  const std::string ends = say(sampleRows, "\n0,0\n0,1\n");
  CHECK(holds(onlyFault(ends + "S", HexRule::Path), "step 1 goes south from (0,0) through"));
  CHECK(holds(onlyFault(ends + "ES", HexRule::Path), "ends at (1,1)"));
  CHECK(holds(onlyFault(ends + "EXW", HexRule::Path), "letter 2"));
  CHECK(holds(onlyFault(ends + "EESWW", HexRule::Shortest), "5 steps, and the shortest has 3"));
}

TEST_CASE("Only a level that is laid out as a maze can be written as hex", "[amazeing]") {
  Level level = readHex(sample);
  SECTION("an open post") { level[{4, 2}] = Floor; }
  SECTION("a blocked cell with open sides") { level[{5, 1}] = Wall; }
  SECTION("an exit between cells") { level.exit = {2, 1}; }
  SECTION("no start") { level.start.reset(); }
  SECTION("an even side") { level = Level(filledGrid(4, 3, Wall)); }
  CHECK(errorOf([&] { writeHex(level); }).code == ErrorCode::InvalidInput);
}
