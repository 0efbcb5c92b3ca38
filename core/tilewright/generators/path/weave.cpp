// List the passes through crossings in travel order. A pass is tied to the other pass of its
// crossing and to its neighbours along the route, and each tie wants one over and one under. So
// colour that graph in two, breadth first, settling both passes of a crossing together.

#include "tilewright/generators/path/weave.hpp"

namespace tilewright::path {
namespace {

struct Pass {
  Point at;
  Strand strand;
  int route;
  int partner = -1;
  bool isSettled = false;
  bool isOver = false;
};

std::vector<Pass> passesOf(const Grid& grid, const std::vector<Route>& routes) {
  // A cell holds minus its number of visits, until its first pass leaves its own index there.
  Ints notes(grid.cells.size());
  for (const Route& route : routes) {
    for (const Point at : route.points) --notes[grid.indexOf(at)];
  }
  std::vector<Pass> passes;
  for (int route = 0; route < std::ssize(routes); ++route) {
    const std::vector<Point>& points = routes[route].points;
    for (std::size_t i = 1; i < points.size(); ++i) {
      int& note = notes[grid.indexOf(points[i])];
      if (note == -1) continue;
      const int index = static_cast<int>(passes.size());
      const Strand strand = points[i].y == points[i - 1].y ? Strand::Horizontal : Strand::Vertical;
      passes.push_back({points[i], strand, route, note});
      if (note >= 0) passes[note].partner = index;
      note = index;
    }
  }
  return passes;
}

void alternateFrom(std::vector<Pass>& passes, int first, bool firstIsOver) {
  Ints queue;
  const auto settle = [&](int index, bool isOver) {
    for (const int each : {index, passes[index].partner}) {
      passes[each].isSettled = true;
      passes[each].isOver = (each == index) == isOver;
      queue.push_back(each);
    }
  };
  settle(first, firstIsOver);
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int index = queue[head];
    for (const int next : {index + 1, index - 1}) {
      if (next < 0 || next >= std::ssize(passes) || passes[next].isSettled) continue;
      if (passes[next].route == passes[index].route) settle(next, !passes[index].isOver);
    }
  }
}

} // namespace

std::vector<Crossing> weave(const Grid& grid, const std::vector<Route>& routes, Strand firstOver) {
  std::vector<Pass> passes = passesOf(grid, routes);
  std::vector<Crossing> crossings;
  for (int index = 0; index < std::ssize(passes); ++index) {
    const Pass& pass = passes[index];
    if (!pass.isSettled) alternateFrom(passes, index, pass.strand == firstOver);
    if (pass.partner < index) continue;
    const Pass& over = pass.isOver ? pass : passes[pass.partner];
    crossings.push_back(
        {pass.at.x, pass.at.y, over.strand, over.route, passes[over.partner].route});
  }
  return crossings;
}

} // namespace tilewright::path
