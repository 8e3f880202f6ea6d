#include "render/hud/signpost.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/definitions/shipped.h"
#include "dungeon/floor-graph.h"
#include "render/hud/hud.h"
#include "sim/signals.h"

#define READING_DISTANCE 3.5 /* In tiles. */
#define WIDEST 320           /* In the HUD's pixels. */

char *
cave_name_destination (const CaveDungeon *dungeon, int number)
{
  const CaveFloor *floor = cave_dungeon_floor (dungeon, number);

  if (floor != NULL && floor->title != NULL && *floor->title != '\0')
    return cave_flatten (cave_shipped_translate (floor->title));

  return g_strdup_printf (dungeon->endless ? _ ("Year %d") : _ ("Floor %d"), number);
}

static const CaveObject *
find_exit (const CaveInterpolatedWorld *now, const CavePlayer *player)
{
  const CaveObject *nearest = NULL;
  double least = READING_DISTANCE;

  for (int i = 0; i < now->world->exits.count; i++)
    {
      const CaveObject *exit = now->world->exits.at[i];
      CaveVec place = cave_cell_centre (exit->cell);

      if (cave_object_to_floor (exit) > 0 &&
          cave_vec_within (place, player->body.position, least) &&
          cave_visibility_at (now, place) == 1 && cave_object_is_present (now->world, exit) &&
          !cave_floor_is_solid (now->world->floor, exit->cell))
        {
          least = cave_vec_length (cave_vec_sub (place, player->body.position));
          nearest = exit;
        }
    }

  return nearest;
}

/* Above the exit or, for a player who comes from there, below it; and inside the picture. */
static CaveCell
place_chip (const CaveHudPainter *hud, CaveChip chip, CaveVec exit, CaveVec player)
{
  const CaveCamera *camera = &hud->painter->camera;
  int height = cave_px (hud, CAVE_CHIP_HEIGHT), half = cave_hud_measure_chip (hud, chip) / 2;
  CaveCell above = cave_cell_at (cave_camera_to_pixel (camera, cave_below (exit, -0.9)));
  CaveCell below = cave_cell_at (cave_camera_to_pixel (camera, cave_below (exit, 0.65)));
  gboolean goes_below = player.y < exit.y - 0.5 || above.y - height < cave_hud_measure_top (hud);

  return cave_cell (MAX (MIN (above.x, camera->width - half), half),
                    goes_below ? below.y : above.y - height);
}

void
cave_draw_signpost (CaveClearing *clearing, const CaveHudPainter *hud,
                    const CaveInterpolatedWorld *now, const CavePlayer *player,
                    const CaveDungeon *dungeon)
{
  const CaveObject *exit = find_exit (now, player);
  g_autofree char *name = NULL;
  CaveChip chip;

  if (exit == NULL || !cave_player_is_up (now->world, player) ||
      cave_player_battle (now->world, player) != NULL)
    return;

  /* Two at one exit need only one. */
  if (player->index > 0 && cave_player_is_up (now->world, now->world->players.at) &&
      find_exit (now, now->world->players.at) == exit)
    return;

  name = cave_name_destination (dungeon, exit->to_floor);
  chip = (CaveChip){ { cave_floor_is_side_on (now->world->floor) ? "side" : "things", "exit",
                       !cave_world_exit_is_open (now->world, exit), .grow = -3 },
                     name,
                     CAVE_COLOUR_CHEESE,
                     .widest = cave_px (hud, WIDEST) };
  cave_clearing_draw_chip (
    clearing, hud, now->world, chip,
    place_chip (hud, chip, cave_cell_centre (exit->cell), player->body.position), 0.5);
}
