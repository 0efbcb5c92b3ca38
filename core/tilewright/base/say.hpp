#pragma once

// The making of messages. They are short, so what makes them is noexcept: each of the hundreds of
// callers would otherwise carry code to clean up after a failed allocation.

#include "tilewright/base/point.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace tilewright {

namespace detail {

// Messages are made in hundreds of places, so each passes just a word a piece and a static list of
// their kinds. That keeps the code at each place, and so the download, small.
enum class PieceKind : char {
  End,
  Letters,
  String,
  View,
  Letter,
  Int,
  Wide,
  Unsigned,
  Number,
  Cell
};

union Piece {
  const void* address;
  int whole;
};

template <class T> constexpr PieceKind kindOfPiece() {
  if constexpr (std::is_convertible_v<const T&, const char*>)
    return PieceKind::Letters;
  else if constexpr (std::is_same_v<T, std::string>)
    return PieceKind::String;
  else if constexpr (std::is_same_v<T, std::string_view>)
    return PieceKind::View;
  else if constexpr (std::is_same_v<T, char>)
    return PieceKind::Letter;
  else if constexpr (std::is_same_v<T, double>)
    return PieceKind::Number;
  else if constexpr (std::is_same_v<T, Point>)
    return PieceKind::Cell;
  else {
    static_assert(std::is_integral_v<T>, "say() takes text, whole numbers, doubles and points.");
    if (sizeof(T) > sizeof(int)) return PieceKind::Wide;
    return std::is_signed_v<T> ? PieceKind::Int : PieceKind::Unsigned;
  }
}

template <class T> [[gnu::always_inline]] inline Piece pieceOf(const T& value) {
  if constexpr (kindOfPiece<T>() == PieceKind::Letters)
    return {.address = static_cast<const char*>(value)};
  else if constexpr (std::is_integral_v<T> && sizeof(T) <= sizeof(int))
    return {.whole = static_cast<int>(value)};
  else
    return {.address = &value};
}

template <PieceKind... kinds> inline constexpr std::array pieceKinds{kinds..., PieceKind::End};

std::string joinPieces(const PieceKind* kinds, const Piece* pieces) noexcept;

} // namespace detail

/// Joins text, numbers and points: `say("Dead end at ", Point{3, 4}, ".")`. No locale is used.
template <class... Pieces> [[gnu::always_inline]] inline std::string say(const Pieces&... pieces) {
  const std::array words{detail::pieceOf(pieces)...};
  return detail::joinPieces(detail::pieceKinds<detail::kindOfPiece<Pieces>()...>.data(),
                            words.data());
}

/// "a, b or c".
std::string listAlternatives(std::span<const std::string_view> names) noexcept;

/// Users' text in double quotes for a message: shortened, with control characters escaped.
std::string quote(std::string_view text) noexcept;

/// The name that `typed` is most likely a slip for; empty when none is close.
std::string_view nearestName(std::string_view typed, std::span<const std::string_view> names);

} // namespace tilewright
