#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace tilewright {

/// A 64-bit hash that is the same on every platform. It is not cryptographic.
class Hash {
public:
  void add(std::uint64_t word);
  void add(int first, int second);
  void add(std::span<const std::uint8_t> bytes);
  void add(std::string_view text);

  std::uint64_t value() const { return state; }

private:
  std::uint64_t state = 0x243F6A8885A308D3ULL;
};

} // namespace tilewright
