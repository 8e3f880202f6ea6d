#include "render/world/world-renderer.h"

#include "render/objects/wares.h"
#include "render/painter/contrast.h"
#include "render/painter/lit-terrain.h"
#include "render/painter/pickup.h"
#include "render/world/build-renderer.h"
#include "render/world/countdowns.h"
#include "render/world/enemy-renderer.h"
#include "render/world/pair-renderer.h"
#include "render/world/peril-renderer.h"
#include "render/world/player-mark.h"
#include "render/world/player-renderer.h"
#include "render/world/shot-renderer.h"

#define DARK_ROOM 0.2 /* The share of its light that a room has until its door opens. */

#define MOST_OBJECTS_ORDERED 512

/* An object or an enemy. */
typedef struct
{
  double y;
  const CaveDrawnObject *drawn;
  const CaveEnemy *enemy;
} Standing;

static int
compare_depth (gconstpointer first, gconstpointer second)
{
  const Standing *a = first, *b = second;

  return (a->y > b->y) - (a->y < b->y);
}

/* From the side nothing is nearer than anything else: things go behind enemies. */
static int
compare_kinds (gconstpointer first, gconstpointer second)
{
  const Standing *a = first, *b = second;

  return (b->drawn != NULL) - (a->drawn != NULL);
}

static GArray *
list_standing (const CavePainter *painter, const CaveInterpolatedWorld *now, const GArray *objects)
{
  const CaveWorld *world = now->world;
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Standing));

  for (guint i = 0; i < objects->len; i++)
    {
      const CaveDrawnObject *drawn = &g_array_index (objects, CaveDrawnObject, i);

      /* Counted from the back of its tile, so that it never hides one who stands on that. */
      if (cave_drawn_object_layer (drawn) == CAVE_DRAWN_STANDING)
        g_array_append_val (all, ((Standing){ drawn->object->cell.y, drawn }));
    }

  for (int i = 0; i < world->enemies.count; i++)
    {
      const CaveEnemy *enemy = &world->enemies.at[i];

      if (cave_camera_sees (&painter->camera, enemy->position, 4 * enemy->kind->radius))
        g_array_append_val (all,
                            ((Standing){ cave_interpolate_enemy (now, enemy).y, NULL, enemy }));
    }

  g_array_sort (all, cave_floor_is_side_on (world->floor) ? compare_kinds : compare_depth);
  return all;
}

static void
draw_standing (CavePainter *painter, const CaveInterpolatedWorld *now, const GArray *objects)
{
  g_autoptr (GArray) all = list_standing (painter, now, objects);

  for (guint i = 0; i < all->len; i++)
    {
      const Standing *one = &g_array_index (all, Standing, i);

      if (one->drawn != NULL)
        cave_drawn_object_draw (one->drawn, painter);
      else
        cave_draw_enemy (painter, now, one->enemy);

      if (one->enemy != NULL && now->world->may_have_ailments &&
          cave_ailments_are_any (&one->enemy->ailments))
        cave_draw_ailments (painter, now, one->enemy);
    }
}

static void
draw_under_creatures (CavePainter *painter, const CaveInterpolatedWorld *now, double clutter)
{
  if (now->effects != NULL)
    cave_effects_draw_blasts (now->effects, painter);

  cave_draw_low_shots (painter, now, clutter);
  CAVE_FOREACH_PLAYER (player, now->world)
    if (!now->hides_players && !cave_player_is_down (player))
      cave_draw_companions (painter, now, player);
}

static void
draw_over_creatures (CavePainter *painter, const CaveInterpolatedWorld *now, double clutter)
{
  cave_draw_high_shots (painter, now, clutter);
  if (now->effects != NULL)
    cave_effects_draw_air (now->effects, painter);

  /* Over enemies, crumbs and numbers, any of which would bury them. */
  CAVE_FOREACH_PLAYER (player, now->world)
    if (!now->hides_players)
      {
        cave_draw_player_mark (painter, now, player, clutter);
        cave_draw_player (painter, now, player);
      }

  if (now->world->players.count > 1)
    cave_draw_over_pair (painter, now);

  /* Last, so that nothing hides one. */
  cave_draw_bombs (painter, now);
  cave_draw_hostile_shots (painter, now, clutter);
}

/* A shadow on the rock would give away a room that is all inside a cracked wall. */
static gboolean
is_buried (const CaveWorld *world, const CaveZone *zone)
{
  CAVE_FOREACH_CELL (cell, zone->area)
    if (!cave_floor_is_solid (world->floor, cell))
      return FALSE;

  return TRUE;
}

