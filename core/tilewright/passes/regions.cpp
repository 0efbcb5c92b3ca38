// Union-find over runs of set bits. A run is found from any of its cells by counting the runs that
// start before it in its word, so no run's extent is ever stored.

#include "tilewright/passes/regions.hpp"

#include "tilewright/base/disjoint_sets.hpp"

#include <algorithm>
#include <utility>

namespace tilewright::passes {
namespace {

Word lowestBit(Word word) { return word & (0 - word); }

/// The carry of the addition clears exactly the lowest run.
Word withoutLowestRun(Word word) { return word & (word + lowestBit(word)); }

} // namespace

Regions::Regions(BitRows cells) : bits(std::move(cells)), runsBefore(bits.words.size()) {
  const Word* const words = bits.words.data();
  const auto wordCount = static_cast<int>(bits.words.size());
  const int stride = bits.wordsPerRow;
  int runCount = 0;
  for (int i = 0; i < wordCount; ++i) {
    runsBefore[i] = runCount;
    runCount += std::popcount(runStarts(words[i]));
  }

  DisjointSets runs(runCount);
  for (int i = 0, column = 0; i < wordCount; ++i) {
    if (column > 0 && (words[i] & words[i - 1] >> (BitRows::wordBits - 1U)) != 0) {
      runs.unite(runsBefore[i] - 1, runsBefore[i]);
    }
    if (++column == stride) column = 0;
    if (i < stride) continue;
    for (Word contacts = runStarts(words[i] & words[i - stride]); contacts != 0;
         contacts &= contacts - 1) {
      const Word bit = lowestBit(contacts);
      runs.unite(runAt(i - stride, bit), runAt(i, bit));
    }
  }

  labels.assign(runCount, -1);
  int regionCount = 0;
  for (int run = 0; run < runCount; ++run) {
    int& ofRoot = labels[runs.find(run)];
    if (ofRoot < 0) ofRoot = regionCount++;
    labels[run] = ofRoot;
  }

  sizes.resize(regionCount);
  const int* label = labels.data();
  for (Word rest : bits.words) {
    while (rest != 0) {
      const Word later = withoutLowestRun(rest);
      sizes[*label++] += std::popcount(rest ^ later);
      rest = later;
    }
  }
}

int Regions::largest() const {
  return static_cast<int>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
}

BitRows Regions::select(const Bytes& chosen) const {
  BitRows selected = bits;
  const int* label = labels.data();
  for (Word& word : selected.words) {
    for (Word rest = std::exchange(word, 0); rest != 0;) {
      const Word later = withoutLowestRun(rest);
      word |= chosen[*label++] != 0 ? rest ^ later : 0;
      rest = later;
    }
  }
  return selected;
}

BitRows Regions::select(int region) const {
  Bytes chosen(sizes.size());
  chosen[region] = 1;
  return select(chosen);
}

Bytes Regions::smallerThan(int size, const BitRows& spared) const {
  Bytes chosen(sizes.size());
  for (int region = 0; region < count(); ++region) chosen[region] = sizes[region] < size ? 1 : 0;
  for (int i = 0; i < static_cast<int>(bits.words.size()); ++i) {
    for (Word rest = runStarts(bits.words[i] & spared.words[i]); rest != 0; rest &= rest - 1) {
      chosen[labels[runAt(i, lowestBit(rest))]] = 0;
    }
  }
  return chosen;
}

} // namespace tilewright::passes
