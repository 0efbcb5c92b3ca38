#include "tape_writer.hpp"

#include "tilewright/base/bytes.hpp"

#include <algorithm>
#include <bit>
#include <limits>

namespace tilewright::wasm {

void TapeWriter::restart() {
  constexpr std::size_t mostWordsKept = 1 << 18;
  if (tape.size() > mostWordsKept) tape = Ints();
  used = 0;
}

void TapeWriter::abandon() {
  copyOut(TagAbsent, nullptr, 0);
  names.fill({});
  restart();
}

void TapeWriter::grow(std::size_t count) {
  tape.resize(std::max(used + count, 2 * tape.size() + 1024));
}

void TapeWriter::number(double value) {
  if (std::abs(value) <= std::numeric_limits<std::int32_t>::max()) {
    const auto whole = static_cast<std::int32_t>(value);
    if (std::bit_cast<std::uint64_t>(double(whole)) == std::bit_cast<std::uint64_t>(value)) {
      return put(TagInt, whole);
    }
  }
  const auto bits = std::bit_cast<std::uint64_t>(value);
  put(TagDouble, bits, bits >> 32U);
}

void TapeWriter::text(std::string_view value) {
  if (value.empty() || value.size() > longestName) return attach(TagText, std::span(value));
  const Name name = nameFor(value);
  const auto [first, middle, last] = name.letters;
  if (((first | middle | last) & 0x80 * eachByte) != 0) return attach(TagText, std::span(value));

  const std::size_t slot =
      ((first + 31 * last + name.length) * 0x9E3779B97F4A7C15U >> 40U) % names.size();
  Name& kept = names[slot];
  if (kept.length == name.length && kept.letters[0] == first && kept.letters[1] == middle &&
      kept.letters[2] == last) {
    return put(TagName, slot);
  }
  kept = name;
  put(TagAscii, slot, value.size());
  std::ranges::copy(value, extend(value.size()));
}

/// Overlapping loads cover every letter with no loop, and with the length they identify the text.
TapeWriter::Name TapeWriter::nameFor(std::string_view text) {
  const auto load = [text](auto word, std::size_t at) -> std::uint64_t {
    return loadBytes<decltype(word)>(text.data() + at);
  };
  const std::size_t size = text.size();
  const auto piecesOf = [&](auto word) -> Name {
    const std::size_t lastAt = size - sizeof word;
    return {size, {load(word, 0), load(word, lastAt / 2), load(word, lastAt)}};
  };
  if (size >= 8) return piecesOf(std::uint64_t{});
  return size >= 4 ? piecesOf(std::uint32_t{}) : piecesOf(std::uint8_t{});
}

void TapeWriter::points(std::span<const Point> values) {
  put(TagPoints, values.size());
  std::int32_t* out = extend(2 * values.size());
  for (const Point value : values) {
    *out++ = value.x;
    *out++ = value.y;
  }
}

} // namespace tilewright::wasm
