#pragma once

#include "tilewright/passes/planes.hpp"

namespace tilewright::passes {

/// A straight line of rock with floor at both ends.
struct Gap {
  Point from; ///< The floor at one end.
  Point step; ///< From there into the rock, and on through it.
  Point to;   ///< The floor at the other end, which may be round a corner from one cell of rock.
};

/// Finds the thin places in walls, 64 cells at a time.
class GapFinder {
public:
  static constexpr int longestGap = 5;

  /// Only gaps with an end in `islands`, a part of `floor`, are of interest.
  GapFinder(const BitRows& floor, const BitRows& islands, const BitRows& rock);

  /// The gaps of one cell, then at each later call those one cell longer, up to `longestGap`.
  const std::vector<Gap>& next();

private:
  void report(int word, Word cells, Point step, Point across);
  void findCorners();

  int width;
  int stride;
  int length = 0;
  // The rows as one string of bits, with clear rows after them so that no look ahead needs a test.
  std::vector<Word> floor;
  std::vector<Word> islands;
  std::vector<Word> rock;
  // The floor cells that have `length` cells of rock to the south, and to the east.
  std::vector<Word> southward;
  std::vector<Word> eastward;
  std::vector<Gap> found;
};

} // namespace tilewright::passes
