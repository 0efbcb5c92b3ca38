#include "formats/samples.hpp"
#include "support/catch.hpp"
#include "support/oracles.hpp"
#include "tilewright/formats/format.hpp"

using namespace tilewright;
using namespace tilewright::test;

namespace {

constexpr std::string_view plain = "#####\n#S#E#\n#.#.#\n#...#\n#####\n";

std::string retyped(std::string_view text) { return format(parse(text), "text"); }

Error refusal(std::string_view text) {
  return errorOf([&] { parse(text, {}, {.fileName = "my.txt"}); });
}

} // namespace

TEST_CASE("One maze reads the same however it was typed", "[formats]") {
  for (const std::string_view text : {
           "#####\n#S#E#\n# # #\n#   #\n#####",
           "\xEF\xBB\xBF#####\r\n#S#E#  \r\n# # #\t\r\n#   #\r\n#####\r\n\r\n",
           "#####\r#s#e#\r#.#.#\r#...#\r#####\r",
           "\n\n    #####\n    #A#B#\n\n    # # #\n    #   #\n    #####\n  \n",
           "\t#####\n\t#@#>#\n\t#*#*#\n\t#***#\n\t#####\n",
           "#####\n#S#X#\n#-#-#\n#---#\n#####\n",
           "XXXXX\nXSXGX\nX X X\nX   X\nXXXXX\n",
           "*****\n*S*F*\n* * *\n*   *\n*****\n",
           "█████\n█S█E█\n█·█·█\n█···█\n█████\n",
           "⬛⬛⬛⬛⬛\n⬛🟩⬛🟥⬛\n⬛⬜️⬛⬜⬛\n⬛⬜⬜⬜⬛\n⬛⬛⬛⬛⬛\n",
           "11111\n1S1E1\n10101\n10001\n11111\n",
           "# # # # #\n# S # E #\n# . # . #\n# . . . #\n# # # # #\n",
           "1,1,1,1,1\n1,S,1,E,1\n1,0,1,0,1\n1,0,0,0,1\n1,1,1,1,1\n",
           "[\n [1, 1, 1, 1, 1],\n [1,'S',1,'E',1],\n [1,0,1,0,1],\n [1,0,0,0,1],\n [1,1,1,1,1]\n]",
           "1.0;1.0;1.00e+00;1;1\n1;S;1;E;1\n;;;;\n1;0.0;1;0;1\n1;0;0;0;1\n1;1;1;1;1\n",
           "+-+-+\n|S|E|\n+ + +\n|   |\n+-+-+\n",
           "+--+--+\n|S | E|\n+  +  +\n|     |\n+--+--+\n",
           "┌───┬───┐\n│ S │ E │\n│   ╵   │\n│       │\n└───────┘\n",
       }) {
    CAPTURE(text);
    CHECK(retyped(text) == plain);
  }
}

TEST_CASE("Gaps in the outer wall serve as the ends that are not marked", "[formats]") {
  CHECK(retyped("# ###\n#   #\n### #\n") == "#S###\n#...#\n###E#\n");
  // The right-hand gap is a trailing space, which the editor took away.
  CHECK(retyped("#####\n    #\n### #\n#\n#####\n") == "#####\nS...#\n###.#\n#...E\n#####\n");
  CHECK(retyped("#####\n# S #\n### #\n") == "#####\n#.S.#\n###E#\n");
  CHECK(retyped("#E###\n#   #\n### #\n") == "#E###\n#...#\n###S#\n");
  CHECK(!parse("# # #\n#   #\n### #\n").start);
  CHECK(!parse("...\n.#.\n...\n").start);
}

TEST_CASE("A faulty text maze is refused with its file, line and cause", "[formats]") {
  const Error unknown = refusal("\n###\n#é#\n###\n");
  CHECK(unknown.code == ErrorCode::InvalidInput);
  CHECK(mentions(unknown, "my.txt:3: \"é\" at (1,1)"));
  CHECK(mentions(refusal("####\n#SS#\n####\n"), "second start"));
  CHECK(mentions(refusal("####\n#E.#\n#.G#\n"), ":3: \"G\" at (2,2) is a second exit"));
  CHECK(mentions(refusal("####\n#..\n####\n"), ":2: this row has 3 cells"));
  CHECK(mentions(refusal("###\n#\t#\n###\n"), "\"\\t\""));
  CHECK(mentions(refusal("<svg>"), "\"v\" at (2,0) is not part of a maze"));
  CHECK(mentions(refusal(" \n\r\n"), "empty"));
  CHECK(mentions(refusal(std::string_view("#\0#", 3)), "not UTF-8"));
  CHECK(mentions(refusal("1,1\n1,10\n"), ":2: a field must be one character"));
  CHECK(mentions(refusal("1,1,1\n1,,1\n"), ":2: a field is empty"));
}

