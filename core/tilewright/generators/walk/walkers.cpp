// Walkers take short turns, so that all have had their share when the target stops them. They walk
// on a byte a cell inside a frame of masked cells, so one test covers the bounds and the mask.

#include "tilewright/generators/walk/walkers.hpp"

#include "tilewright/base/planes.hpp"
#include "tilewright/base/say.hpp"
#include "tilewright/generators/walk/headings.hpp"

#include <algorithm>

namespace tilewright::cavern {
namespace {

constexpr int headingCount = 4;

struct Walker {
  int spot;
  unsigned heading;
};

/// Picks set cells evenly, in bounded time however few they are.
class CellPicker {
public:
  explicit CellPicker(const BitRows& cells) : cells(cells), ends(cells.words.size()) {
    int count = 0;
    for (std::size_t i = 0; i < ends.size(); ++i) ends[i] = count += std::popcount(cells.words[i]);
  }

  Point pick(Rng& rng) const {
    const int rank = rng.below(ends.back());
    const auto index = static_cast<int>(std::ranges::upper_bound(ends, rank) - ends.begin());
    Word word = cells.words[index];
    for (int later = ends[index] - 1 - rank; later > 0; --later) word &= word - 1;
    return {index % cells.wordsPerRow * BitRows::wordBits + std::countr_zero(word),
            index / cells.wordsPerRow};
  }

private:
  const BitRows& cells;
  Ints ends; ///< For each word, how many cells are set up to its end.
};

class Field {
public:
  explicit Field(const BitRows& area)
      : width(area.width), height(area.height), stride(width + 1),
        cells(filledBytes(static_cast<std::size_t>(stride) * (height + 2), Wall)),
        moves{-stride, 1, stride, -1} {
    std::fill_n(cells.begin(), stride, Masked);
    std::fill_n(cells.end() - stride, stride, Masked);
    for (int y = 0; y < height; ++y) cells[spotOf({width, y})] = Masked;
    forEachCell(complement(area), [&](Point at) { cells[spotOf(at)] = Masked; });
  }

  int spotOf(Point at) const { return (at.y + 1) * stride + at.x; }
  Point pointAt(int spot) const { return {spot % stride, spot / stride - 1}; }

  void mark(int spot) {
    marked += cells[spot];
    cells[spot] = Floor;
  }

  /// Takes `count` steps, and returns the headings that are left.
  /// Out of line, so that its variables do not compete with its caller's for registers.
  [[gnu::noinline]] Word advance(Walker& walker, Word headings, int count) {
    static_assert(Floor == 0 && Wall == 1, "A cell's value is what marking it adds to the count.");
    // Locals, as a store to a byte could otherwise alias any member.
    std::uint8_t* here = &cells[walker.spot];
    int added = 0;
    walker.heading = (headings >> 2 * (count - 1)) % headingCount;
    const auto step = [&](unsigned heading) {
      std::uint8_t* const next = here + moves[heading % headingCount];
      if (*next != Masked) [[likely]] {
        added += std::exchange(*next, Floor);
        here = next;
      }
    };
    constexpr int unrolled = 8;
    for (; count >= unrolled; count -= unrolled, headings >>= 2 * unrolled) {
#pragma GCC unroll 8
      for (int i = 0; i < unrolled; ++i) step(static_cast<unsigned>(headings) >> 2 * i);
    }
    for (; count > 0; --count, headings >>= 2) step(static_cast<unsigned>(headings));
    walker.spot = static_cast<int>(here - cells.data());
    marked += added;
    return headings;
  }

  /// Closes up the rows, which spoils the field.
  BitRows takeFootprints() {
    for (int y = 0; y < height; ++y) std::copy_n(&cells[spotOf({0, y})], width, &cells[y * width]);
    cells.resize(static_cast<std::size_t>(width) * height);
    return packKind({width, height, std::move(cells)}, Floor);
  }

  int marked = 0;

private:
  int width;
  int height;
  int stride;
  Bytes cells;
  std::array<int, headingCount> moves;
};

void showTurn(Recorder& recorder, int walker, Point at, int marked) {
  recorder.step({.caption = say("Walker ", walker + 1, " sets off from ", at,
                                ". Cells marked: ", marked, '.'),
                 .at = at});
  recorder.set(at, Floor);
}

} // namespace

Footprints wander(const BitRows& area, const Crowd& crowd, const Seed& seed, Recorder* recorder) {
  Field field(area);
  Headings draws(crowd.forwardBias, seed);
  int steps = 0;
  const auto isOver = [&] { return steps == crowd.steps || field.marked >= crowd.targetCells; };

  const CellPicker starts(area);
  Rng rng(seed, "walkers");
  std::vector<Walker> walkers;
  for (int i = 0; i < crowd.walkers && !isOver(); ++i, ++steps) {
    const Point at = starts.pick(rng);
    walkers.push_back({field.spotOf(at), static_cast<unsigned>(rng.below(headingCount))});
    field.mark(walkers.back().spot);
    if (isRecording(recorder)) showTurn(*recorder, i, at, field.marked);
  }

  // One round of turns marks a fifth of the level at most.
  const int usualTurn =
      std::clamp(area.width * area.height / 5 / crowd.walkers, 1, Headings::mostAtOnce);
  while (!isOver()) {
    const int stepsLeft = crowd.steps - steps;
    const int turn =
        stepsLeft >= usualTurn * crowd.walkers ? usualTurn : std::max(stepsLeft / crowd.walkers, 1);
    for (int i = 0; i < crowd.walkers && !isOver(); ++i) {
      Walker& walker = walkers[i];
      Word headings = draws.draw(walker.heading, turn);
      const bool isShown = isRecording(recorder);
      if (isShown) [[unlikely]]
        showTurn(*recorder, i, field.pointAt(walker.spot), field.marked);
      for (int done = 0; done < turn && field.marked < crowd.targetCells;) {
        // A stretch is too short to pass the target, so its steps need not test for that.
        const int stretch = isShown ? 1 : std::min(turn - done, crowd.targetCells - field.marked);
        headings = field.advance(walker, headings, stretch);
        done += stretch;
        steps += stretch;
        if (isShown) [[unlikely]]
          recorder->set(field.pointAt(walker.spot), Floor);
      }
    }
  }
  return {field.takeFootprints(), steps};
}

} // namespace tilewright::cavern
