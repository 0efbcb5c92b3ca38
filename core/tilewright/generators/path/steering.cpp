// Left to their weights, tiles wander little, spend a fixed length early and leave the required
// tile to the last moment. Three tilts mend that. The way is cut into legs, each aiming at a random
// row on the other side of the map from the last. Spare length is to be spent in step with the
// columns crossed. And the required tile falls due at a random column.

#include "tilewright/generators/path/steering.hpp"

#include <algorithm>

namespace tilewright::path {
namespace {

constexpr int shortestLeg = 10;
/// How much likelier a tile is for each row that it gains on the target, and for each that is left.
constexpr double pullARow = 0.2;
/// The pull grows no further from this far off, so that weights still tell on a tall map.
constexpr int fullPullRows = 10;
/// The columns that a pulled route needs for each row that it has to gain.
constexpr int columnsARow = 2;
/// The steps ahead of or behind the pace at which a tile becomes a quarter as likely.
constexpr double paceTolerance = 4;
constexpr double dueTileBoost = 100;
constexpr double crossingBoost = 30;

} // namespace

Steering::Steering(const Course& course, const LengthTable* table, const Style& style, int startRow,
                   Rng& rng)
    : course(course), table(table), style(style),
      topRow(startRow - std::min(style.reach, startRow)),
      bottomRow(startRow + std::min(style.reach, course.frame.rows() - 1 - startRow)),
      legColumns(std::max(shortestLeg, std::min(bottomRow - topRow, course.span() * 2 / 3))),
      legBits(rng.next()), firstLegCut(rng.below(legColumns / 2)),
      tileDueColumn(rng.below(course.span() * 3 / 4 + 1)) {
  // A start near one side makes for the other first. Even legs go up.
  const int third = (bottomRow - topRow) / 3;
  if (startRow < topRow + third) legBits |= 1U;
  if (startRow > bottomRow - third) legBits &= ~std::uint64_t{1};
  if (course.boundsLength()) shortestSlack = table->leastSlack(course.startOn(startRow));
}

int Steering::targetRow(const Joint& joint) const {
  if (course.goal) {
    const int goalRow = course.frame.rowOf(*course.goal);
    const int columnsLeft = course.span() - joint.column;
    if (columnsLeft <= columnsARow * std::abs(goalRow - joint.row)) return goalRow;
  }
  // A leg's row comes from its number alone, so taking tiles back needs no undoing here.
  const std::uint64_t leg = legBits + (joint.column + firstLegCut) / legColumns;
  const int fromSide = Rng(leg).below((bottomRow - topRow) / 4 + 1);
  return leg % 2 == 0 ? topRow + fromSide : bottomRow - fromSide;
}

double Steering::pace(const Joint& joint) const {
  const int shortest = course.span() + shortestSlack;
  const double spent = joint.slack + table->leastSlack(joint) - shortestSlack;
  const double progress = static_cast<double>(joint.column) / course.span();
  const double behind = (course.minLength - shortest) * progress - spent;
  const double ahead = spent - (course.maxLength - shortest) * progress;
  const double miss = std::max({0.0, behind, ahead}) / paceTolerance;
  const double damping = 1 + miss * miss;
  return 1 / (damping * damping);
}

bool Steering::crossesRoute(const Joint& from, const Move& move) const {
  const Point joint = course.pointOf(from);
  return std::ranges::any_of(move.cells, [&](const MoveCell& cell) {
    return !course.terrain->allows(joint + cell.offset, RouteEnd);
  });
}

double Steering::favour(const Joint& from, const Move& move, int targetRow) const {
  const Joint to = from.after(move);
  const int distance = std::abs(from.row - targetRow);
  const int gain = distance - std::abs(to.row - targetRow);
  const double pull = 1 + pullARow * std::abs(gain) * std::min(distance, fullPullRows);
  double tilt = gain >= 0 ? pull : 1 / pull;
  if (course.boundsLength()) tilt *= pace(to);
  if (from.needsTile && move.isRequired && from.column >= tileDueColumn) tilt *= dueTileBoost;
  if (style.calm > 0) tilt /= 1 + style.calm * move.slack * move.slack;
  if (style.seeksCrossings && gain > 0 && crossesRoute(from, move)) tilt *= crossingBoost;
  return move.weight * tilt;
}

double bendBalance(const Frame& frame, std::span<const Point> points) {
  const std::size_t steps = points.size() - 1;
  const int columns = frame.columnOf(points.back()) + 1;
  std::array<int, 3> bySteps{};
  std::array<int, 3> byColumns{};
  int bends = 0;
  for (std::size_t i = 1; i < steps; ++i) {
    if (!bendsAt(points, i)) continue;
    ++bends;
    ++bySteps[i * 3 / steps];
    ++byColumns[frame.columnOf(points[i]) * 3 / columns];
  }
  if (bends == 0) return 1.0 / 3;
  return std::min(std::ranges::min(bySteps), std::ranges::min(byColumns)) /
         static_cast<double>(bends);
}

} // namespace tilewright::path
