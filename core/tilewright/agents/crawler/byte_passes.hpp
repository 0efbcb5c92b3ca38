#pragma once

// The crawler's passes over every cell, in a file of their own so that they are built for speed.

#include <cstddef>
#include <cstdint>
#include <span>

namespace tilewright {

/// Copies `count` bytes, adding `amount` to each modulo 256.
void copyAdding(const void* source, void* target, std::size_t count, int amount);

std::uint8_t largestOf(std::span<const std::uint8_t> bytes);

void lowerTo(std::span<std::uint8_t> bytes, std::uint8_t most);

/// Writes `value` wherever `flags`, which is as long, holds zero.
void fillWhereZero(std::span<std::uint8_t> bytes, const std::uint8_t* flags, std::uint8_t value);

} // namespace tilewright
