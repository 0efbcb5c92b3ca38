#pragma once

#include "tilewright/generators/path/length_table.hpp"

namespace tilewright::path {

// Each of these builds one LengthTable, and throws `limit` as that does.

/// Every cell that could be the course's goal, in cell order. The table is that of its reverse.
std::vector<Point> goalsOf(const Course& course);

/// The course for which `lengthsOf` builds its table.
Course withLengthsUpTo(const Course& course, int most);

/// Every length up to `most` that the course could be asked for, in order, and its shortest and
/// longest in any case.
Ints lengthsOf(const Course& course, int most);

} // namespace tilewright::path
