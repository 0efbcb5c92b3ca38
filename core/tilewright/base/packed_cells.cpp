#include "tilewright/base/packed_cells.hpp"

#include "tilewright/base/grid.hpp"

#include <charconv>

namespace tilewright {

std::string packCells(std::span<const std::uint8_t> cells) {
  // No run's text is longer than the run.
  std::string packed(cells.size(), '\0');
  char* out = packed.data();
  char* const limit = out + packed.size();
  for (std::size_t begin = 0, end = 0; begin < cells.size(); begin = end) {
    while (end < cells.size() && cells[end] == cells[begin]) ++end;
    *out++ = static_cast<char>('a' + cells[begin]);
    if (end - begin > 1) out = std::to_chars(out, limit, end - begin).ptr;
  }
  packed.resize(static_cast<std::size_t>(out - packed.data()));
  return packed;
}

Bytes unpackCells(const Value& packed, const Place& place) {
  constexpr std::string_view allowed = "packed cells such as \"a3b\"";
  if (!packed.isText()) place.refuse(packed, allowed);
  const char* next = packed.text().data();
  const char* const end = next + packed.text().size();
  Bytes cells;
  while (next != end) {
    const int kind = *next++ - 'a';
    if (kind < Floor || kind > Ground) place.refuse(packed, allowed);
    std::uint32_t length = 1;
    const auto [after, problem] = std::from_chars(next, end, length);
    if (problem == std::errc::result_out_of_range || length > maxCells - cells.size()) {
      place.fail(say("is past the limit of ", maxCells, " cells."), ErrorCode::Limit);
    }
    cells.insert(cells.end(), length, static_cast<std::uint8_t>(kind));
    next = after;
  }
  return cells;
}

} // namespace tilewright
