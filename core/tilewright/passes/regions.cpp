// Runs of set bits are labelled in one sweep. Each takes the label of the first run that it touches
// in the row above, or a new one, and union-find notes the few labels that meet. A run is found
// from any of its cells by counting the runs that start before it in its word.

#include "tilewright/passes/regions.hpp"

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

  // Runs count from 1, so that one that touches none above still has a label to read and discard.
  labels.resize(runCount + 1);
  Ints labelSizes(runCount + 1);
  DisjointSets meetings(runCount + 1);
  int labelCount = 0;
  for (int i = 0, column = 0, run = 1; i < wordCount; ++i) {
    const int upper = i < stride ? i : i - stride;
    const Word contacts = i < stride ? 0 : runStarts(words[i] & words[upper]);
    for (Word rest = words[i]; rest != 0; ++run) {
      const Word later = withoutLowestRun(rest);
      Word touches = contacts & (rest ^ later);
      const int inherited = labels[runAt(upper, lowestBit(touches))];
      const int label = touches != 0 ? inherited : labelCount;
      labelCount += touches != 0 ? 0 : 1;
      labels[run] = label;
      labelSizes[label] += std::popcount(rest ^ later);
      while ((touches &= touches - 1) != 0) {
        meetings.unite(label, labels[runAt(upper, lowestBit(touches))]);
      }
      rest = later;
    }
    if (column > 0 && (words[i] & words[i - 1] >> (BitRows::wordBits - 1U)) != 0) {
      meetings.unite(labels[runsBefore[i]], labels[runsBefore[i] + 1]);
    }
    if (++column == stride) column = 0;
  }
  labelSizes.resize(labelCount);
  numberRegions(meetings, labelSizes);
}

void Regions::numberRegions(DisjointSets& meetings, const Ints& labelSizes) {
  if (labelSizes.empty()) return;
  Ints regionOf(labelSizes.size(), -1);
  sizes.reserve(labelSizes.size());
  for (int label = 0; label < static_cast<int>(labelSizes.size()); ++label) {
    int& ofRoot = regionOf[meetings.find(label)];
    if (ofRoot < 0) {
      ofRoot = count();
      sizes.push_back(0);
    }
    regionOf[label] = ofRoot;
    sizes[ofRoot] += labelSizes[label];
  }
  for (int& label : labels) label = regionOf[label];
}

int Regions::largest() const {
  return static_cast<int>(std::max_element(sizes.begin(), sizes.end()) - sizes.begin());
}

BitRows Regions::select(const Bytes& chosen) const {
  BitRows selected(bits.width, bits.height);
  if (std::ranges::count(chosen, 1) == 0) return selected;
  const int* label = labels.data() + 1;
  const Word* source = bits.words.data();
  for (Word& word : selected.words) {
    for (Word rest = *source++; rest != 0;) {
      const Word later = withoutLowestRun(rest);
      word |= (rest ^ later) * chosen[*label++];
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
  for (int i = 0; i < static_cast<int>(spared.words.size()); ++i) {
    for (Word rest = runStarts(bits.words[i] & spared.words[i]); rest != 0; rest &= rest - 1) {
      chosen[labels[runAt(i, lowestBit(rest))]] = 0;
    }
  }
  return chosen;
}

BitRows Regions::specks(int size, const BitRows& spared) const {
  return select(smallerThan(size, spared));
}

BitRows Regions::dropPockets(int size, const BitRows& spared) {
  Bytes chosen = smallerThan(size, spared);
  if (count() > 0) chosen[largest()] = 0;
  for (int region = 0; region < count(); ++region) {
    if (chosen[region] != 0) sizes[region] = 0;
  }
  return select(chosen);
}

int Regions::remaining() const { return count() - static_cast<int>(std::ranges::count(sizes, 0)); }

} // namespace tilewright::passes
