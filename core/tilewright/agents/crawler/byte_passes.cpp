#include "tilewright/agents/crawler/byte_passes.hpp"

#include <algorithm>

namespace tilewright {

void copyAdding(const void* source, void* target, std::size_t count, int amount) {
  const auto* from = static_cast<const std::uint8_t*>(source);
  auto* to = static_cast<std::uint8_t*>(target);
  for (std::size_t i = 0; i < count; ++i) to[i] = static_cast<std::uint8_t>(from[i] + amount);
}

std::uint8_t largestOf(std::span<const std::uint8_t> bytes) {
  std::uint8_t largest = 0;
  for (const std::uint8_t byte : bytes) largest = std::max(largest, byte);
  return largest;
}

void lowerTo(std::span<std::uint8_t> bytes, std::uint8_t most) {
  for (std::uint8_t& byte : bytes) byte = byte < most ? byte : most;
}

void fillWhereZero(std::span<std::uint8_t> bytes, const std::uint8_t* flags, std::uint8_t value) {
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = flags[i] == 0 ? value : bytes[i];
}

} // namespace tilewright
