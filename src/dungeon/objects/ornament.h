/* Scenery that changes no play. */
#pragma once

#include <glib.h>

typedef enum
{
  CAVE_ORNAMENT_BRAZIER,
  CAVE_ORNAMENT_BANNER,
  CAVE_ORNAMENT_STATUE,
  CAVE_ORNAMENT_OBELISK,
  CAVE_ORNAMENT_SARCOPHAGUS,
  CAVE_ORNAMENT_ALTAR,
  CAVE_ORNAMENT_THRONE,
  CAVE_ORNAMENT_TENT,
  CAVE_ORNAMENT_CHEESE_SHELF,
  CAVE_ORNAMENT_VAT,
  CAVE_ORNAMENT_MINE_CART,
  CAVE_ORNAMENT_CRYSTAL,
  CAVE_ORNAMENT_MOULD_BLOOM,
  CAVE_ORNAMENT_MUSHROOMS,
  CAVE_ORNAMENT_ICICLES,
  CAVE_ORNAMENT_BONES,
  CAVE_ORNAMENT_CARPET,
  CAVE_ORNAMENT_RAILS,
  CAVE_ORNAMENT_RUNE_CIRCLE,
  /* Each theme has its own of these. */
  CAVE_ORNAMENT_GROWTH,
  CAVE_ORNAMENT_BOULDERS,
  CAVE_ORNAMENT_FRINGE,
  CAVE_ORNAMENT_LITTER,
  CAVE_N_ORNAMENT_LOOKS
} CaveOrnamentLook;

static inline gboolean
cave_ornament_is_of_a_theme (CaveOrnamentLook look)
{
  return look >= CAVE_ORNAMENT_GROWTH;
}

/* As files spell them, and as their pictures are named. */
extern const char *const cave_ornament_looks[CAVE_N_ORNAMENT_LOOKS + 1];
