#include "render/art/ornament-art.h"

const CaveOrnamentArt *
cave_ornament_art (const CaveObject *ornament)
{
  static const CaveOrnamentArt looks[CAVE_N_ORNAMENT_LOOKS] = {
    [CAVE_ORNAMENT_BRAZIER] = { .width = 0.9,
                                .height = 1.5,
                                .rise = 0.375,
                                .burns = TRUE,
                                .glow = 0xffa040,
                                .glow_radius = 5 },
    [CAVE_ORNAMENT_BANNER] = { CAVE_ORNAMENT_HANGS, .width = 0.8, .height = 1.2 },
    [CAVE_ORNAMENT_STATUE] = { .width = 1, .height = 2, .rise = 0.5 },
    [CAVE_ORNAMENT_OBELISK] = { .width = 0.9,
                                .height = 2.4,
                                .rise = 0.75,
                                .glow = 0x40ecd0,
                                .glow_radius = 2 },
    [CAVE_ORNAMENT_SARCOPHAGUS] = { .width = 1, .height = 1.8, .rise = 0.375 },
    [CAVE_ORNAMENT_ALTAR] = { .width = 1.9,
                              .height = 1.9,
                              .rise = 0.5,
                              .glow = 0xffe6a0,
                              .glow_radius = 3.6 },
    [CAVE_ORNAMENT_THRONE] = { .width = 3,
                               .height = 3,
                               .rise = 1,
                               .glow = 0xffd060,
                               .glow_radius = 4.4 },
    [CAVE_ORNAMENT_TENT] = { .width = 2.8,
                             .height = 2.5,
                             .rise = 0.75,
                             .glow = 0xffc070,
                             .glow_radius = 3.6 },
    [CAVE_ORNAMENT_CHEESE_SHELF] = { .repeats = TRUE, .width = 1, .height = 1.5, .rise = 0.25 },
    [CAVE_ORNAMENT_VAT] = { .width = 1.6, .height = 1.6, .rise = 0.375 },
    [CAVE_ORNAMENT_MINE_CART] = { .width = 1.2, .height = 1.1, .rise = 0.125 },
    [CAVE_ORNAMENT_CRYSTAL] = { .width = 1.6,
                                .height = 1.9,
                                .rise = 0.5,
                                .glow = 0x70c8ff,
                                .glow_radius = 4.2 },
    [CAVE_ORNAMENT_MOULD_BLOOM] = { .width = 1.8,
                                    .height = 1.8,
                                    .rise = 0.5,
                                    .glow = 0x70f0b0,
                                    .glow_radius = 4.2 },
    [CAVE_ORNAMENT_MUSHROOMS] = { .repeats = TRUE,
                                  .width = 0.9,
                                  .height = 0.9,
                                  .glow = 0x60d8ff,
                                  .glow_radius = 2.6 },
    [CAVE_ORNAMENT_ICICLES] = { CAVE_ORNAMENT_HANGS, .repeats = TRUE, .width = 1, .height = 1 },
    [CAVE_ORNAMENT_BONES] = { CAVE_ORNAMENT_LIES, .repeats = TRUE },
    [CAVE_ORNAMENT_CARPET] = { CAVE_ORNAMENT_LIES, .repeats = TRUE },
    [CAVE_ORNAMENT_RAILS] = { CAVE_ORNAMENT_LIES, .repeats = TRUE },
    [CAVE_ORNAMENT_RUNE_CIRCLE] = { CAVE_ORNAMENT_LIES, .glow = 0xb8a8ff, .glow_radius = 3 },
    [CAVE_ORNAMENT_GROWTH] = { .repeats = TRUE, .width = 0.8, .height = 0.8, .glow_radius = 2.3 },
    [CAVE_ORNAMENT_BOULDERS] = { .repeats = TRUE, .width = 0.8, .height = 0.8 },
    [CAVE_ORNAMENT_FRINGE] = { .repeats = TRUE, .width = 0.8, .height = 0.6 },
    [CAVE_ORNAMENT_LITTER] = { CAVE_ORNAMENT_LIES, .repeats = TRUE },
  };

  return &looks[ornament->look];
}

CaveThemeArt
cave_ornament_theme (const CaveObject *ornament, const CaveFloor *floor,
                     const CaveCatalogue *catalogue)
{
  return ornament->theme >= 0 ? *cave_theme_art ((CaveTheme) ornament->theme)
                              : cave_floor_theme_art (floor, catalogue);
}
