#include "tilewright/base/seed.hpp"

#include "tilewright/base/read.hpp"
#include "tilewright/base/rng.hpp"

#include <cmath>

namespace tilewright {

Seed readableSeed(std::uint32_t randomBits) {
  static constexpr std::array adjectives{
      "amber", "ashen", "bold",  "brisk", "calm",  "coral", "crisp", "dusky",
      "eager", "faded", "fleet", "frost", "gold",  "green", "hazel", "iron",
      "ivory", "jade",  "keen",  "lunar", "misty", "mossy", "noble", "olive",
      "pale",  "quiet", "rusty", "sandy", "swift", "tawny", "vivid", "wild"};
  static constexpr std::array animals{
      "bat",  "bear",  "boar", "crab", "crane", "crow", "deer",  "dove", "elk",  "finch", "fox",
      "frog", "goat",  "hare", "hawk", "heron", "ibis", "koi",   "lark", "lynx", "mole",  "moth",
      "newt", "otter", "owl",  "pike", "raven", "seal", "stoat", "toad", "wolf", "wren"};
  Rng rng(randomBits);
  const char* adjective = adjectives[rng.below(adjectives.size())];
  const char* animal = animals[rng.below(animals.size())];
  return say(adjective, '-', animal, '-', rng.between(100, 9999));
}

void read(const Value& value, Seed& out, const Place& place) {
  if (value.isText()) {
    if (value.text().size() > maxSeedBytes) {
      place.failPastLimit(maxSeedBytes, "bytes");
    }
    out.text = value.text();
    return;
  }
  // Past this a double has already lost digits, so two seeds would become one.
  constexpr double largestExact = 9007199254740991.0;
  const auto* number = value.as<double>();
  if (number == nullptr || *number != std::floor(*number) || std::abs(*number) > largestExact) {
    place.refuse(value, "text or a whole number below 2^53");
  }
  out = static_cast<long long>(*number);
}

void write(Sink& sink, const Seed& seed) { sink.text(seed.text); }

} // namespace tilewright
