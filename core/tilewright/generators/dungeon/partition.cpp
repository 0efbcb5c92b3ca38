// Binary space partitioning, breadth first. A region is cut across its longer side, near the
// middle. For an exact count each half gets rooms in proportion to its size, and the cut moves to
// a whole number of rooms when a free cut would waste space that is needed.

#include "tilewright/generators/dungeon/partition.hpp"

namespace tilewright::dungeon {
namespace {

class Splitter {
public:
  Splitter(const Plan& plan, int share, Recorder* recorder) : plan(plan), recorder(recorder) {
    regions.reserve(2 * static_cast<std::size_t>(std::max(share, 32)));
    regions.push_back({.box = {{{1, 1 + plan.span(plan.width)}, {1, 1 + plan.span(plan.height)}}},
                       .share = share});
  }

  static int longerAxis(const Box& box) { return box[0].size() >= box[1].size() ? 0 : 1; }

  /// The size of the first half.
  int chooseCut(int size, Rng& rng) const {
    const int margin = std::max(plan.pitch(), size / 3);
    return rng.between(margin, size - margin);
  }

  void split(std::size_t index, int cut, int firstShare) {
    Region first = regions[index];
    const int axis = longerAxis(first.box);
    regions[index].axis = axis;
    regions[index].first = static_cast<int>(regions.size());
    ++first.depth;
    Region second = first;
    first.box[axis].end = second.box[axis].begin = first.box[axis].begin + cut;
    first.share = firstShare;
    second.share -= firstShare;
    regions.push_back(first);
    regions.push_back(second);
    if (isRecording(recorder)) report(first.box, axis);
  }

  Partition regions;

private:
  void report(const Box& first, int axis) {
    const int line = first[axis].end - (plan.spacing() + 1) / 2;
    const Range across = first[1 - axis];
    recorder->step(
        {.caption = say("Split the region at ", axis == 0 ? "x = " : "y = ", line, '.')});
    forEachCell(
        boxAlong(axis, {line, line + 1}, {across.begin - 1, across.end - plan.spacing() + 1}),
        [&](Point at) { recorder->mark(at, Mark::Frontier); });
  }

  const Plan& plan;
  Recorder* recorder;
};

} // namespace

Partition partitionByRolls(const Plan& plan, const DungeonOptions& options, Rng& rng,
                           Recorder* recorder) {
  const int threshold = 105 - 10 * options.difficulty;
  const int farLargerThanRoom = 2 * plan.maxRoom + plan.spacing();
  Splitter splitter(plan, 1, recorder);
  for (std::size_t index = 0; index < splitter.regions.size(); ++index) {
    const Region& region = splitter.regions[index];
    const int size = region.box[Splitter::longerAxis(region.box)].size();
    if (size < 2 * plan.pitch() || region.depth == options.maxDepth) continue;
    // The first two levels always split, so that even a small map is more than a room or two.
    const bool mustSplit = region.depth < 2 || size >= farLargerThanRoom;
    if (mustSplit || rng.between(0, 100) > threshold)
      splitter.split(index, splitter.chooseCut(size, rng), 0);
  }
  return std::move(splitter.regions);
}

Partition partitionInto(const Plan& plan, int count, Rng& rng, Recorder* recorder) {
  const int pitch = plan.pitch();
  Splitter splitter(plan, count, recorder);
  for (std::size_t index = 0; index < splitter.regions.size(); ++index) {
    const Region& region = splitter.regions[index];
    const int share = region.share;
    if (share == 1) continue;
    const int axis = Splitter::longerAxis(region.box);
    const int size = region.box[axis].size();
    const int across = region.box[1 - axis].size() / pitch;
    const auto capacity = [&](int length) { return length / pitch * across; };
    int cut = splitter.chooseCut(size, rng);
    if (capacity(cut) + capacity(size - cut) < share) {
      cut -= cut % pitch;
      cut += rng.between(0, size % pitch);
    }
    const auto fair = static_cast<int>((std::int64_t{share} * cut + size / 2) / size);
    splitter.split(index, cut,
                   std::clamp(fair, std::max(1, share - capacity(size - cut)),
                              std::min(share - 1, capacity(cut))));
  }
  return std::move(splitter.regions);
}

} // namespace tilewright::dungeon
