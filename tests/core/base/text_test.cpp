#include "support/catch.hpp"
#include "tilewright/base/mask.hpp"
#include "tilewright/base/rng.hpp"
#include "tilewright/base/text.hpp"

#include <algorithm>
#include <utility>

namespace tilewright::test {
namespace {

using Pieces = std::vector<std::string_view>;

/// Long enough to fill a few vectors, and mostly of one piece, so that scans run on.
Pieces randomPieces(const Pieces& choices, Rng& rng) {
  const auto pick = [&] { return choices[rng.below(static_cast<int>(choices.size()))]; };
  const std::string_view usual = pick();
  Pieces pieces(rng.below(70));
  for (std::string_view& piece : pieces) piece = rng.chance(0.9) ? usual : pick();
  return pieces;
}

std::string joined(const Pieces& pieces) {
  std::string text;
  for (const std::string_view piece : pieces) text += piece;
  return text;
}

} // namespace

TEST_CASE("Scans of many bytes at a time agree with those of one", "[base]") {
  Rng rng(5);
  for (int round = 0; round < 3000; ++round) {
    const std::string text = joined(randomPieces({" ", "\t", "\r", "\n", "#", ",", "é"}, rng));
    CAPTURE(text);
    REQUIRE(isAscii(text) == (text.find("é") == std::string::npos));
    REQUIRE(std::cmp_equal(countOf(text, ','), std::ranges::count(text, ',')));
    REQUIRE(std::string(firstLine(text)) == text.substr(0, text.find_first_of("\r\n")));
    const std::size_t first = std::min(text.size(), text.find_first_not_of(" \t\r\n"));
    REQUIRE(std::string(trimStart(text)) == text.substr(first));
    REQUIRE(std::string(trimEnd(text)) == text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
  }
}

TEST_CASE("Glyphs keep their accents, and the quick count never overstates them", "[base]") {
  Rng rng(6);
  for (int round = 0; round < 1000; ++round) {
    const Pieces glyphs =
        randomPieces({"#", " ", "█", "🧱", "e\xCC\x81", "a\xCD\xAF", "⬛\xEF\xB8\x8F"}, rng);
    const std::string text = joined(glyphs);
    CAPTURE(text);
    REQUIRE((splitGlyphs(text) == glyphs));
    REQUIRE(countGlyphs(text) == glyphs.size());
    REQUIRE(leastFilledGlyphs(text) == glyphs.size() - countOf(text, ' '));
  }
}

TEST_CASE("Lines end in LF, CRLF or CR", "[base]") {
  CHECK((splitLines("\xEF\xBB\xBFx\r\n\ny\r\rz\n") == Pieces{"x", "", "y", "", "z"}));
}

TEST_CASE("A mask that was not saved as UTF-8 is refused, not read as masked cells", "[base]") {
  CHECK(parseMask("·#\r\n0.\r\n") == Mask{{0, 1, 0, 0}, 2});
  CHECK(mentions(errorOf([] { parseMask({".\0.\0", 4}); }), "UTF-8"));
  CHECK(mentions(errorOf([] { parseMask(".\xEF\xBF\xBD"); }), "UTF-8"));
}

} // namespace tilewright::test
