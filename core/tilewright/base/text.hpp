#pragma once

// Takes UTF-8 text apart. A blank is a space, a tab or a line break.

#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

constexpr bool isContinuationByte(char byte) { return (byte & 0xC0) == 0x80; }

bool isAscii(std::string_view text);

/// Whether it is all printable ASCII, with no double quote or backslash.
bool needsNoEscapes(std::string_view text);

std::size_t countOf(std::string_view text, char byte);

std::string_view withoutByteOrderMark(std::string_view text);

/// Up to the first line break.
std::string_view firstLine(std::string_view text);

/// Splits at LF, CRLF or CR, after any byte-order mark. A final line break adds no line.
std::vector<std::string_view> splitLines(std::string_view text);

/// Removes and returns the first glyph of a text that is not empty. A glyph is what fills one cell:
/// an accent stays with its letter.
std::string_view takeGlyph(std::string_view& text);

std::vector<std::string_view> splitGlyphs(std::string_view text);
std::size_t countGlyphs(std::string_view text);

/// A lower bound on the glyphs that are not blank, many times quicker than counting them.
std::size_t leastFilledGlyphs(std::string_view text);

/// Without blanks at the start, at the end, or at both.
std::string_view trimStart(std::string_view text);
std::string_view trimEnd(std::string_view text);
std::string_view trim(std::string_view text);

/// Lowers ASCII letters only.
std::string lowerCase(std::string_view text);

} // namespace tilewright
