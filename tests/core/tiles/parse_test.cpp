#include "samples.hpp"
#include "tilewright/base/rng.hpp"

using namespace tilewright;
using namespace tilewright::test;

namespace {

constexpr std::string_view waveArt = ".......\n..+-+..\n..|.|..\no-+.+-o\n.......\n";

std::string repeated(std::string_view text, int times) {
  std::string out;
  for (int i = 0; i < times; ++i) out += text;
  return out;
}

std::string withLineEnds(const std::string& text, std::string_view end) {
  std::string out;
  for (const std::string_view line : splitLines(text)) out += say(line, end);
  return out;
}

void checkRefused(const std::string& text, int line, std::string_view cause,
                  ErrorCode code = ErrorCode::InvalidInput) {
  const Error error = errorOf([&] { parseTile(text, "a.md"); });
  CAPTURE(error.message, cause);
  CHECK(error.code == code);
  CHECK(error.file == "a.md");
  CHECK(error.line == line);
  CHECK(mentions(error.message, cause));
}

} // namespace

TEST_CASE("A tile reads the same however it was typed or saved", "[tiles]") {
  const std::string text = tileText("plain/small-wave");
  const Tile wave = parseTile(text);
  REQUIRE(wave.path.size() == 11);
  for (const std::string& variant : {
           tileText("as-typed/fenced-art"),
           tileText("as-typed/flow-style"),
           tileText("as-typed/lower-case-types"),
           tileText("as-typed/no-art"),
           tileText("as-typed/size-as-map"),
           tileText("as-typed/windows"),
           withLineEnds(text, "\r"),
           withLineEnds(text, "  \t\n"),
           "\n\n" + text + "\n\n",
           text.substr(0, text.size() - 1),
           waveWith("title:", "\nTitle:"),
           waveWith("y: 3", "Y: '03'"),
           waveWith("y: 3", "y: 3.0"),
           waveWith(waveArt, "\n\n" + std::string(waveArt)),
           waveWith(waveArt, ".\n..+-+\n..| |\no-+ +-o\n"),
           waveWith(waveArt, "    .......\n    ..+-+..\n    ..|.|..\n    o-+.+-o\n"),
           waveWith(waveArt, "~~~text\n\n  +-+\n  | |\no-+ +-o\n\n~~~\n"),
       }) {
    CAPTURE(variant);
    CHECK(parseTile(variant) == wave);
  }
}

TEST_CASE("A tile with no title is named after its file", "[tiles]") {
  CHECK(parseTile(waveWith("title: small-wave\n", ""), "set/côte.md").title == "côte");
}

TEST_CASE("Art is told from the notes round it", "[tiles]") {
  const Tile wave = sampleTile("plain/small-wave");
  const std::string art = "T.....T\n..+-+..\n..|~|..\no-+.+-o\n.......\n";
  const Tile alone = parseTile(waveWith(waveArt, "Une côte.\n\n| a | b |\n"));
  CHECK(alone.art == wave.art);
  CHECK(alone.notes == "Une côte.\n\n| a | b |");
  for (const std::string& body : {art + "A note\n", "A note\n\n" + art, "A note\n" + art}) {
    const Tile tile = parseTile(waveWith(waveArt, body));
    CHECK(tile.art == sampleTile("as-typed/decorated").art);
    CHECK(tile.notes == "A note");
  }
  for (const std::string_view row : {"~~~~~~~", "```....", "FORESTS", "-------"}) {
    CHECK(parseTile(waveWith("---\n.......", say("---\n", row))).art[0] == row);
  }
}

TEST_CASE("A crossing is two straights or CROSS", "[tiles]") {
  Tile loop = sampleTile("plain/loop");
  loop.path[2].type = loop.path[10].type = WaypointType::Cross;
  loop.art.clear();
  const Tile again = parseTile(formatTile(loop));
  CHECK(again.path == loop.path);
  CHECK(again.art == sampleTile("plain/loop").art);
}

