#include "tilewright/base/text.hpp"

#include "tilewright/base/bytes.hpp"

namespace tilewright {
namespace {

// A text may be 128 MiB, so these tests take either one byte or a vector of them.
constexpr auto isLineBreak = [](auto byte) { return (byte == '\n') | (byte == '\r'); };
constexpr auto isFilled = [](auto byte) {
  return (byte != ' ') & (byte != '\t') & (byte != '\n') & (byte != '\r');
};

/// The index of the first byte that passes, or else the size.
template <class Test> std::size_t findByte(std::string_view text, Test passes) {
  std::size_t at = 0;
  while (at + byteLaneCount <= text.size() && !anyLane(passes(loadBytes<ByteLanes>(&text[at])))) {
    at += byteLaneCount;
  }
  while (at < text.size() && !passes(static_cast<std::uint8_t>(text[at]))) ++at;
  return at;
}

template <class Test> std::size_t countBytes(std::string_view text, Test passes) {
  std::size_t count = 0;
  std::size_t at = 0;
  for (; at + byteLaneCount <= text.size(); at += byteLaneCount) {
    const auto words = std::bit_cast<WordPair>(passes(loadBytes<ByteLanes>(&text[at])));
    count += std::popcount((words[0] & eachByte) | (words[1] & 2 * eachByte));
  }
  for (; at < text.size(); ++at) count += passes(static_cast<std::uint8_t>(text[at])) ? 1 : 0;
  return count;
}

/// Whether `rest` opens with a combining accent (U+0300 to U+036F) or a variation selector (U+FE00
/// to U+FE0F).
bool modifiesPrevious(std::string_view rest) {
  const auto byte = [rest](std::size_t at) { return at < rest.size() ? rest[at] & 0xFF : 0; };
  const int firstTwo = byte(0) << 8 | byte(1);
  return (firstTwo >= 0xCC80 && firstTwo <= 0xCDAF) || (firstTwo == 0xEFB8 && byte(2) >> 4 == 8);
}

} // namespace

bool isAscii(std::string_view text) {
  return findByte(text, [](auto byte) { return byte > 0x7F; }) == text.size();
}

bool needsNoEscapes(std::string_view text) {
  const auto needsOne = [](auto byte) {
    return (byte < ' ') | (byte > '~') | (byte == '"') | (byte == '\\');
  };
  return findByte(text, needsOne) == text.size();
}

std::size_t countOf(std::string_view text, char byte) {
  return countBytes(text, [byte](auto each) { return each == static_cast<std::uint8_t>(byte); });
}

std::string_view withoutByteOrderMark(std::string_view text) {
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  return text.substr(text.starts_with(mark) ? mark.size() : 0);
}

std::string_view firstLine(std::string_view text) {
  return text.substr(0, findByte(text, isLineBreak));
}

std::vector<std::string_view> splitLines(std::string_view text) {
  text = withoutByteOrderMark(text);
  std::vector<std::string_view> lines;
  lines.reserve(countOf(text, '\n') + 1);
  while (!text.empty()) {
    lines.push_back(firstLine(text));
    text.remove_prefix(lines.back().size());
    if (text.starts_with('\r')) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  return lines;
}

std::string_view takeGlyph(std::string_view& text) {
  const std::string_view whole = text;
  do {
    text.remove_prefix(1);
  } while (!text.empty() && (text[0] & 0x80) != 0 &&
           (isContinuationByte(text[0]) || modifiesPrevious(text)));
  return whole.substr(0, whole.size() - text.size());
}

std::vector<std::string_view> splitGlyphs(std::string_view text) {
  std::vector<std::string_view> glyphs;
  while (!text.empty()) glyphs.push_back(takeGlyph(text));
  return glyphs;
}

std::size_t countGlyphs(std::string_view text) {
  if (isAscii(text)) return text.size();
  std::size_t count = 0;
  for (; !text.empty(); ++count) takeGlyph(text);
  return count;
}

std::size_t leastFilledGlyphs(std::string_view text) {
  // The last three are how the characters of `modifiesPrevious` begin.
  return countBytes(text, [](auto byte) {
    return (byte > ' ') & ((byte & 0xC0) != 0x80) & (byte != 0xCC) & (byte != 0xCD) &
           (byte != 0xEF);
  });
}

std::string_view trimStart(std::string_view text) { return text.substr(findByte(text, isFilled)); }

std::string_view trimEnd(std::string_view text) {
  while (!text.empty() && !isFilled(text.back())) text.remove_suffix(1);
  return text;
}

std::string_view trim(std::string_view text) { return trimEnd(trimStart(text)); }

std::string lowerCase(std::string_view text) {
  std::string out(text);
  for (char& letter : out) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return out;
}

} // namespace tilewright
