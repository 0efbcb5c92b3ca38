#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <utility>

namespace tilewright {

class Sink;
class Value;
struct Place;

inline constexpr std::size_t maxSeedBytes = 1024;

/// Any text or whole number; 1234 and "1234" are the same seed.
struct Seed {
  Seed() = default;
  Seed(const char* words) : text(words) {}
  Seed(std::string words) : text(std::move(words)) {}
  template <std::integral Whole> Seed(Whole number) : text(std::to_string(number)) {}

  bool operator==(const Seed& other) const = default;

  std::string text = "0";
};

/// A short seed such as "amber-fox-417". Core has no clock, so the host brings the randomness.
Seed readableSeed(std::uint32_t randomBits);

void read(const Value& value, Seed& out, const Place& place);
void write(Sink& sink, const Seed& seed);

} // namespace tilewright
