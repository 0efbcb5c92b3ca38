#pragma once

#include "tilewright/base/level.hpp"
#include "tilewright/formats/format_options.hpp"

namespace tilewright {

/// The level as "text", "json", "csv", "svg", "tmj", "tmx" or "hex". Linear in its size.
/// Throws `invalid-option` for an option that the format does not take.
std::string format(const Level& level, std::string_view name, const FormatOptions& options = {});

struct ParseOptions {
  std::string fileName{};

  void declare(OptionVisitor& option);
};

/// Reads "text", "json", "csv", "hex" or "map"; with no name, the one that `detectFormat` gives.
/// Throws `invalid-input` with the line at fault, or `limit`. Linear in the text's length.
Level parse(std::string_view text, std::string_view name = {}, const ParseOptions& options = {});

/// The name of the format that the text starts like, and "text" if there is no other.
std::string_view detectFormat(std::string_view text);

/// Each format's name, help and extension, and whether it is read and written.
Value describeFormats();

} // namespace tilewright