static void
shade_unseen_rooms (CavePainter *painter, const CaveInterpolatedWorld *now)
{
  for (guint i = 0; i < now->world->floor->rooms->len; i++)
    {
      const CaveZone *zone = &now->world->zones.at[i];
      CaveVec first = { zone->area.x, zone->area.y - 0.3 },
              last = { zone->area.x + zone->area.width, zone->area.y + zone->area.height };
      double shown = cave_zone_visibility (now, zone);

      if (shown < 1 && !is_buried (now->world, zone))
        cave_light_shade (painter->light, cave_camera_to_pixel (&painter->camera, first),
                          cave_camera_to_pixel (&painter->camera, last), 0.9 * painter->camera.tile,
                          DARK_ROOM + (1 - DARK_ROOM) * shown);
    }
}

static void
add_lights (CavePainter *painter, const CaveInterpolatedWorld *now, const GArray *objects)
{
  const CaveWorld *world = now->world;

  CAVE_FOREACH_PLAYER (player, world)
    cave_light_player (painter, now, player);

  for (guint i = 0; i < objects->len; i++)
    cave_drawn_object_light (&g_array_index (objects, CaveDrawnObject, i), painter);

  for (int i = 0; i < world->pickups.count; i++)
    cave_light_pickup (painter, world->pickups.at[i].item, world->pickups.at[i].position);

  for (const CaveWare *ware = world->wares.at; ware < world->wares.at + world->wares.count; ware++)
    cave_light_ware (painter, world, ware, cave_visibility_at (now, ware->position));

  cave_light_shots (painter, now);
  shade_unseen_rooms (painter, now);
}

static void
draw_ground (CavePainter *painter, const CaveInterpolatedWorld *now, const GArray *objects)
{
  const CaveWorld *world = now->world;

  if (now->effects != NULL)
    cave_effects_draw_debris (now->effects, painter);

  /* Under the traps that they may have run over. */
  cave_draw_puddles (painter, world);
  cave_draw_slicks (painter, world);

  for (guint i = 0; i < objects->len; i++)
    if (cave_drawn_object_layer (&g_array_index (objects, CaveDrawnObject, i)) ==
        CAVE_DRAWN_ON_GROUND)
      cave_drawn_object_draw (&g_array_index (objects, CaveDrawnObject, i), painter);

  if (now->effects != NULL)
    cave_effects_draw_ground (now->effects, painter);

  cave_draw_warnings (painter, world);
}

static void
draw_pickups (CavePainter *painter, const CaveInterpolatedWorld *now)
{
  for (int i = 0; i < now->world->wares.count; i++)
    if (cave_camera_sees (&painter->camera, now->world->wares.at[i].position, 2))
      cave_draw_ware (painter, now->world, &now->world->wares.at[i],
                      cave_visibility_at (now, now->world->wares.at[i].position));

  for (int i = 0; i < now->world->pickups.count; i++)
    {
      const CavePickup *pickup = &now->world->pickups.at[i];

      cave_draw_pickup (painter, pickup->item,
                        cave_vec_mix (pickup->previous, pickup->position, now->blend),
                        cave_visibility_at (now, pickup->position));
    }
}

void
cave_order_objects (CavePainter *painter, const CaveWorld *world)
{
  CaveCamera camera = painter->camera;
  CaveDrawnObjectIter iter = { world };
  CaveDrawnObject drawn;

  painter->skips_budgeted = TRUE;
  cave_painter_gather (painter, TRUE);

  for (int i = 0; i < MOST_OBJECTS_ORDERED && cave_drawn_object_iter_next (&iter, &drawn); i++)
    {
      cave_camera_look_at (&painter->camera, cave_cell_centre (drawn.object->cell));
      cave_drawn_object_draw (&drawn, painter);
    }

  cave_painter_gather (painter, FALSE);
  painter->skips_budgeted = FALSE;
  painter->camera = camera;
}

void
cave_draw_world (CavePainter *painter, const CaveCamera *camera, const CaveInterpolatedWorld *now)
{
  g_autoptr (GArray) objects = cave_list_visible_objects (now, camera);
  double clutter = cave_measure_clutter (now, camera);

  cave_painter_begin_world (painter, camera, now->world);
  add_lights (painter, now, objects);
  cave_painter_gather (painter, TRUE);
  cave_draw_lit_terrain (painter);
  cave_draw_contrast (painter);
  draw_ground (painter, now, objects);
  draw_pickups (painter, now);

  /* Behind all that can harm or be harmed. */
  cave_draw_countdowns (painter, now->world, objects);
  if (now->cues != NULL)
    cave_cues_draw (now->cues, painter);
  if (now->ghost != NULL)
    cave_draw_ghost (painter, now, now->ghost);
  if (now->second_ghost != NULL)
    cave_draw_ghost (painter, now, now->second_ghost);
  if (now->world->players.count > 1)
    cave_draw_under_pair (painter, now);

  draw_under_creatures (painter, now, clutter);
  cave_draw_marks (painter, now);
  draw_standing (painter, now, objects);
  draw_over_creatures (painter, now, clutter);
  cave_painter_gather (painter, FALSE);
}
