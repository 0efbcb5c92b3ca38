#include "tilewright/generators/maze/loops.hpp"

#include <bit>
#include <cmath>

namespace tilewright::maze {
namespace {

bool isDeadEnd(const Lattice& lattice, int index) {
  return std::has_single_bit(lattice.cells[index]);
}

/// The centre of a wholly open 3x3 block that holds this cell, or -1.
int openBlockAround(const Lattice& lattice, int index) {
  for (int row = index - lattice.stride; row <= index + lattice.stride; row += lattice.stride) {
    for (int centre = row - 1; centre <= row + 1; ++centre) {
      if (lattice.isOpenBlock(centre)) return centre;
    }
  }
  return -1;
}

/// The sides whose opening would leave a lone post, with a way all round it.
Sides sidesRoundAPost(const Lattice& lattice, int deadEnd) {
  const Side back = std::countr_zero(lattice.cells[deadEnd]);
  const int behind = lattice.beside(deadEnd, back);
  Sides sides = 0;
  for (const Side side : {(back + 1) % 4, (back + 3) % 4}) {
    const bool isOpenBehind = (lattice.cells[behind] & only(side)) != 0;
    if (isOpenBehind && (lattice.cells[lattice.beside(deadEnd, side)] & only(back)) != 0) {
      sides |= only(side);
    }
  }
  return sides;
}

/// The best walls to open at a dead end. One that leads to another dead end removes two at once.
Sides waysOut(const Lattice& lattice, int deadEnd, bool wantsTwo) {
  Sides toDeadEnds = 0;
  for (Side side = north; side <= west; ++side) {
    if (isDeadEnd(lattice, lattice.beside(deadEnd, side))) toDeadEnds |= only(side);
  }
  Sides ways = lattice.carvedSides(deadEnd) & ~Sides{lattice.cells[deadEnd]};
  const Sides forCount = wantsTwo ? toDeadEnds : ~toDeadEnds;
  if (!wantsTwo && (ways & forCount) != 0) ways &= forCount;
  for (const Sides preferred : {~sidesRoundAPost(lattice, deadEnd), forCount}) {
    if ((ways & preferred) != 0) ways &= preferred;
  }
  return ways;
}

/// The ring of the block keeps its cells joined, and each keeps two ways or more.
void splitBlock(Carver& carver, int centre) {
  const Side side = pickSide(allSides, carver.rng);
  carver.lattice.close(centre, side);
  if (!carver.isRecording()) return;
  carver.tell("That left a 3x3 room round @, so a wall closes there.", centre);
  carver.showWall(centre, side, Mark::None);
}

} // namespace

void braid(Carver& carver, double share) {
  Lattice& lattice = carver.lattice;
  std::vector<int> deadEnds;
  for (int index = 0; index < lattice.size(); ++index) {
    if (isDeadEnd(lattice, index)) deadEnds.push_back(index);
  }
  carver.rng.shuffle(deadEnds);
  auto toRemove = static_cast<int>(std::round(share * static_cast<double>(deadEnds.size())));
  for (const int at : deadEnds) {
    if (toRemove <= 0) return;
    const Sides ways = isDeadEnd(lattice, at) ? waysOut(lattice, at, toRemove > 1) : 0;
    if (ways == 0) continue;
    const Side side = pickSide(ways, carver.rng);
    toRemove -= isDeadEnd(lattice, lattice.beside(at, side)) ? 2 : 1;
    const int next = lattice.open(at, side);
    if (carver.isRecording()) {
      carver.tell("Open the dead end at @ into %.", at, next);
      carver.showWall(at, side, Mark::None);
    }
    // With two open sides this cell can be the corner of one block at most.
    if (const int centre = openBlockAround(lattice, at); centre >= 0) splitBlock(carver, centre);
  }
}

int addLoops(Carver& carver, int wanted) {
  Lattice& lattice = carver.lattice;
  int loops = takeCensus(lattice).loops();
  if (loops >= wanted) return loops;
  for (const InnerWall wall : carver.shuffledWalls()) {
    const int next = lattice.open(wall.cell(), wall.side());
    if (openBlockAround(lattice, wall.cell()) >= 0) {
      lattice.close(wall.cell(), wall.side());
      continue;
    }
    if (carver.isRecording()) {
      carver.tell("Open the wall between @ and % for another loop.", wall.cell(), next);
      carver.showWall(wall.cell(), wall.side(), Mark::None);
    }
    if (++loops == wanted) break;
  }
  return loops;
}

} // namespace tilewright::maze
