#pragma once

// The 47-tile "blob" scheme. A cell's mask has a bit for each neighbour of its own kind: N 1, NE 2,
// E 4, SE 8, S 16, SW 32, W 64 and NW 128, a corner counting only when both its sides do.

#include "tilewright/base/options.hpp"
#include "tilewright/formats/cell_set.hpp"

namespace tilewright {

inline constexpr int blobTileCount = 47;

/// Clears each corner's bit unless the bits on both sides of it are set.
constexpr std::uint8_t blobMask(unsigned neighbours) {
  const unsigned sides = neighbours & 0x55U;
  const unsigned betweenSides = (sides << 1U) & ((sides >> 1U) | (sides << 7U));
  return static_cast<std::uint8_t>(sides | (neighbours & betweenSides));
}

/// Every mask that can occur, in rising order.
inline constexpr std::array<std::uint8_t, blobTileCount> blobMasks = [] {
  std::array<std::uint8_t, blobTileCount> masks{};
  std::size_t count = 0;
  for (unsigned mask = 0; mask < 256; ++mask) {
    if (blobMask(mask) == mask) masks[count++] = static_cast<std::uint8_t>(mask);
  }
  return masks;
}();

/// An atlas's index for each of `blobMasks`.
struct AutotileTable {
  Ints indices{};
};

/// Takes a list in the order of `blobMasks`, or an object with each mask as a key.
void read(const Value& value, AutotileTable& out, const Place& place);
void write(Sink& sink, const AutotileTable& table);

struct AutotileOptions {
  CellSet of = CellSet::Wall;
  bool joinEdges = true;
  std::optional<AutotileTable> table{};

  void declare(OptionVisitor& option);
};

/// One entry a cell. A cell of another kind has the mask 0 and the index -1.
struct Autotiles {
  Bytes masks{};
  Ints indices{};

  static void fields(auto& self, auto& field) {
    field("masks", self.masks);
    field("indices", self.indices);
  }
};

/// Linear time.
Autotiles autotile(const Grid& grid, const AutotileOptions& options = {});

} // namespace tilewright