TEST_CASE("A few long and many short rows are refused before the grid is made", "[formats]") {
  std::string text(5000, '#');
  for (int row = 0; row < 5000; ++row) text += "\n#";
  CHECK(refusal(text).code == ErrorCode::Limit);
}

TEST_CASE("Every generator's text reads back", "[formats]") {
  for (const Level& level : sampleLevels(1)) {
    for (const bool solution : {false, true}) {
      const std::string text = format(level, "text", {.solution = solution});
      CAPTURE(text);
      const Level again = parse(text);
      CHECK(pictureOf(again) == pictureOf(level));
      if (level.routes.size() > 1 && !solution) continue;
      CHECK(again.start == level.start);
      CHECK(again.exit == level.exit);
    }
  }
}

TEST_CASE("A path's art reads back with its route, over bridges too", "[formats]") {
  for (int seed = 0; seed < 200; ++seed) {
    const Level level = generate("path", object({{"seed", seed},
                                                 {"width", 30},
                                                 {"height", 30},
                                                 {"direction", seed % 2 == 0 ? "ltr" : "ttb"}}));
    const std::string text = format(level, "text");
    CAPTURE(text);
    const Level again = parse(text);
    REQUIRE(again.routes.size() == 1);
    REQUIRE(again.routes[0].points == level.routes[0].points);
  }
}

TEST_CASE("Any grid reads back from text and from CSV", "[formats]") {
  Rng rng(Seed("grids"), "test");
  for (int round = 0; round < 2000; ++round) {
    const Level level(speckledGrid(rng, 5));
    for (const std::string_view name : {"text", "csv"}) {
      const std::string text = format(level, name);
      CAPTURE(text);
      REQUIRE(pictureOf(parse(text)) == pictureOf(level));
    }
  }
}

TEST_CASE("Keys and locks keep their pairs in text", "[formats]") {
  Level level(gridOf({"..+.+.."}));
  level.start = {0, 0};
  level.exit = {6, 0};
  level.markers = {{"key", 1, 0, 2}, {"lock", 2, 0, 2}, {"key", 3, 0, 1}, {"lock", 4, 0, 1}};
  CHECK(format(level, "text") == "SbBaA.E\n");
  CHECK(fingerprint(parse("SbBaA.E")) == fingerprint(level));
  level.markers.pop_back();
  CHECK(format(level, "text") == "SbB.+.E\n");
}

TEST_CASE("A path level prints its art only while the art fits its cells", "[formats]") {
  Level level(gridOf({",,,", "...", ",,,"}));
  level.routes = {{.points = {{0, 1}, {1, 1}, {2, 1}}}};
  level.art = {{".^.", "●─●", "..."}};
  CHECK(format(level, "text") == ".^.\n●─●\n...\n");
  level[{0, 0}] = Wall;
  CHECK(format(level, "text") == "#,,\n...\n,,,\n");
}

TEST_CASE("An accent straight after the indent is a glyph of its own", "[formats]") {
  for (const char* text : {"\t\x89", "  \xCC\x81"})
    CHECK(mentions(refusal(text), "at (0,0) is not part of a maze"));
}

TEST_CASE("Moving AI maps are read, and faulty ones name their line", "[formats]") {
  const std::string header = "type octile\nheight 2\nwidth 4\nmap\n";
  CHECK(pictureOf(parse(header + ".GS@\nOTW.\n")) == pictureOf(gridOf({"...#", "###."})));
  CHECK(
      pictureOf(parse("\xEF\xBB\xBF\r\nTYPE Octile\r\nWidth\t2 \r\nHEIGHT 1\r\n\r\nMap\r\n.t ")) ==
      pictureOf(gridOf({".#"})));
  CHECK(mentions(refusal(header + "....\n"), "ends after 1 of its 2 rows"));
  CHECK(mentions(refusal(header + "....\n...\n"), ":6: this row has 3 cells"));
  CHECK(mentions(refusal(header + "....\n..é.\n"), ":6: \"é\" in column 3"));
  CHECK(mentions(refusal(header + "....\n....\n....\n"), ":7: the map has more rows"));
  CHECK(mentions(refusal("type octile\nheight 2.5\n"), ":2: height must be"));
  CHECK(mentions(refusal("type octile\nheight 2\nmap\n"), "width must be given"));
  CHECK(refusal("type octile\nheight 99999999999\nwidth 9\nmap\n").code == ErrorCode::Limit);
}
