/* What tells two players apart, wherever they are shown: a blue disc, and a lime triangle. */
#pragma once

#include "render/art/sprites.h"
#include "render/pixels/colour.h"

#define CAVE_COLOUR_SECOND_PLAYER 0xc6f432

static inline CaveColour
cave_player_colour (int player)
{
  return player == 0 ? CAVE_COLOUR_PLAYER : CAVE_COLOUR_SECOND_PLAYER;
}

static inline CaveSprite
cave_badge_sprite (int player, int grow)
{
  return (CaveSprite){ "hud", "badge", player, .grow = grow };
}
