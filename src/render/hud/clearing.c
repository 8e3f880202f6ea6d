#include "render/hud/clearing.h"

#include "render/art/palette.h"
#include "sim/motion/sweep.h"
#include "sim/props.h"

#define FAINTEST 0.28
#define CLEARING_TIME 0.1
#define RETURNING_TIME 0.6
/* In tiles. */
#define MARGIN 0.3
#define PLAYER_RADIUS 0.3
#define TRAP_RADIUS 0.3
#define LANE_STEP 0.5

/* On the floor. */
typedef struct
{
  CaveVec first, last;
} Box;

static inline gboolean
is_under (const Box *box, CaveVec point, double radius)
{
  return point.y + radius > box->first.y && point.y - radius < box->last.y &&
         point.x + radius > box->first.x && point.x - radius < box->last.x;
}

static Box
find_box (const CaveCamera *camera, CaveArea pixels)
{
  CaveArea grown = cave_area_grown (pixels, (int) (MARGIN * camera->tile));

  return (
    Box){ cave_camera_to_floor (camera, cave_vec (grown.x, grown.y)),
          cave_camera_to_floor (camera, cave_vec (grown.x + grown.width, grown.y + grown.height)) };
}

gboolean
cave_box_covers_player (const CaveCamera *camera, CaveArea pixels, const CaveWorld *world)
{
  Box box = find_box (camera, pixels);

  CAVE_FOREACH_PLAYER (player, world)
    if (is_under (&box, player->body.position, PLAYER_RADIUS))
      return TRUE;

  return FALSE;
}

/* Of one that is about to charge. */
static gboolean
covers_lane (const Box *box, const CaveWorld *world, const CaveEnemy *enemy)
{
  CaveVec end = cave_sweep_line (world->terrain, CAVE_TILES_UNWALKABLE, enemy->position,
                                 enemy->heading, cave_enemy_rush_length (enemy));
  int steps = (int) (cave_vec_length (cave_vec_sub (end, enemy->position)) / LANE_STEP) + 1;

  for (int i = 1; i <= steps; i++)
    if (is_under (box, cave_vec_mix (enemy->position, end, (double) i / steps),
                  enemy->kind->radius))
      return TRUE;

  return FALSE;
}

static gboolean
covers_enemy (const Box *box, const CaveWorld *world, const CaveEnemy *enemy)
{
  CaveWarning warning;

  if (is_under (box, enemy->position, enemy->kind->radius))
    return !cave_enemy_is_waiting (world, enemy);

  if (enemy->act == CAVE_ACT_WINDING_UP)
    return covers_lane (box, world, enemy);

  return enemy->act != CAVE_ACT_NONE && cave_enemy_get_warning (enemy, &warning) &&
         is_under (box, warning.centre, warning.radius);
}

gboolean
cave_box_covers_threat (const CaveCamera *camera, CaveArea pixels, const CaveWorld *world)
{
  Box box = find_box (camera, pixels);

  for (const CaveEnemy *enemy = world->enemies.at; enemy < world->enemies.at + world->enemies.count;
       enemy++)
    if (covers_enemy (&box, world, enemy))
      return TRUE;

  for (int i = 0; i < world->perils.count; i++)
    if (is_under (&box, world->perils.at[i].position, world->perils.at[i].radius))
      return TRUE;

  for (int i = 0; i < world->projectiles.count; i++)
    if (is_under (&box, world->projectiles.at[i].position, world->projectiles.at[i].radius) &&
        world->projectiles.at[i].hostile)
      return TRUE;

  for (const CaveTrap *trap = world->traps.at; trap < world->traps.at + world->traps.count; trap++)
    if (is_under (&box, cave_cell_centre (trap->object->cell), TRAP_RADIUS) &&
        cave_trap_state (world, trap->object) != CAVE_TRAP_RESTING)
      return TRUE;

  return FALSE;
}

gboolean
cave_box_covers_anyone (const CaveCamera *camera, CaveArea pixels, const CaveWorld *world)
{
  return !cave_area_is_empty (pixels) && (cave_box_covers_player (camera, pixels, world) ||
                                          cave_box_covers_threat (camera, pixels, world));
}

int
cave_box_count_hazards (const CavePainter *painter, CaveArea pixels)
{
  const CaveCamera *camera = &painter->camera;
  CaveVec first = { pixels.x, pixels.y },
          last = { pixels.x + pixels.width - 1, pixels.y + pixels.height - 1 };
  CaveArea tiles = cave_area_between (cave_cell_at (cave_camera_to_floor (camera, first)),
                                      cave_cell_at (cave_camera_to_floor (camera, last)));
  int count = 0;

  CAVE_FOREACH_CELL (cell, tiles)
    count += cave_grid_is (painter->ground, cell, CAVE_TILES_HARMFUL);

  return count;
}

double
cave_clearing_update (CaveClearing *self, const CavePainter *painter, const CaveWorld *world,
                      const CaveArea *boxes, int count)
{
  double seconds = painter->time - self->updated_at;
  gboolean covers = FALSE;

  for (int i = 0; i < count && !covers; i++)
    covers = cave_box_covers_anyone (&painter->camera, boxes[i], world);

  self->updated_at = painter->time;
  self->clearness += covers ? seconds / CLEARING_TIME : -seconds / RETURNING_TIME;
  self->clearness = CLAMP (self->clearness, 0, 1);
  return 1 - (1 - FAINTEST) * self->clearness;
}

CaveSeeThrough
cave_see_through_begin (CavePainter *painter, CaveArea box, double opacity)
{
  CaveSeeThrough self = { painter, NULL,
                          cave_area_overlap (box, cave_image_of (painter->picture).area), opacity };

  if (opacity == 1 || cave_area_is_empty (self.box))
    return self;

  self.under = g_new (guint32, (gsize) self.box.width * (gsize) self.box.height);
  cairo_surface_flush (painter->picture);
  cave_blit_opaque (
    (CaveImage){ self.under, self.box.width, { 0, 0, self.box.width, self.box.height } },
    cave_image_of (painter->picture), cave_cell (-self.box.x, -self.box.y));
  return self;
}

void
cave_see_through_end (CaveSeeThrough *self)
{
  cairo_t *cr = self->painter->cr;
  cairo_surface_t *under;

  if (self->under == NULL)
    return;

  under =
    cairo_image_surface_create_for_data ((guchar *) self->under, CAIRO_FORMAT_RGB24,
                                         self->box.width, self->box.height, 4 * self->box.width);
  cairo_save (cr);
  cairo_set_source_surface (cr, under, self->box.x, self->box.y);
  cairo_paint_with_alpha (cr, 1 - self->opacity);
  cairo_restore (cr);
  cairo_surface_destroy (under);
  g_clear_pointer (&self->under, g_free);
}

CaveSeeThrough
cave_clearing_begin (CaveClearing *self, CavePainter *painter, const CaveWorld *world, CaveArea box)
{
  return cave_see_through_begin (painter, box,
                                 cave_clearing_update (self, painter, world, &box, 1));
}

void
cave_clearing_draw_chip (CaveClearing *self, const CaveHudPainter *hud, const CaveWorld *world,
                         CaveChip chip, CaveCell at, double align)
{
  CaveSeeThrough through = cave_clearing_begin (
    self, hud->painter, world, cave_hud_locate_chip (hud, chip, at.x, at.y, align));

  cave_hud_draw_chip (hud, chip, at.x, at.y, align);
  cave_see_through_end (&through);
}
