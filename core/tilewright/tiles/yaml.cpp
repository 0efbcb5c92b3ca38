#include "tilewright/tiles/yaml.hpp"

#include "tilewright/base/json.hpp"
#include "tilewright/tiles/rules.hpp"

#include <algorithm>
#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

namespace tilewright {
namespace {

using Kind = YamlNode::Kind;

struct Extent {
  std::size_t bytes = 0;
  std::size_t depth = 0;
};

// NOLINTNEXTLINE(misc-no-recursion): no deeper than maxYamlDepth
Extent extentOf(const YamlNode& node) {
  Extent extent{1 + node.text.size() + node.tag.size(), 0};
  for (const YamlNode& child : node.children) {
    const Extent inner = extentOf(child);
    extent.bytes += inner.bytes;
    extent.depth = std::max(extent.depth, inner.depth + 1);
  }
  return extent;
}

/// Builds the tree from yaml-cpp's events. Its own tree would let a repeated key pass, and put no
/// bound on aliases.
class TreeBuilder final : public YAML::EventHandler {
public:
  TreeBuilder(std::string_view file, int firstLine) : file(file), firstLine(firstLine) {}

  YamlNode take() { return std::move(root); }

  void OnDocumentStart(const YAML::Mark& mark) override {
    if (started) {
      fail(lineOf(mark), "the front matter cannot go on here. Check this line's indentation.");
    }
    started = true;
  }
  void OnDocumentEnd() override {}
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    add(nodeAt(mark, Kind::Null, "?"), anchor);
  }
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& value) override {
    YamlNode node = nodeAt(mark, Kind::Scalar, tag);
    // yaml-cpp turns \N and \_ into single bytes, which could not be saved again.
    if (!isUtf8(value)) fail(node.line, "an escape here gives text that is not UTF-8.");
    node.text = value;
    add(std::move(node), anchor);
  }
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
    const int line = lineOf(mark);
    if (anchor >= anchored.size() || anchored[anchor].line == 0) {
      fail(line, "an alias cannot stand inside the value that it repeats.");
    }
    const Extent extent = extentOf(anchored[anchor]);
    checkDepth(line, open.size() + extent.depth);
    aliasBytes += extent.bytes;
    if (aliasBytes > maxYamlAliasBytes) {
      fail(line, say("the aliases repeat more than the limit of ", maxYamlAliasBytes, " bytes."),
           ErrorCode::Limit);
    }
    YamlNode node = anchored[anchor];
    node.line = line;
    node.hasAlias = true;
    add(std::move(node), YAML::NullAnchor);
  }
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override {
    begin(nodeAt(mark, Kind::List, tag), anchor, style);
  }
  void OnSequenceEnd() override { end(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override {
    begin(nodeAt(mark, Kind::Map, tag), anchor, style);
  }
  void OnMapEnd() override {
    checkKeys(open.back().node);
    end();
  }

private:
  struct OpenNode {
    YamlNode node;
    YAML::anchor_t anchor;
  };

  int lineOf(const YAML::Mark& mark) const { return firstLine + std::max(0, mark.line); }

  [[noreturn]] void fail(int line, std::string_view cause,
                         ErrorCode code = ErrorCode::InvalidInput) const {
    throw errorInFile(file, line, cause, code);
  }

  YamlNode nodeAt(const YAML::Mark& mark, Kind kind, const std::string& tag) const {
    if (tag.size() > maxYamlTagBytes) {
      fail(lineOf(mark), say("a YAML tag is past the limit of ", maxYamlTagBytes, " bytes."),
           ErrorCode::Limit);
    }
    return {.kind = kind, .tag = tag, .line = lineOf(mark), .startsLine = mark.column == 0};
  }

  void checkDepth(int line, std::size_t depth) const {
    if (depth <= maxYamlDepth) return;
    fail(line, say("the YAML is nested past the limit of ", maxYamlDepth, " levels."),
         ErrorCode::Limit);
  }

  void checkKeys(const YamlNode& map) const {
    const auto& entries = map.children;
    if (entries.size() > 2 * maxYamlKeys) {
      fail(map.line, say("a map is past the limit of ", maxYamlKeys, " keys."), ErrorCode::Limit);
    }
    // YAML allows a key 1,024 characters. It is measured as it would be written again, since it may
    // have escapes or a tag, or be a list or a map.
    constexpr std::size_t longestKey = 1000;
    for (std::size_t i = 0; i < entries.size(); i += 2) {
      const YamlNode& key = entries[i];
      if (yamlFlow(key).size() > longestKey) {
        fail(key.line, say("a key is past the limit of ", longestKey, " bytes."), ErrorCode::Limit);
      }
      for (std::size_t earlier = 0; earlier < i && key.kind == Kind::Scalar; earlier += 2) {
        if (entries[earlier].text != key.text) continue;
        const bool needsNoQuotes = key.text == "y";
        fail(key.line, say(needsNoQuotes ? key.text : yamlText(key.text), " is given twice."));
      }
    }
  }

  void begin(YamlNode node, YAML::anchor_t anchor, YAML::EmitterStyle::value style) {
    checkDepth(node.line, open.size() + 1);
    node.flow = style == YAML::EmitterStyle::Flow;
    open.push_back({std::move(node), anchor});
  }

  void end() {
    OpenNode done = std::move(open.back());
    open.pop_back();
    add(std::move(done.node), done.anchor);
  }

  void add(YamlNode node, YAML::anchor_t anchor) {
    if (anchor != YAML::NullAnchor) {
      anchored.resize(std::max(anchored.size(), anchor + 1));
      anchored[anchor] = node;
    }
    if (open.empty()) {
      root = std::move(node);
      return;
    }
    YamlNode& parent = open.back().node;
    parent.hasAlias = parent.hasAlias || node.hasAlias;
    parent.children.push_back(std::move(node));
  }

  std::string_view file;
  int firstLine;
  bool started = false;
  std::size_t aliasBytes = 0;
  YamlNode root;
  std::vector<OpenNode> open;
  std::vector<YamlNode> anchored;
};

bool isLetter(char letter) {
  return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

bool isPlainInside(char letter) {
  return isLetter(letter) || (letter >= '0' && letter <= '9') ||
         std::string_view("-_ .").find(letter) != std::string_view::npos;
}

/// A plain scalar stays plain where it can, so that a number is still a number.
std::string flowScalar(const YamlNode& node) {
  const bool staysPlain = node.tag == "?" && std::ranges::all_of(node.text, [](char letter) {
                            return isPlainInside(letter) || letter == '+';
                          });
  return staysPlain && node.text != "-" ? node.text : writeJson(node.text);
}

} // namespace

YamlNode parseYaml(const std::string& text, std::string_view file, int firstLine) {
  std::istringstream stream(text);
  TreeBuilder builder(file, firstLine);
  try {
    YAML::Parser parser(stream);
    while (parser.HandleNextDocument(builder)) {
    }
  } catch (const YAML::Exception& error) {
    const int lastLine = static_cast<int>(std::ranges::count(text, '\n')) - 1;
    throw errorInFile(file, firstLine + std::max(0, std::min(error.mark.line, lastLine)),
                      say("this is not valid YAML (", quote(error.msg),
                          "). Check the indentation, colons, quotes and brackets up to here."));
  }
  return builder.take();
}

std::string yamlText(std::string_view text) {
  constexpr std::array<std::string_view, 9> notText{"y",   "n",    "yes",   "no",  "on",
                                                    "off", "true", "false", "null"};
  const bool plain = !text.empty() && isLetter(text.front()) && text.back() != ' ' &&
                     std::ranges::all_of(text, isPlainInside) &&
                     std::ranges::find(notText, lowerCase(text)) == notText.end();
  return plain ? std::string(text) : writeJson(text);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than maxYamlDepth
std::string yamlFlow(const YamlNode& node) {
  std::string out = node.tag.size() > 1 ? say("!<", node.tag, "> ") : std::string();
  if (node.kind == Kind::Null) return out + "null";
  if (node.kind == Kind::Scalar) return out + flowScalar(node);
  const bool isMap = node.kind == Kind::Map;
  out += isMap ? '{' : '[';
  for (std::size_t i = 0; i < node.children.size(); ++i) {
    if (i > 0) out += isMap && i % 2 == 1 ? ": " : ", ";
    out += yamlFlow(node.children[i]);
  }
  return out + (isMap ? '}' : ']');
}

std::string_view yamlComment(std::string_view line) {
  char openQuote = 0;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char letter = line[i];
    const char before = i == 0 ? ' ' : line[i - 1];
    if (openQuote == '"' && letter == '\\') {
      ++i;
    } else if (openQuote != 0) {
      if (letter == openQuote) openQuote = 0;
    } else if (letter == '#' && (before == ' ' || before == '\t')) {
      return trimEnd(line.substr(i));
    } else if (letter == '"' || letter == '\'') {
      const bool startsValue = std::string_view(" [{,:'").find(before) != std::string_view::npos;
      if (startsValue && line.find(letter, i + 1) != std::string_view::npos) openQuote = letter;
    }
  }
  return {};
}

} // namespace tilewright
