#include "tilewright/base/say.hpp"

#include "tilewright/base/bytes.hpp"
#include "tilewright/base/json.hpp"
#include "tilewright/base/text.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tilewright {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), std::size_t{0});
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string numberText(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::isinf(number)) return number > 0 ? "Infinity" : "-Infinity";
  return writeJson(number);
}

std::string pointText(Point at) { return say('(', at.x, ',', at.y, ')'); }

} // namespace

std::string detail::joinPieces(const PieceKind* kinds, const Piece* pieces) noexcept {
  std::string out;
  for (; *kinds != PieceKind::End; ++kinds, ++pieces) {
    switch (*kinds) {
    case PieceKind::Letters: out += static_cast<const char*>(pieces->address); break;
    case PieceKind::String: out += *static_cast<const std::string*>(pieces->address); break;
    case PieceKind::View: out += loadBytes<std::string_view>(pieces->address); break;
    case PieceKind::Letter: out += static_cast<char>(pieces->whole); break;
    case PieceKind::Int: out += std::to_string(std::int64_t{pieces->whole}); break;
    case PieceKind::Unsigned:
      out += std::to_string(std::int64_t{static_cast<std::uint32_t>(pieces->whole)});
      break;
    case PieceKind::Wide: out += std::to_string(loadBytes<std::int64_t>(pieces->address)); break;
    case PieceKind::Number: out += numberText(loadBytes<double>(pieces->address)); break;
    default: out += pointText(loadBytes<Point>(pieces->address));
    }
  }
  return out;
}

std::string listAlternatives(std::span<const std::string_view> names) noexcept {
  std::string out;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) out += i + 1 == names.size() ? " or " : ", ";
    out += names[i];
  }
  return out;
}

std::string quote(std::string_view text) noexcept {
  std::size_t shown = 60;
  if (text.size() <= shown) return writeJson(text);
  while (shown > 0 && isContinuationByte(text[shown])) --shown;
  return writeJson(say(text.substr(0, shown), "..."));
}

std::string_view nearestName(std::string_view typed, std::span<const std::string_view> names) {
  constexpr std::size_t longestName = 100;
  if (typed.size() > longestName) return {};
  const std::string lowered = lowerCase(typed);
  std::string_view nearest;
  std::size_t least = typed.size() < 5 ? 2 : 3;
  for (const std::string_view name : names) {
    const std::size_t distance = editDistance(lowered, lowerCase(name));
    if (distance < least) {
      least = distance;
      nearest = name;
    }
  }
  return nearest;
}

} // namespace tilewright
