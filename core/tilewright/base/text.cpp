#include "tilewright/base/text.hpp"

#include "tilewright/base/json.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

namespace tilewright {
namespace {

constexpr std::string_view blanks = " \t\r\n";

bool isContinuationByte(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

/// Combining accents (U+0300 to U+036F) and variation selectors (U+FE00 to U+FE0F).
bool modifiesPrevious(std::string_view rest) {
  const auto within = [rest](std::string_view first, std::string_view last) {
    const auto head = rest.substr(0, first.size());
    return head >= first && head <= last;
  };
  return within("\xCC\x80", "\xCD\xAF") || within("\xEF\xB8\x80", "\xEF\xB8\x8F");
}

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

template <class T> T load(detail::Piece piece) {
  T value;
  std::memcpy(static_cast<void*>(&value), piece.address, sizeof value);
  return value;
}

} // namespace

std::string detail::joinPieces(const PieceKind* kinds, const Piece* pieces) {
  std::string out;
  for (; *kinds != PieceKind::End; ++kinds, ++pieces) {
    switch (*kinds) {
    case PieceKind::Letters: out += static_cast<const char*>(pieces->address); break;
    case PieceKind::String: out += *static_cast<const std::string*>(pieces->address); break;
    case PieceKind::View: out += load<std::string_view>(*pieces); break;
    case PieceKind::Letter: out += static_cast<char>(pieces->whole); break;
    case PieceKind::Int: out += std::to_string(std::int64_t{pieces->whole}); break;
    case PieceKind::Unsigned:
      out += std::to_string(std::int64_t{static_cast<std::uint32_t>(pieces->whole)});
      break;
    case PieceKind::Wide: out += std::to_string(load<std::int64_t>(*pieces)); break;
    case PieceKind::Number: out += numberText(load<double>(*pieces)); break;
    default: out += say('(', load<Point>(*pieces).x, ',', load<Point>(*pieces).y, ')');
    }
  }
  return out;
}

std::string listAlternatives(std::span<const std::string_view> names) {
  std::string out;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) out += i + 1 == names.size() ? " or " : ", ";
    out += names[i];
  }
  return out;
}

std::string quote(std::string_view text) {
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

std::vector<std::string_view> splitLines(std::string_view text) {
  constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
  if (text.starts_with(byteOrderMark)) text.remove_prefix(byteOrderMark.size());
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    std::size_t end = 0;
    while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
    lines.push_back(text.substr(0, end));
    text.remove_prefix(std::min(text.size(), end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
  }
  return lines;
}

std::vector<std::string_view> splitGlyphs(std::string_view text) {
  std::vector<std::string_view> glyphs;
  std::size_t begin = 0;
  for (std::size_t i = 1; i <= text.size(); ++i) {
    const bool plain = i == text.size() || static_cast<unsigned char>(text[i]) < 0x80U;
    if (!plain && (isContinuationByte(text[i]) || modifiesPrevious(text.substr(i)))) continue;
    glyphs.push_back(text.substr(begin, i - begin));
    begin = i;
  }
  return glyphs;
}

std::string_view trimEnd(std::string_view text) {
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view trim(std::string_view text) {
  text = trimEnd(text);
  return text.substr(std::min(text.size(), text.find_first_not_of(blanks)));
}

std::string lowerCase(std::string_view text) {
  std::string out(text);
  for (char& letter : out) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return out;
}

} // namespace tilewright
