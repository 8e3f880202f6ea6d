#include "render/tableau.h"

#include "render/actors.h"
#include "render/avatar.h"
#include "render/contrast.h"
#include "render/palette.h"
#include "render/surroundings.h"

#define DARK_ROOM 0.2 /* The share of its light that a room has until its door opens. */

/* A fixture, an enemy or, with neither, the player. */
typedef struct
{
  double y;
  const CaveFixture *fixture;
  const CaveEnemy *enemy;
} Standing;

static int
compare_depth (gconstpointer first, gconstpointer second)
{
  const Standing *a = first, *b = second;

  return (a->y > b->y) - (a->y < b->y);
}

/* From the side nothing is nearer than anything else: the player goes in front, and things behind.
 */
static int
compare_kinds (gconstpointer first, gconstpointer second)
{
  const Standing *a = first, *b = second;

  return (b->fixture != NULL) * 2 + (b->enemy != NULL) - (a->fixture != NULL) * 2 -
         (a->enemy != NULL);
}

static GArray *
list_standing (const CaveStage *stage, const CaveMoment *moment, const GArray *fixtures)
{
  const CaveWorld *world = moment->world;
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Standing));

  for (guint i = 0; i < fixtures->len; i++)
    {
      const CaveFixture *fixture = &g_array_index (fixtures, CaveFixture, i);

      /* Counted from the back of its tile, so that it never hides one who stands on that. */
      if (!cave_fixture_is_flat (fixture))
        g_array_append_val (all, ((Standing){ fixture->object->cell.y, fixture }));
    }

  if (!moment->hides_player)
    g_array_append_val (all, ((Standing){ cave_moment_player (moment).y }));

  for (int i = 0; i < world->enemies.count; i++)
    {
      const CaveEnemy *enemy = &world->enemies.at[i];

      if (cave_camera_sees (&stage->camera, enemy->position, 4 * enemy->kind->radius))
        g_array_append_val (all, ((Standing){ cave_moment_enemy (moment, enemy).y, NULL, enemy }));
    }

  g_array_sort (all, cave_floor_is_side_on (world->floor) ? compare_kinds : compare_depth);
  return all;
}

static void
draw_standing (CaveStage *stage, const CaveMoment *moment, const GArray *fixtures)
{
  g_autoptr (GArray) all = list_standing (stage, moment, fixtures);

  for (guint i = 0; i < all->len; i++)
    {
      const Standing *one = &g_array_index (all, Standing, i);

      if (one->fixture != NULL)
        cave_draw_fixture (stage, one->fixture);
      else if (one->enemy != NULL)
        cave_draw_enemy (stage, moment, one->enemy);
      else
        cave_draw_player (stage, moment);
    }
}

static CaveVec
shot_position (const CaveMoment *moment, const CaveProjectile *shot)
{
  return cave_vec_mix (shot->previous, shot->position, moment->blend);
}

static void
draw_shots (CaveStage *stage, const CaveMoment *moment, gboolean hostile)
{
  const CaveEnemy *boss = hostile ? cave_world_find_boss (moment->world) : NULL;

  for (int i = 0; i < moment->world->projectiles.count; i++)
    {
      const CaveProjectile *shot = &moment->world->projectiles.at[i];
      CaveSprite sprite = { "things", cave_shot_looks[shot->look], .grow = 3,
                            .is_budgeted = hostile };

      /* Those that have yet to leave a boss would hide it. */
      if (shot->hostile != hostile ||
          (boss != NULL && cave_vec_within (shot->position, boss->position, boss->kind->radius)))
        continue;

      if (shot->look == CAVE_SHOT_ROUND)
        sprite.turn = cave_stage_frame (stage, 30, CAVE_TURNS / 4, 0) * 4;
      else
        sprite.turn = cave_turn_towards (shot->velocity);

      /* A volley may fire shots of any size, and they look as large as they hit. */
      if (hostile)
        sprite.grow = CLAMP (cave_nearest_pixel (shot->radius * 150) - 16, 2, 64);
      else if (shot->look == CAVE_SHOT_ROUND)
        sprite.grow = 0;

      sprite.frame = shot->look >= CAVE_SHOT_FIREBALL ? cave_stage_frame (stage, 12, 2, 0) : 0;
      sprite.outline = hostile ? cave_outline (stage, CAVE_OUTLINE_FOE) : 0;
      cave_stage_put (stage, &sprite, shot_position (moment, shot), 1);
    }
}

