// Look for a plain cause first. Failing that, drop the constraints one by one, and blame the one
// whose going lets a route through.

#include "tilewright/generators/path/refusal.hpp"

#include "tilewright/generators/path/offers.hpp"
#include "tilewright/generators/path/solver.hpp"

namespace tilewright::path {
namespace {

/// A search that is too large to finish blames nothing.
bool isKnownToWork(const Course& course) {
  try {
    return hasChain(course);
  } catch (const Error&) {
    return false;
  }
}

/// " 58 and 62 work."
std::string whatWorks(Nearest nearest) {
  if (nearest.isEmpty()) return "";
  if (nearest.below > 0 && nearest.above > 0) {
    return say(' ', nearest.below, " and ", nearest.above, " work.");
  }
  return say(' ', nearest.below + nearest.above, " works.");
}

std::string stepsAsked(const Course& course) {
  if (course.minLength == course.maxLength) return say(course.minLength, " steps");
  if (course.maxLength == unbounded) return say(course.minLength, " steps or more");
  if (course.minLength == 0) return say(course.maxLength, " steps or fewer");
  return say(course.minLength, " to ", course.maxLength, " steps");
}

std::string endsOf(const Course& course) {
  return say("from ", course.mayMoveStart ? "any start" : say(course.start()), " to ",
             course.goal ? say("the goal ", *course.goal) : "the far edge");
}

class Diagnosis {
public:
  Diagnosis(const Request& request, const Course& course)
      : options(request.options), tiles(request.tiles), course(course), frame(course.frame),
        open(frame.width, frame.height), ends(endsOf(course)) {}

  Error run() {
    if (course.moves().all.empty()) {
      blame(switchedOffBy(), "Every tile is turned off.");
    } else if (!blameSize()) {
      couldTilesHelp = !blameEnds();
      if (couldTilesHelp && !blameLength() && !blameRequiredTile()) blameWay();
      if (couldPlacesHelp) offerPlaces(course, fixes);
    }
    if (blamed == "mask" || (blamed == "goal" && fixes.empty())) offerRemoval(blamed, fixes);
    if (course.needsTile) offerRemoval("requiredTile", fixes);
    if (couldTilesHelp && tiles.offByWeight > 0) {
      message += say(" The weights turn off ", tiles.offByWeight, " of the tiles.");
      offerRemoval("weights", fixes);
    }
    if (couldTilesHelp && tiles.offByCrossing > 0) {
      message += say(" With crossings false, ", tiles.offByCrossing,
                     " of the tiles cannot be used, for crossing themselves.");
      offerCrossings(fixes);
    }
    return {ErrorCode::Impossible, std::move(message), blamed, std::move(fixes)};
  }

private:
  bool blame(std::string_view option, std::string cause) noexcept {
    blamed = option;
    message = std::move(cause);
    return true;
  }

  std::string_view switchedOffBy() const { return tiles.offByWeight > 0 ? "weights" : "crossings"; }

  bool fitsGrid(const Move& move) const {
    return move.tile->width <= frame.columns() && move.tile->height <= frame.rows();
  }

  std::string sizeOf(const Move& move) const {
    const Frame size = frame.resized(move.tile->width, move.tile->height);
    return say(size.width, " x ", size.height);
  }

  bool blameSize() {
    const Move& smallest = smallestTile(course);
    if (fitsGrid(smallest)) return false;
    offerSpaceFor(course, smallest, fixes);
    return blame(
        smallest.tile->width > frame.columns() ? frame.columnsOption() : frame.rowsOption(),
        say("No tile fits in a grid of ", frame.width, " x ", frame.height, ". The smallest, ",
            quote(smallest.tile->title), ", needs ", sizeOf(smallest), '.'));
  }

  bool blameEnds() {
    if (!course.mayMoveStart && !course.mayStartOn(course.startRow)) {
      return blame(frame.startOption(), say("The start ", course.start(), " is on the mask."));
    }
    if (!course.goal) return false;
    if (!course.mayEndOn(frame.rowOf(*course.goal))) {
      return blame("goal", say("The goal ", *course.goal, " is on the mask."));
    }
    return course.span() == 0 &&
           blame("goal",
                 say("The goal ", *course.goal, " is on the edge where direction ",
                     nameOf(frame.direction), " starts, and every tile leads away from it."));
  }

