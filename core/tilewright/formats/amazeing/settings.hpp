#pragma once

#include "tilewright/base/error.hpp"

namespace tilewright::amazeing {

/// The keys before `Seed` are required.
enum class Key { Width, Height, Entry, Exit, OutputFile, Perfect, Seed, Algorithm };

/// One `KEY=VALUE` line. It borrows the config's text and name.
struct Setting {
  std::string_view key{};   ///< As it was typed.
  std::string_view value{}; ///< Without blanks, quotes or a comment.
  std::string_view file{};
  int line = 0; ///< 0 if the config lacks this key.

  [[noreturn]] void fail(std::string_view cause, ErrorCode code = ErrorCode::InvalidInput) const;
  /// Throws "<key> must be <allowed>, not <value>."
  [[noreturn]] void refuse(std::string_view allowed) const;
};

struct Settings {
  std::array<Setting, 8> byKey{};

  const Setting& operator[](Key key) const { return byKey[static_cast<std::size_t>(key)]; }
};

/// Throws for a line that is no setting, a key with two different values, or a missing key.
Settings readSettings(std::string_view text, std::string_view fileName);

} // namespace tilewright::amazeing
