#pragma once

#include "tilewright/base/bit_rows.hpp"

namespace tilewright::passes {

struct Count {
  std::string_view name;
  int number;
};

/// An object of whole numbers, in less time and code than `object` takes.
Value countsOf(std::initializer_list<Count> counts);

/// The stats that any level has: `regions`, `floor`, `fill` (the walkable share of all cells) and,
/// if there is floor, `bounds` (the smallest rectangle that holds it).
Value measureFloor(const BitRows& floor, int regions);

} // namespace tilewright::passes
