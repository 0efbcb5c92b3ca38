#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/base/read.hpp"
#include "tilewright/base/seed.hpp"

namespace tilewright::wasm {

/// Where JavaScript puts a tape that is short enough, which saves a call to fetch it.
std::span<std::int32_t> shortTape();

/// The arguments of the call in progress, as JavaScript gave them. Numbers are still doubles here,
/// so 2.7 and NaN can be refused.
class Arguments {
public:
  /// Fetches a tape of that many words. With none, `shortTape` holds bare words instead.
  explicit Arguments(int wordCount);

  /// Absent if the caller gave fewer.
  const Value& operator[](std::size_t index) const;

  /// Throws an Error that calls the argument `name` if it is not a T.
  template <class T> T get(std::size_t index, std::string_view name) const {
    return fromValue<T>((*this)[index], name);
  }

  /// Borrows a string, as a file's text can be large. `optionalText` lets the argument be left out.
  std::string_view text(std::size_t index, const Place& place) const;
  std::string_view optionalText(std::size_t index, const Place& place) const;

  /// A readable seed from the random bits that JavaScript sends, as core has none of its own.
  Seed freshSeed(std::size_t index) const;

  /// Moves an argument out, so that a large one can be freed early.
  Value take(std::size_t index);

  /// As `get`, but the large array is moved out instead of copied, so each may be asked for once.
  Grid takeGrid(std::size_t index, std::string_view name);
  Level takeLevel(std::size_t index, std::string_view name);

private:
  template <class T> void takeFields(std::size_t index, std::string_view name, T& out);

  List values;
  std::optional<Grid> firstGrid; ///< A well-typed grid comes without keys, for `takeGrid` alone.
};

} // namespace tilewright::wasm
