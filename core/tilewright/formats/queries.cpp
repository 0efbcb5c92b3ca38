#include "tilewright/formats/queries.hpp"

#include "tilewright/formats/drawing/outlines.hpp"

namespace tilewright {

std::vector<Query> formatQueries() {
  return {
      {"format", "Writes a level as a file's text.", describeOptions(FormatOptions{})},
      {"parse", "Reads a level from a file's text.", describeOptions(ParseOptions{})},
      {"outlines", "Traces the edges of an area, for drawing.", describeOptions(OutlinesOptions{})},
  };
}

} // namespace tilewright
