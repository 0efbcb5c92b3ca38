#include "tilewright/base/rng.hpp"

#include "tilewright/base/hash.hpp"

namespace tilewright {
namespace {

std::uint64_t streamOf(const Seed& seed, std::string_view stage) {
  Hash hash;
  hash.add(seed.text);
  hash.add(stage);
  return hash.value();
}

} // namespace

Rng::Rng(const Seed& seed, std::string_view stage) : state(streamOf(seed, stage)) {}

} // namespace tilewright
