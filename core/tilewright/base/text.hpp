#pragma once

#include "tilewright/base/point.hpp"

#include <concepts>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

/// One piece of a message. It borrows text, so it must not outlive the call that it is passed to.
class Piece {
public:
  Piece(const char* text) : Piece(std::string_view(text)) {}
  Piece(const std::string& text) : Piece(std::string_view(text)) {}
  Piece(std::string_view text) : kind(Kind::Text), words(text) {}
  Piece(char letter) : kind(Kind::Letter), whole(letter) {}
  template <std::integral Whole> Piece(Whole value) : kind(Kind::Whole), whole(value) {}
  Piece(double value) : kind(Kind::Number), number(value) {}
  Piece(Point value) : kind(Kind::Cell), point(value) {}

  void appendTo(std::string& out) const;

private:
  enum class Kind { Text, Letter, Whole, Number, Cell };
  Kind kind;
  union {
    std::string_view words;
    long long whole;
    double number;
    Point point;
  };
};

std::string joinPieces(std::initializer_list<Piece> pieces);

/// Joins text, numbers and points: `say("Dead end at ", Point{3, 4}, ".")`. No locale is used.
template <class... Pieces> std::string say(const Pieces&... pieces) {
  return joinPieces({Piece(pieces)...});
}

/// "a, b or c".
std::string listAlternatives(std::span<const std::string_view> names);

/// Users' text in double quotes for a message: shortened, with control characters escaped.
std::string quote(std::string_view text);

/// The name that `typed` is most likely a slip for; empty when none is close.
std::string_view nearestName(std::string_view typed, std::span<const std::string_view> names);

/// Splits at LF, CRLF or CR, after any byte-order mark. A final line break adds no line.
std::vector<std::string_view> splitLines(std::string_view text);

/// Splits UTF-8 into the characters that fill one cell each: accents stay with their letter.
std::vector<std::string_view> splitGlyphs(std::string_view text);

/// Without spaces, tabs and line breaks at the end, or at both ends.
std::string_view trimEnd(std::string_view text);
std::string_view trim(std::string_view text);

/// Lowers ASCII letters only.
std::string lowerCase(std::string_view text);

} // namespace tilewright