  bool blameLength() {
    if (!course.boundsLength()) return false;
    const Nearest lengths = nearestLengths(course);
    const bool areEndsFixed = course.goal && !course.mayMoveStart;
    const int distance = areEndsFixed ? manhattan(course.start(), *course.goal) : course.span();
    const std::string steps = stepsAsked(course);
    std::string cause;
    if (course.maxLength < distance) {
      couldTilesHelp = false;
      cause = say("It is at least ", distance, " steps ", ends, ", so no route has ", steps, '.');
    } else if (areEndsFixed && course.minLength == course.maxLength &&
               (course.minLength - distance) % 2 != 0) {
      couldTilesHelp = false;
      cause = say("Every route ", ends, " has an ", distance % 2 == 0 ? "even" : "odd",
                  " length, so none has ", steps, '.');
    } else if (!lengths.isEmpty() || isKnownToWork(course.withAnyLength())) {
      const bool maskMatters = !course.terrain->isOpen() && isKnownToWork(course.on(open));
      cause = say("These tiles can't make ", steps, ' ', ends, maskMatters ? " round the mask" : "",
                  course.needsTile ? say(" using ", quote(*options.requiredTile)) : "", '.');
    } else {
      return false;
    }
    offerLengths(course, lengths, fixes);
    const bool isTooShort = lengths.below == 0 && course.maxLength != unbounded;
    return blame(isTooShort ? "maxLength" : "minLength", say(cause, whatWorks(lengths)));
  }

  bool blameRequiredTile() {
    if (!course.needsTile) return false;
    const std::string name = say("The required tile ", quote(*options.requiredTile));
    const Move* required = nullptr;
    for (const Move& move : course.moves().all) {
      if (move.isRequired && (required == nullptr || fitsGrid(move))) required = &move;
    }
    if (required == nullptr) {
      couldPlacesHelp = false;
      return blame("requiredTile", say(name, " is turned off."));
    }
    if (!fitsGrid(*required)) {
      offerSpaceFor(course, *required, fixes);
      return blame("requiredTile", say(name, " needs ", sizeOf(*required), ", and the grid is ",
                                       frame.width, " x ", frame.height, '.'));
    }
    return isKnownToWork(course.withAnyLength().withoutTile()) &&
           blame("requiredTile", say(name, " fits in no route ", ends,
                                     course.terrain->isOpen() ? "." : " round the mask."));
  }

  bool blameWay() {
    const Course bare = course.withAnyLength().withoutTile().on(open);
    if (!course.terrain->isOpen() && isKnownToWork(bare)) {
      return blame("mask", say("The mask blocks every route ", ends, '.'));
    }
    constexpr const char* noChain = "No chain of these tiles leads ";
    bool canLeave = course.mayMoveStart;
    for (const Move& move : course.moves().all) {
      canLeave = canLeave || bare.withoutGoal().fits(move, 0, course.startRow);
    }
    if (!canLeave) {
      return blame(frame.startOption(),
                   say("No tile can begin at ", course.start(), ": with ", frame.startOption(), ' ',
                       course.startRow, ", each one's box would stick out of the grid."));
    }
    const bool addsUp = widthsAddUp(course);
    if (addsUp && !canEnterGoal(bare)) {
      return blame("goal", say("No tile can end at the goal ", *course.goal,
                               ": each one's box would stick out of the grid."));
    }
    if (course.goal) {
      return blame("goal", say(noChain, ends,
                               addsUp ? " and stays inside the grid."
                                      : ": their widths cannot add up to that distance."));
    }
    const std::string size = say(frame.columnsOption(), ' ', frame.columns());
    const std::string others = course.terrain->isOpen() ? whatWorks(nearestColumns(course)) : "";
    if (!addsUp) {
      return blame(frame.columnsOption(),
                   say("No chain of these tiles adds up to ", size, " exactly.", others));
    }
    Course anywhere = bare;
    anywhere.mayMoveStart = true;
    if (isKnownToWork(anywhere)) {
      return blame(frame.startOption(), say(noChain, ends, " and stays inside the grid. Another ",
                                            frame.startOption(), " would."));
    }
    return blame(frame.columnsOption(), say(noChain, ends, " within ", frame.rowsOption(), ' ',
                                            frame.rows(), " at ", size, '.', others));
  }

  const PathOptions& options;
  const TileSet& tiles;
  const Course& course;
  const Frame& frame;
  Terrain open;
  std::string ends;
  bool couldTilesHelp = true;  ///< False once the cause holds for any tiles.
  bool couldPlacesHelp = true; ///< False once it holds for any size, start and goal.
  std::string_view blamed;     ///< The option at fault.
  std::string message;
  std::vector<Fix> fixes;
};

} // namespace

Error refusalOf(const Request& request, const Course& course) {
  return Diagnosis(request, course).run();
}

} // namespace tilewright::path
