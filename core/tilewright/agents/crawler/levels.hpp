#pragma once

#include "tilewright/agents/crawler/game.hpp"

namespace tilewright {

/// Puts the player at the start of a new dungeon for the game's depth, with its enemies and items.
void enterDungeon(Game& game);

/// Lights what the player sees now. What was lit before is remembered.
void lookAround(Game& game);

} // namespace tilewright
