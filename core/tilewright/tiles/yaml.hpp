#pragma once

// The little of YAML that a tile needs: a tree that knows its lines, and safe ways to write text.

#include "tilewright/base/error.hpp"

namespace tilewright {

inline constexpr int maxYamlDepth = 32;
inline constexpr std::size_t maxYamlKeys = 1000; ///< In one map.
/// All that a document's aliases repeat, counted in bytes of text and one for each value.
inline constexpr std::size_t maxYamlAliasBytes = 65536;

/// A %TAG directive can repeat a long prefix in every tag.
inline constexpr std::size_t maxYamlTagBytes = 200;

struct YamlNode {
  enum class Kind { Null, Scalar, List, Map };

  Kind kind = Kind::Null;
  std::string text{};
  std::string tag{}; ///< "?" on a plain scalar and "!" on a quoted one, unless the file gives one.
  std::vector<YamlNode> children{}; ///< A map's keys and values take turns.
  int line = 0;                     ///< In the file, from 1.
  bool startsLine = false;
  bool flow = false;     ///< Written in brackets or braces.
  bool hasAlias = false; ///< It is an alias or holds one, so its own text does not stand alone.
};

/// Reads `text`, which begins on `firstLine` of `file`, with its aliases spelled out. Throws
/// `invalid-input` for bad syntax or a key given twice, and `limit` past the limits above.
YamlNode parseYaml(const std::string& text, std::string_view file, int firstLine);

/// A scalar that every YAML reader takes as this very text: quoted, unless that is plainly
/// needless.
std::string yamlText(std::string_view text);

/// A node on one line.
std::string yamlFlow(const YamlNode& node);

/// The comment that ends a line, from its "#"; empty if there is none.
std::string_view yamlComment(std::string_view line);

} // namespace tilewright