TEST_CASE("A broken tile names its file, line and cause", "[tiles]") {
  checkRefused(tileText("broken/gap"), 13, "from (2,3) to (2,1)");
  checkRefused(tileText("broken/wrong-corner"), 12, "(2,3) should be CORNER_NW");
  checkRefused(tileText("broken/unknown-type"), 15, "\"STRAIT_V\" is not a type");
  checkRefused(tileText("broken/exit-inside"), 34, "EXIT must be on x = 7");
  checkRefused(tileText("broken/unclosed"), 1, "closing ---");
  checkRefused(tileText("broken/duplicate-key"), 8, "x is given twice");
  checkRefused(tileText("broken/fraction"), 19, "3.5 is not a whole number");
  checkRefused(tileText("broken/art-disagrees"), 43, "art is empty at (2,2)");
  checkRefused("", 1, "empty");
  checkRefused("---\n---\n", 2, "title, path and size");
  checkRefused(waveWith("---\n", ""), 1, "opening ---");
  checkRefused(waveWith("path:", "paths:"), 3, "Is \"paths\" meant");
  checkRefused(waveWith("path:", "TITLE: b\npath:"), 3, "title is given twice");
  checkRefused(waveWith("small-wave", "a: b"), 2, "not valid YAML");
  checkRefused(waveWith("small-wave", "[a]"), 2, "must be text");
  checkRefused(waveWith("small-wave", "\"a\\e[2J\""), 2, "control character");
  checkRefused(waveWith("small-wave", "caf\xEF\xBF\xBD"), 2, "UTF-8");
  checkRefused(waveWith("x: 7", "x: 010"), 38, "Write 10");
  checkRefused(waveWith("x: 7", "x: 0x7"), 38, "not a whole number");
  checkRefused(waveWith("x: 7", "x:"), 38, "an empty value");
  checkRefused(waveWith("x: 7", "x: 6"), 34, "(6,3) is outside");
  checkRefused(waveWith("x: 0", "x: -1"), 4, "(-1,3) is outside");
  checkRefused(waveWith("    y: 3\n", ""), 4, "has no y");
  checkRefused(waveWith("STRAIGHT_H", "CROSS"), 9, "should be STRAIGHT_H");
  checkRefused(waveWith("size:", "weight: -1\nsize:"), 37, "weight must be 0 or from");
  checkRefused(waveWith("size:", "weight: 0.0001\nsize:"), 37, "weight must be 0 or from");
  checkRefused(waveWith("size:", "weight: 1,5\nsize:"), 37, "weight must be a number");
  checkRefused(waveWith("..|.|..", "..|.|..."), 43, "only 7 wide");
  checkRefused(waveWith("..|.|..", "..|.|\t."), 43, "tab");
  checkRefused(tileText("plain/small-wave") + ".......\n", 46, "only 5 high");
  checkRefused(waveWith("size:", "a: &a [*a]\nsize:"), 37, "alias");
}

TEST_CASE("A tile holds no text that could not be saved as UTF-8", "[tiles]") {
  for (const char* bytes : {"\xFB\xFF", "caf\xE9", "\xED\xA0\x80", "\xC0\xAF", "\xE2\x94"}) {
    checkRefused(waveWith("small-wave", bytes), 2, "not UTF-8");
    checkRefused(waveWith("size:", say("# ", bytes, "\nsize:")), 37, "not UTF-8");
  }
  for (const char* escape : {R"("\_")", R"("\N")", R"("\uFFFD")"}) {
    checkRefused(waveWith("small-wave", escape), 2, "not UTF-8");
    checkRefused(waveWith("y: 3", say("y: 3\n    note: ", escape)), 6, "not UTF-8");
  }
}

