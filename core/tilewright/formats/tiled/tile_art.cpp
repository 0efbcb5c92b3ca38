#include "tilewright/formats/tiled/tile_art.hpp"

#include "tilewright/formats/tiled/tileset.hpp"

#include <algorithm>
#include <cmath>

// Each pixel is painted in coats. A coat's shape is given as a distance, negative inside it, so
// edges come out smooth at any tile size.

namespace tilewright::atlas {
namespace {

using Colour = std::uint32_t;

constexpr float half = tileUnits / 2;

float lengthOf(float x, float y) { return std::sqrt(x * x + y * y); }

/// The distance from `at` to the nearest multiple of `period`.
float fromLines(float at, float period) {
  return std::abs(at - period * std::floor(at / period + 0.5F));
}

/// How far inside its area a spot lies, in a tile whose neighbours in that area are `mask`.
float depthInBlob(Spot spot, unsigned mask, float cornerRadius) {
  const bool isEast = spot.x > half;
  const bool isSouth = spot.y > half;
  const float x = isEast ? tileUnits - spot.x : spot.x;
  const float y = isSouth ? tileUnits - spot.y : spot.y;
  const bool joinsAcross = (mask & (isEast ? 4U : 64U)) != 0;
  const bool joinsDown = (mask & (isSouth ? 16U : 1U)) != 0;
  const unsigned eastCorner = isSouth ? 8U : 2U;
  const unsigned westCorner = isSouth ? 32U : 128U;
  if ((mask & (isEast ? eastCorner : westCorner)) != 0) return tileUnits;
  if (joinsAcross) return joinsDown ? lengthOf(x, y) : y;
  if (joinsDown) return x;
  if (x > cornerRadius || y > cornerRadius) return std::min(x, y);
  return cornerRadius - lengthOf(cornerRadius - x, cornerRadius - y);
}

/// The distance to the middle line of a road that leaves by `sides`.
float fromRoad(Spot spot, unsigned sides) {
  const float x = spot.x - half;
  const float y = spot.y - half;
  const bool isBend = sides % 3 == 0 && sides != 0 && sides != 15;
  if (isBend) {
    const float cornerX = (sides & 2U) != 0 ? half : -half;
    const float cornerY = (sides & 4U) != 0 ? half : -half;
    return std::abs(lengthOf(x - cornerX, y - cornerY) - half);
  }
  float distance = lengthOf(x, y);
  if ((sides & (y < 0 ? 1U : 4U)) != 0) distance = std::abs(x);
  if ((sides & (x > 0 ? 2U : 8U)) != 0) distance = std::min(distance, std::abs(y));
  return distance;
}

class Painter {
public:
  explicit Painter(Spot spot) : spot(spot) {}

  Colour paint(int tile) {
    if (tile >= firstWater) {
      shore(blobMasks[tile - firstWater]);
    } else if (tile >= firstWall) {
      wallBlock(blobMasks[tile - firstWall]);
    } else if (tile >= firstRoad) {
      road(static_cast<unsigned>(tile - firstRoad));
    } else if (tile >= horizontalBridge) {
      bridge(tile == verticalBridge);
    } else {
      plain(static_cast<Cell>(tile));
    }
    return colour;
  }

private:
  void coat(Colour paint, float distance) {
    const auto cover =
        static_cast<Colour>(256 * std::clamp(0.5F - distance / spot.pixel, 0.F, 1.F));
    const auto blend = [&](Colour lanes) {
      return (((paint & lanes) * cover + (colour & lanes) * (256 - cover)) >> 8U) & lanes;
    };
    colour = blend(0xFF00FFU) | blend(0x00FF00U);
  }

  float fromBox(float x, float y, float halfWidth, float halfHeight) const {
    return std::max(std::abs(spot.x - x) - halfWidth, std::abs(spot.y - y) - halfHeight);
  }
  float fromDot(float x, float y, float radius) const {
    return lengthOf(spot.x - x, spot.y - y) - radius;
  }
  /// A shallow curve that opens upwards.
  float fromRipple(float x, float y) const {
    return std::max(std::abs(fromDot(x, y - 6, 6)) - 0.6F, y - 1.8F - spot.y);
  }
  float fromTuft(float x, float y) const {
    return std::min({fromBox(x, y - 0.5F, 0.5F, 2), fromBox(x - 2, y, 0.5F, 1.5F),
                     fromBox(x + 2, y + 0.5F, 0.5F, 1)});
  }

