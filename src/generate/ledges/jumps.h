/* The jumps that `ledges` builds its courses from. Each can be made with room to spare, by every
 * character, off ice and onto it, at the default gravity or less: tests/generate/test-ledges.c
 * plays them all. The table is part of revision 1. */
#pragma once

#include <glib.h>

#define CAVE_NARROWEST_PLATFORM 3
/* The open tiles above the higher end of a jump. */
#define CAVE_JUMP_HEADROOM 7

typedef enum
{
  CAVE_JUMP_SINGLE,
  CAVE_JUMP_DOUBLE,
  CAVE_JUMP_DASH, /* Two jumps, and then a dash. */
  CAVE_JUMP_WALL, /* Up the face of the far side, which must be rock. */
} CaveJumpStyle;

typedef struct
{
  int gap;  /* The tiles between two platforms. */
  int rise; /* Negative for a drop. */
  CaveJumpStyle style;
  double difficulty; /* The least at which it is used. */
} CaveJump;

extern const CaveJump cave_jumps[];
extern const int cave_n_jumps;

/* Whether its far side may be thin. One who jumps steeply at that runs underneath it. */
static inline gboolean
cave_jump_suits_islands (const CaveJump *jump)
{
  return jump->gap > 0 && jump->rise <= jump->gap && jump->style != CAVE_JUMP_WALL;
}
