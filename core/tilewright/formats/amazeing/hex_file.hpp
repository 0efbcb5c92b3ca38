#pragma once

#include "tilewright/generators/maze/lattice.hpp"

#include <optional>

namespace tilewright::amazeing {

inline constexpr std::size_t maxHexBytes = std::size_t{16} << 20U;

/// By side.
inline constexpr std::string_view pathLetters = "NESW";

/// A hex file as it is written, faults and all. Points are in maze cells, and lines count from 1.
struct HexFile {
  maze::Lattice lattice; ///< Each cell's own word on its walls.
  std::vector<int> rowLines{};

  struct End {
    Point cell;
    int line;
  };
  std::optional<End> entry{};
  std::optional<End> exit{};
  std::string_view path{};
  int pathLine = 0; ///< 0 if no path is stated.

  bool contains(Point cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < lattice.columns && cell.y < lattice.rows;
  }
  bool isOpen(Point cell, Side side) const {
    return (lattice.cells[lattice.indexOf(cell)] & maze::only(side)) != 0;
  }
  /// Whether this side is open while the neighbour's is closed.
  bool isOpenOnOneSide(Point cell, Side side) const;
  std::string describeDisagreement(Point cell, Side side) const;
};

/// Borrows `text`. Throws for bad syntax, an entry or exit out of bounds, or a size past the limit.
HexFile parseHexFile(std::string_view text, std::string_view fileName);

} // namespace tilewright::amazeing