  void floor() {
    colour = 0xE2D3B1;
    coat(0xF3E8CF, fromBox(half, half, 15.5F, 15.5F));
    coat(0xE8DABA, std::min({fromDot(8, 22, 1.2F), fromDot(23, 9, 1), fromDot(20, 25, 0.8F)}));
  }

  void grass() {
    colour = 0xB9D191;
    coat(0xA3C078, std::min(fromTuft(7.5F, 8.5F), fromTuft(23.5F, 24.5F)));
    coat(0xCBDEA8, std::min(fromDot(24, 7, 1), fromDot(9, 25, 1)));
  }

  /// These three cover only the shape that `distance` describes.
  void water(float distance) {
    coat(0x7DB7CE, distance);
    coat(0xA9D3E2, std::max(distance + 3, std::min(fromRipple(9, 11), fromRipple(23, 25))));
  }

  void bricks(float distance) {
    const bool isOddCourse = static_cast<int>(spot.y / 8) % 2 == 1;
    const float mortar =
        std::min(fromLines(spot.y - 7.5F, 8), fromLines(spot.x - (isOddCourse ? 3.5F : 11.5F), 16));
    coat(0x565D70, distance);
    coat(0x687085, std::max(distance, fromLines(spot.y - 0.5F, 8) - 0.5F));
    coat(0x343947, std::max(distance, mortar - 0.5F));
  }

  void planks(float distance, float across) {
    coat(0x5A3F20, distance);
    coat(0xC4965A, distance + 2);
    coat(0x96703E, std::max(distance + 2, fromLines(across - 3.5F, 6) - 0.5F));
  }

  void plain(Cell cell) {
    switch (cell) {
    case Floor: floor(); break;
    case Wall: bricks(-tileUnits); break;
    case Masked: water(-tileUnits); break;
    case Ground: grass(); break;
    case Door:
      floor();
      planks(fromBox(half, half, 13, 14), spot.x);
      coat(0x4A4F5E, std::min(fromBox(half, 9, 11, 1), fromBox(half, 23, 11, 1)));
      coat(0xF6D365, fromDot(23.5F, half, 1.8F));
      break;
    }
  }

  void wallBlock(unsigned mask) {
    const float depth = depthInBlob(spot, mask, 5);
    const bool showsFace = (mask & 16U) == 0;
    floor();
    coat(0x23262F, -depth);
    coat(0x687085, 1 - depth);
    coat(0x3F4555, 3 - depth);
    if (!showsFace) return;
    coat(0x7C849A, std::max(1 - depth, 14 - spot.y));
    bricks(std::max(1 - depth, half - spot.y));
  }

  void shore(unsigned mask) {
    const float depth = depthInBlob(spot, mask, half);
    grass();
    coat(0xEFE3BC, -depth);
    coat(0x5B93A8, 3 - depth);
    coat(0xB4D8E5, 4 - depth);
    water(8 - depth);
  }

  void road(unsigned sides) {
    const float distance = fromRoad(spot, sides);
    grass();
    coat(0x7A5A34, distance - 12);
    coat(0xF0D9A8, distance - 10);
    coat(0xE4C990, std::abs(distance - 4.5F) - 1);
  }

  void bridge(bool isVertical) {
    road(isVertical ? 10 : 5);
    const float along = isVertical ? spot.y : spot.x;
    const float aside = std::abs((isVertical ? spot.x : spot.y) - half);
    coat(0xB79F72, std::max(aside - 15, std::abs(along - half) - 10));
    planks(aside - 12, along);
  }

  Spot spot;
  Colour colour = 0;
};

} // namespace

std::uint32_t colourAt(int tile, Spot spot) { return Painter(spot).paint(tile); }

} // namespace tilewright::atlas
