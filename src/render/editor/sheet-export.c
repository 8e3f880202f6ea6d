#include "render/editor/sheet-export.h"

#include "render/editor/png.h"

/* A tile is seldom larger on a screen. */
#define PIXELS_IN_UNIT 2

GBytes *
cave_export_sheet (const CaveSprite *sprite)
{
  const CaveArt *art = cave_art_find (sprite->folder, sprite->name);
  int side =
    MIN (PIXELS_IN_UNIT * art->side, CAVE_LONGEST_PNG_SIDE / MAX (art->columns, art->rows));
  CaveSheet *sheet =
    cave_sheet_new (sprite->folder, sprite->name, sprite->skin,
                    (double) CAVE_UNITS_IN_TILE * side / art->side, CAVE_ALL_FRAMES);
  GBytes *png = cave_encode_png (cave_sheet_get (sheet, &side));

  cave_raster_job_unref (sheet);
  return png;
}
