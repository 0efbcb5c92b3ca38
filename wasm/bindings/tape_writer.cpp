#include "tape_writer.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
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
  if (value.empty() || value.size() > Name().letters.size())
    return attach(TagText, std::span(value));
  std::uint32_t hash = 0;
  unsigned allBits = 0;
  for (const unsigned char letter : value) {
    hash = hash * 31 + letter;
    allBits |= letter;
  }
  if (allBits >= 0x80U) return attach(TagText, std::span(value));

  const std::size_t slot = (hash * 0x9E3779B1U >> 16U) % names.size();
  Name& name = names[slot];
  if (name.length == value.size() && std::equal(value.begin(), value.end(), name.letters.begin(),
                                                [](char a, char b) { return a == b; })) {
    return put(TagName, slot);
  }
  put(TagAscii, slot, value.size());
  std::ranges::copy(value, extend(value.size()));
  std::ranges::copy(value, name.letters.begin());
  name.length = static_cast<std::uint8_t>(value.size());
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
