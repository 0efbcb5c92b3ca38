#pragma once

#include <vector>

namespace tilewright::search {

struct IgnorePlace {
  void operator()(const auto& /*entry*/, int /*place*/) const {}
};

/// A binary heap of entries with a `precedes` method. Unlike the standard library's, it breaks ties
/// the same way everywhere, and tells `OnPlaced` where each entry is so that it can be improved.
template <class Entry, class OnPlaced = IgnorePlace> class Heap {
public:
  explicit Heap(OnPlaced onPlaced = {}) : entries(usualSize), onPlaced(onPlaced) {}

  bool isEmpty() const { return count == 0; }
  const Entry& operator[](int place) const { return entries[place]; }

  void add(const Entry& entry) {
    if (count == std::ssize(entries)) [[unlikely]]
      entries.resize(2 * entries.size());
    improve(count++, entry);
  }

  /// Replaces the entry at `place` by one that is no later. It passes those that it ties with.
  void improve(int place, const Entry& entry) {
    Entry* const heap = entries.data();
    for (; place > 0 && !heap[(place - 1) >> 1].precedes(entry); place = (place - 1) >> 1) {
      put(heap, place, heap[(place - 1) >> 1]);
    }
    put(heap, place, entry);
  }

  Entry take() {
    Entry* const heap = entries.data();
    const int size = --count;
    const Entry first = heap[0];
    const Entry last = heap[size];
    int gap = 0;
    // A missing second child reads as `last`, which is still in its old place.
    for (int child = 1; child < size; child = 2 * gap + 1) {
      child += static_cast<int>(heap[child + 1].precedes(heap[child]));
      if (!heap[child].precedes(last)) break;
      put(heap, gap, heap[child]);
      gap = child;
    }
    put(heap, gap, last);
    return first;
  }

private:
  static constexpr int usualSize = 64;

  void put(Entry* heap, int place, const Entry& entry) {
    heap[place] = entry;
    onPlaced(entry, place);
  }

  std::vector<Entry> entries;
  int count = 0;
  OnPlaced onPlaced;
};

} // namespace tilewright::search
