/* What a card shows of a dungeon: a view of its first floor, maps of the first few, and its star.
 * Nothing in them gives a secret away. */
#pragma once

#include "dungeon/dungeon.h"
#include "render/painter/painter.h"

#define CAVE_MOST_FLOORS_SHOWN 5

typedef struct
{
  const CaveDungeon *dungeon;
  CaveCatalogue *catalogue;
  CavePainter *painter;
  GPtrArray *floors; /* The first few, painted, as far as they can be generated. */
} CaveScenery;

/* It borrows the dungeon. */
CaveScenery *cave_scenery_new (const CaveDungeon *dungeon);
void cave_scenery_free (CaveScenery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CaveScenery, cave_scenery_free)

/* Fills a box from the origin, and keeps what matters within `clear`. */
void cave_scenery_draw_view (CaveScenery *self, cairo_t *cr, int width, int height, CaveArea clear);
void cave_scenery_draw_map (CaveScenery *self, cairo_t *cr, guint index, CaveArea box);

/* Its most fearsome enemy or, without any, its character. */
CaveSprite cave_scenery_find_star (const CaveScenery *self);

/* As large as fits a square of that side. */
void cave_scenery_draw_sprite (CaveScenery *self, cairo_t *cr, CaveSprite sprite, CaveVec centre,
                               int side, double alpha);
