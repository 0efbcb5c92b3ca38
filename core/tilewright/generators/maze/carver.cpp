#include "tilewright/generators/maze/carver.hpp"

#include "tilewright/base/say.hpp"

namespace tilewright::maze {

std::vector<InnerWall> Carver::shuffledWalls() {
  std::vector<InnerWall> walls;
  walls.reserve(2 * lattice.cells.size());
  for (InnerWall wall{0}; wall.cell() < lattice.size(); ++wall.code) {
    const std::uint8_t sides = lattice.cells[wall.cell()];
    if (sides == 0 || (sides & only(wall.side())) != 0) continue;
    if (lattice.cells[lattice.beside(wall.cell(), wall.side())] != 0) walls.push_back(wall);
  }
  rng.shuffle(walls);
  return walls;
}

void Carver::tell(std::string_view caption, int at, int other, std::span<const int> stack) const {
  constexpr std::size_t mostShown = 6;
  TraceStep step{.at = placeOf(at)};
  for (const char letter : caption) {
    if (letter == '@' || letter == '%') {
      step.caption += say(placeOf(letter == '@' ? at : other));
    } else {
      step.caption += letter;
    }
  }
  if (!stack.empty()) step.next.emplace();
  for (std::size_t shown = 1; shown <= stack.size() && shown <= mostShown; ++shown) {
    step.next->push_back(placeOf(stack[stack.size() - shown]));
  }
  recorder->step(std::move(step));
}

void Carver::showCell(int index, Mark mark) const { recorder->mark(placeOf(index), mark); }

void Carver::showWall(int index, Side side, Mark mark) const {
  const Point at = placeOf(index) + sideSteps[side];
  recorder->set(at, (lattice.cells[index] & only(side)) != 0 ? Floor : Wall);
  recorder->mark(at, mark);
}

void Carver::showCarved(int index, Mark mark) const {
  recorder->set(placeOf(index), Floor);
  showCell(index, mark);
  for (Side side = north; side <= west; ++side) {
    if ((lattice.cells[index] & only(side)) != 0) showWall(index, side, mark);
  }
}

void Carver::tellCarve(int from, Side side, std::span<const int> stack) const {
  const int to = lattice.beside(from, side);
  tell(say("Carve ", sideNames[side], " from % to @."), to, from, stack);
  showCarved(to, Mark::Visited);
}

} // namespace tilewright::maze
