#include <tilewright/tilewright.hpp>

#include <iostream>

namespace tw = tilewright;

int main() {
  const tw::Level maze = tw::generate(tw::MazeOptions{.seed = "fox", .columns = 12, .rows = 5});
  const auto way = tw::findPath(maze, *maze.start, *maze.exit);
  std::cout << tw::format(maze, "text") << way->cost << " steps\n";

  // By name, as in JavaScript. The same seed gives the same fingerprint there.
  const tw::Level road = tw::generate("path", tw::object({{"seed", "fox"}, {"width", 30}}));
  std::cout << tw::fingerprint(road) << '\n';

  try {
    tw::generate(tw::MazeOptions{.columns = 5, .rows = 5, .logo = "42"});
  } catch (const tw::Error& error) {
    std::cout << error.message << '\n';
    for (const tw::Fix& fix : error.fixes) std::cout << "Try: " << fix.label << '\n';
  }
}