static void
shade_unseen_rooms (CaveStage *stage, const CaveMoment *moment)
{
  for (guint i = 0; i < moment->world->floor->rooms->len; i++)
    {
      const CaveZone *zone = &moment->world->zones.at[i];
      CaveVec first = { zone->area.x, zone->area.y - 0.3 },
              last = { zone->area.x + zone->area.width, zone->area.y + zone->area.height };
      double shown = cave_moment_zone_shown (moment, zone);

      if (shown < 1)
        cave_light_shade (stage->light, cave_camera_to_pixel (&stage->camera, first),
                          cave_camera_to_pixel (&stage->camera, last), 0.9 * stage->camera.tile,
                          DARK_ROOM + (1 - DARK_ROOM) * shown);
    }
}

static void
add_lights (CaveStage *stage, const CaveMoment *moment, const GArray *fixtures)
{
  const CaveWorld *world = moment->world;

  cave_light_player (stage, moment);

  for (guint i = 0; i < fixtures->len; i++)
    cave_light_fixture (stage, &g_array_index (fixtures, CaveFixture, i));

  for (int i = 0; i < world->pickups.count; i++)
    cave_light_pickup (stage, world->pickups.at[i].item, world->pickups.at[i].position);

  for (int i = 0; i < world->projectiles.count && !stage->comfort.fewer_flashes; i++)
    cave_stage_add_light (stage, shot_position (moment, &world->projectiles.at[i]), 1,
                          cave_shot_colour (world->projectiles.at[i].look), 0.4);

  shade_unseen_rooms (stage, moment);
}

static void
draw_ground (CaveStage *stage, const CaveMoment *moment, const GArray *fixtures)
{
  const CaveWorld *world = moment->world;

  for (guint i = 0; i < fixtures->len; i++)
    if (cave_fixture_is_flat (&g_array_index (fixtures, CaveFixture, i)))
      cave_draw_fixture (stage, &g_array_index (fixtures, CaveFixture, i));

  if (moment->effects != NULL)
    cave_effects_draw_ground (moment->effects, stage);

  cave_draw_warnings (stage, world);
}

static void
draw_pickups (CaveStage *stage, const CaveMoment *moment)
{
  for (int i = 0; i < moment->world->pickups.count; i++)
    {
      const CavePickup *pickup = &moment->world->pickups.at[i];

      cave_draw_pickup (stage, pickup->item,
                        cave_vec_mix (pickup->previous, pickup->position, moment->blend),
                        cave_moment_shown_at (moment, pickup->position));
    }
}

void
cave_draw_world (CaveStage *stage, const CaveCamera *camera, const CaveMoment *moment)
{
  const CaveFloor *floor = moment->world->floor;
  g_autoptr (GArray) fixtures = cave_moment_list_fixtures (moment, camera);

  cave_stage_begin (stage, camera, floor, cave_theme_dark (floor));
  add_lights (stage, moment, fixtures);
  cave_stage_gather (stage, TRUE);
  cave_draw_surroundings (stage);
  cave_draw_contrast (stage);
  draw_ground (stage, moment, fixtures);
  draw_pickups (stage, moment);

  /* Behind all that can harm or be harmed. */
  if (moment->ghost != NULL)
    cave_draw_ghost (stage, moment);

  draw_standing (stage, moment, fixtures);
  draw_shots (stage, moment, FALSE);

  if (moment->effects != NULL)
    cave_effects_draw_air (moment->effects, stage);

  /* Last, so that nothing hides one. */
  draw_shots (stage, moment, TRUE);
  cave_stage_gather (stage, FALSE);
}