TEST_CASE("A slip of the hand is pointed at on its own line", "[tiles]") {
  checkRefused(waveWith("y: 3", "y 3"), 5, "colon is missing after y");
  checkRefused(waveWith("size:", "size"), 37, "colon is missing after size");
  checkRefused(waveWith("y: 3", "y:3"), 5, "space is missing after the colon");
  checkRefused(waveWith("type: ENTRY", "type:ENTRY"), 6, "space is missing after the colon");
  checkRefused(waveWith("- x: 1", "-x: 1"), 7, "space is missing after the dash");
  checkRefused(waveWith("small-wave", "\"small-wave"), 2, "not closed");
  checkRefused(waveWith("  y: 3", "\xC2\xA0 y: 3"), 5, "no-break spaces");
}

TEST_CASE("A tile past a limit is refused as such", "[tiles]") {
  constexpr ErrorCode limit = ErrorCode::Limit;
  checkRefused(waveWith("x: 7", "x: 65"), 38, "64 x 64", limit);
  checkRefused(waveWith("x: 7", "x: 99999999999"), 38, "64", limit);
  checkRefused(waveWith("size:", "a: " + repeated("[", 5000) + repeated("]", 5000) + "\nsize:"), 37,
               "nested", limit);
  checkRefused(waveWith("size:", "a:\n" + repeated("- ", 5000) + "b\nsize:"), 38, "nested", limit);
  checkRefused("---\n%TAG ! " + repeated("a", 999) + "\n--- [!a 1]\n---\n", 3, "tag", limit);
  checkRefused(waveWith("size:", repeated("a: 1\n", 999) + "size:"), 2, "1000 keys", limit);
  std::string bomb = "a0: &a0 lol\n";
  for (int i = 1; i < 20; ++i) {
    bomb += say('a', i, ": &a", i, " [", repeated(say("*a", i - 1, ','), 9), "]\n");
  }
  for (const std::string& key : {repeated("k", 1001), "? a: " + repeated("k", 1100) + '\n',
                                 "? [" + repeated("k,", 600) + "]\n"}) {
    checkRefused(waveWith("size:", key + ": 1\nsize:"), 37, "1000 bytes", limit);
  }
  checkRefused(waveWith("size:", bomb + "size:"), 42, "aliases", limit);

  std::string largest = tileText("plain/small-wave") + "\n";
  largest.resize(maxTileBytes, 'n');
  CHECK(formatTile(parseTile(largest.substr(0, maxTileBytes - 1))).size() == maxTileBytes);
  CHECK(parseTile(largest).notes.has_value());
  checkRefused(largest + "n", 0, "256 KiB", limit);
}

TEST_CASE("A README is not a tile, but a tile that lost its first line is", "[tiles]") {
  CHECK(!isTileFile(""));
  CHECK(!isTileFile("# Tiles\n\n---\n\n```yaml\npath:\n```\n"));
  CHECK(isTileFile(tileText("as-typed/windows")));
  CHECK(isTileFile(waveWith("---\n", "")));
  CHECK(isTileFile(std::string("\xFF\xFE-\0-\0-\0\n\0", 10)));
}

TEST_CASE("Any damage to a file gives an error or a tile that survives saving", "[tiles]") {
  constexpr std::array<std::string_view, 16> pieces{
      "\n", " ", "#", ":", "- ", "[", "{", "\"", "'", "&a ", "*a", "k: v", "|", "?", ",", "!t "};
  const std::string sound = tileText("as-typed/notes-and-extra-keys");
  Rng rng(1);
  int survivors = 0;
  for (int trial = 0; trial < 1500; ++trial) {
    std::string text = sound;
    for (int edits = rng.between(1, 2); edits > 0; --edits) {
      const auto at = static_cast<std::size_t>(rng.below(static_cast<int>(text.size())));
      text.insert(at, pieces[static_cast<std::size_t>(rng.below(pieces.size()))]);
    }
    Tile tile;
    try {
      tile = parseTile(text);
    } catch (const Error&) {
      continue;
    }
    ++survivors;
    CAPTURE(text);
    const Tile again = parseTile(formatTile(tile));
    REQUIRE(formatTile(again) == formatTile(parseTile(formatTile(again))));
    REQUIRE(pointsOf(again) == pointsOf(tile));
    REQUIRE(again.notes == tile.notes);
  }
  CHECK(survivors > 100);
}
