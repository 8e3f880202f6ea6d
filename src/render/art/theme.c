#include "render/art/theme.h"

#include "base/hash.h"
#include "render/art/dye.h"

/* The share of the ambient light that full darkness takes. */
#define MOST_DIMMING 0.9

const CaveThemeArt *
cave_theme_art (CaveTheme theme)
{
  static const CaveThemeArt themes[CAVE_N_THEMES] = {
    [CAVE_THEME_CAVE] = { "cave",
                          FALSE,
                          0x665c8c,
                          0x9d92c4,
                          { 0x30ffd0, 0xb070ff },
                          CAVE_THEME_CAVE },
    [CAVE_THEME_CELLAR] = { "cellar",
                            TRUE,
                            0x7a5644,
                            0xb08868,
                            { 0xffd060, 0x8cf060 },
                            CAVE_THEME_CELLAR },
    [CAVE_THEME_MINE] = { "mine",
                          FALSE,
                          0x2a506e,
                          0x62a8c4,
                          { 0x4fe0f8, 0xf45fd8 },
                          CAVE_THEME_MINE },
    [CAVE_THEME_DESERT] = { "desert",
                            TRUE,
                            0x8c6c3c,
                            0xd0ac68,
                            { 0xff9a38, 0x40ecd0 },
                            CAVE_THEME_DESERT },
    [CAVE_THEME_ABYSS] = { "abyss",
                           FALSE,
                           0x565290,
                           0x7fd8cc,
                           { 0x3fe0c8, 0xf58ad4 },
                           CAVE_THEME_ABYSS },
    [CAVE_THEME_GROTTO] = { "grotto",
                            FALSE,
                            0x2a6a68,
                            0x7cd8bc,
                            { 0x60f0e0, 0xffd0b0 },
                            CAVE_THEME_GROTTO },
    [CAVE_THEME_GLACIER] = { "glacier",
                             FALSE,
                             0xb4cce8,
                             0xffffff,
                             { 0x90d8ff, 0xb8a8ff },
                             CAVE_THEME_GLACIER },
    [CAVE_THEME_HIVE] = { "hive",
                          FALSE,
                          0x8a5418,
                          0xf0b440,
                          { 0xffc040, 0xc8f070 },
                          CAVE_THEME_HIVE },
    [CAVE_THEME_FURNACE] = { "furnace",
                             TRUE,
                             0x70382a,
                             0xff9848,
                             { 0xff8a38, 0xffc860 },
                             CAVE_THEME_FURNACE },
  };

  return &themes[theme];
}

CaveThemeArt
cave_floor_theme_art (const CaveFloor *floor, const CaveCatalogue *catalogue)
{
  const CaveOwnTheme *own = cave_map_find (catalogue->themes, floor->own_theme);
  CaveThemeArt art = *cave_theme_art (cave_floor_base_theme (floor, catalogue));

  if (own == NULL)
    return art;

  art.ground = cave_skin_of (NULL, own->ground);
  art.rock = cave_skin_of (NULL, own->rock);
  art.growth = cave_skin_of (NULL, own->glow);
  art.light = cave_skin_of (NULL, own->light).dye;
  art.rim = cave_dye_colour (art.rim, art.rock.dye);
  art.edge = cave_dye_colour (art.edge, art.rock.dye);
  if (own->glow >= 0)
    art.glows[0] = art.glows[1] = (CaveColour) own->glow;

  return art;
}

guint64
cave_theme_art_hash (guint64 hash, const CaveThemeArt *self)
{
  hash = cave_hash_add (hash, (guint64) self->ground.dye << 32 | self->base);
  return cave_hash_add (hash, (guint64) self->rock.dye << 32 | self->growth.dye);
}

CaveColour
cave_theme_dark (const CaveThemeArt *self, const CaveFloor *floor)
{
  /* The cave's shifts its hue from year to year, so that no two in a row feel alike. */
  static const CaveColour years[] = { 0x8480b4, 0x7088ac, 0x8e74ac, 0x6c8c98, 0x94749a };
  static const CaveColour darks[CAVE_N_THEMES] = {
    [CAVE_THEME_CELLAR] = 0x868c90, [CAVE_THEME_MINE] = 0x8090b0,
    [CAVE_THEME_DESERT] = 0x847670, [CAVE_THEME_ABYSS] = 0x888cb4,
    [CAVE_THEME_GROTTO] = 0x7498a4, [CAVE_THEME_GLACIER] = 0x909cc0,
    [CAVE_THEME_HIVE] = 0x94807c,   [CAVE_THEME_FURNACE] = 0xa08488,
  };

  CaveColour dark = self->base == CAVE_THEME_CAVE
                      ? years[(guint) (floor->depth - 1) % G_N_ELEMENTS (years)]
                      : darks[self->base];

  if (self->light != 0)
    return self->light & 0xffffff;

  /* From the side, the platforms far ahead must be plain to see. */
  return cave_floor_is_side_on (floor) ? dark + 0x383830 : dark;
}

CaveColour
cave_darken (CaveColour ambient, const CaveFloor *floor)
{
  double kept = 1 - MOST_DIMMING * floor->darkness;
  CaveColour dark = 0;

  for (int shift = 0; shift <= 16; shift += 8)
    dark |= (CaveColour) ((ambient >> shift & 0xff) * kept) << shift;

  return dark;
}
