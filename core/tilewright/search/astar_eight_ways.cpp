// A* in eight directions without costs, with two savings.
//
// Many ways are equally short, so only those that take their diagonals first are followed (the
// canonical ordering of jump point search). Most cells then lead on to just one neighbour.
//
// A step adds one of only six amounts to the estimate of the whole way. Cells are explored in order
// of estimate, so a plain queue for each amount stays sorted, and the best cell heads one of them.

#include "tilewright/search/methods.hpp"

#include <bit>
#include <cstring>
#include <limits>

namespace tilewright::search {
namespace {

/// The neighbours in the order in which `Surroundings` reads them. A set of them is a byte.
constexpr std::array<Point, 8> around{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, 0}}};
constexpr int fromNowhere = 8;

constexpr unsigned bitOf(Point step) {
  return 1U << (std::ranges::find(around, step) - around.begin());
}

constexpr auto moveOf = [] {
  std::array<std::uint8_t, 9> moves{};
  for (int i = 0; i < 8; ++i)
    moves[i] = std::ranges::find(moveSteps, around[i]) - moveSteps.begin();
  return moves;
}();

struct Surroundings {
  Surroundings(const std::uint8_t* centre, int stride) {
    const auto three = [](const std::uint8_t* first) {
      std::uint32_t four = 0;
      std::memcpy(&four, first, sizeof four);
      return std::uint64_t{four & 0xFFFFFFU};
    };
    states = three(centre - stride - 1) | three(centre + stride - 1) << 24U |
             std::uint64_t{centre[-1]} << 48U | std::uint64_t{centre[1]} << 56U;
  }
  unsigned walkable() const { return lowBitsOf((states + 0x7F7F7F7F7F7F7F7F) >> 7U); }
  unsigned unexplored() const { return lowBitsOf(states); }
  static unsigned lowBitsOf(std::uint64_t bytes) {
    return (bytes & 0x0101010101010101) * 0x0102040810204080 >> 56U;
  }

  std::uint64_t states;
};

/// The steps worth taking after `arrival`: onwards, and round any corner that has just been passed.
unsigned onwardSteps(int arrival, unsigned walkable, bool mayCut) {
  const auto isOpen = [&](Point step) { return (walkable & bitOf(step)) != 0; };
  unsigned steps = 0xFF;
  if (arrival != fromNowhere) {
    const Point ahead = around[arrival];
    steps = bitOf(ahead);
    if (ahead.x != 0 && ahead.y != 0) {
      steps |= bitOf({ahead.x, 0}) | bitOf({0, ahead.y});
      if (mayCut && !isOpen({-ahead.x, 0})) steps |= bitOf({-ahead.x, ahead.y});
      if (mayCut && !isOpen({0, -ahead.y})) steps |= bitOf({ahead.x, -ahead.y});
    } else {
      for (const Point side : {Point{ahead.y, ahead.x}, Point{-ahead.y, -ahead.x}}) {
        if (mayCut && !isOpen(side)) steps |= bitOf(side + ahead);
        if (!mayCut && !isOpen(side - ahead)) steps |= bitOf(side) | bitOf(side + ahead);
      }
    }
  }
  for (const Point step : around) {
    const bool cuts = step.x != 0 && step.y != 0 && !(isOpen({step.x, 0}) && isOpen({0, step.y}));
    if (cuts && !mayCut) steps &= ~bitOf(step);
  }
  return steps;
}

using StepTable = std::array<std::array<std::uint8_t, 256>, fromNowhere + 1>;

StepTable tabulateSteps(bool mayCut) {
  StepTable table{};
  for (int arrival = 0; arrival <= fromNowhere; ++arrival) {
    for (unsigned open = 0; open < 256; ++open)
      table[arrival][open] = onwardSteps(arrival, open, mayCut);
  }
  return table;
}

struct Entry {
  std::int64_t key; ///< estimate * 16 + arrival
  Point offset;
};

constexpr std::int64_t never = std::numeric_limits<std::int64_t>::max();

struct Queue {
  Entry* head;
  Entry* tail;
  Entry* limit;
  std::unique_ptr<Entry[]> storage;
  int capacity = 0;
  [[gnu::noinline]] void makeRoom() {
    const auto count = tail - head;
    capacity = std::max<int>(60, count * 4);
    auto larger = std::unique_ptr<Entry[]>(new Entry[capacity + 1]);
    std::copy(head, tail, larger.get());
    storage = std::move(larger);
    head = storage.get();
    tail = head + count;
    limit = head + capacity;
    tail->key = never;
  }
};

constexpr std::array<std::uint8_t, 14> classOf{0, 0, 1, 2, 0, 0, 3, 0, 0, 4, 0, 0, 0, 5};

} // namespace

bool astarEightWays(const Task& task) {
  static const std::array<StepTable, 2> tables{tabulateSteps(false), tabulateSteps(true)};
  const StepTable& table = tables[task.diagonals == Diagonals::Always];
  std::uint8_t* const states = task.board.states.get();
  const int stride = task.board.stride;
  const int goal = task.board.spotOf(task.to);
  std::array<Queue, 6> queues{};
  for (Queue& queue : queues) queue.makeRoom();
  Entry entry{fromNowhere, task.from - task.to};
  for (;;) {
    const int spot = goal + entry.offset.y * stride + entry.offset.x;
    if (states[spot] == unseen) {
      const int arrival = entry.key & 15;
      states[spot] = reachedBy(moveOf[arrival]);
      task.report(spot);
      if (spot == goal) return true;
      const Surroundings near(states + spot, stride);
      const std::uint32_t left = octileLength(entry.offset);
      for (unsigned steps = table[arrival][near.walkable()] & near.unexplored(); steps != 0;
           steps &= steps - 1) {
        const int step = std::countr_zero(steps);
        const Point next = entry.offset + around[step];
        const std::uint32_t rise =
            std::uint32_t(octileLength(next)) - left + lengthOf(moveOf[step]);
        Queue& queue = queues[classOf[rise >> 23]];
        *queue.tail++ = {entry.key - arrival + std::int64_t{rise} * 16 + step, next};
        queue.tail->key = never;
        if (queue.tail == queue.limit) [[unlikely]]
          queue.makeRoom();
      }
    }
    if (queues[0].tail != queues[0].head) {
      entry = *--queues[0].tail;
      continue;
    }
    std::int64_t best = never;
    for (int i = 1; i < 6; ++i) best = std::min(best, (queues[i].head->key & ~15) | i);
    if (best >= never - 15) return false;
    entry = *queues[best & 15].head++;
  }
}

} // namespace tilewright::search
