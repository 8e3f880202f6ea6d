#include "render/objects/door-signs.h"

#include <glib/gi18n.h>

#include "dungeon/objects/door-sign.h"
#include "dungeon/tiles/door.h"
#include "sim/props.h"

#define FADE_TICKS 20
#define LONGEST_GATE 16
/* Before play a door's neighbours are searched for, which a floor of more objects cannot afford. */
#define MOST_SEARCHED 4096

/* In tiles. */
#define NAMED_WITHIN 4.5
#define NAME_FADES_OVER 0.75
#define NAME_OFFSET 0.8
#define CLEAR_OF_THE_DOOR 0.2

/* Those of the badges' rims. */
static const CaveColour colours[CAVE_N_DOOR_SIGNS] = {
  [CAVE_DOOR_SIGN_COINS] = 0xffd447,   [CAVE_DOOR_SIGN_HEALTH] = 0x8be28b,
  [CAVE_DOOR_SIGN_UPGRADE] = 0x80c4f8, [CAVE_DOOR_SIGN_ITEM] = 0xc9a6ff,
  [CAVE_DOOR_SIGN_WEAPON] = 0xa5afc7,  [CAVE_DOOR_SIGN_KEY] = 0xffd447,
  [CAVE_DOOR_SIGN_SHOP] = 0x8be28b,    [CAVE_DOOR_SIGN_TREASURE] = 0xffd447,
  [CAVE_DOOR_SIGN_SHRINE] = 0xc9a6ff,  [CAVE_DOOR_SIGN_CHALLENGE] = 0xffa850,
  [CAVE_DOOR_SIGN_BOSS] = 0xff6a5c,    [CAVE_DOOR_SIGN_EXIT] = 0xfffaf0,
};

/* A door between two rooms has news only while one of them is known and the other is not. */
static gboolean
has_news (const CaveWorld *world, CaveCell door)
{
  CaveCell axis = cave_door_axis (world->floor->tiles, door), through = { axis.y, axis.x };
  CaveCell before = cave_cell_sub (door, through), beyond = cave_cell_add (door, through);
  const CaveZone *first = cave_world_zone_at (world, before),
                 *second = cave_world_zone_at (world, beyond);

  if (first == NULL || second == NULL || first == second)
    return !cave_is_in_the_dark (world, before) && !cave_is_in_the_dark (world, beyond);

  return (first->seen_at > 0 || cave_zone_has_player (world, first)) !=
         (second->seen_at > 0 || cave_zone_has_player (world, second));
}

static double
measure_opacity (const CaveDrawnObject *door)
{
  if (door->object->sign == CAVE_DOOR_SIGN_NONE)
    return 0;

  if (door->prop == NULL)
    return door->alpha;

  if (door->prop->used_at > 0)
    return 1 - cave_progress_since (door->world, door->prop->used_at, FADE_TICKS);

  return has_news (door->world, door->object->cell) ? 1 : 0;
}

/* NULL if there is none. */
static const CaveObject *
find_door (const CaveFloor *floor, const CaveWorld *world, CaveCell cell)
{
  const CaveProp *prop = world != NULL ? cave_obstacle_at (world, cell) : NULL;
  const CaveObject *object = prop != NULL ? prop->object : NULL;

  if (world == NULL && floor->objects->len <= MOST_SEARCHED)
    object = cave_floor_object_at (floor, cell);

  return object != NULL && object->type == CAVE_OBJECT_DOOR ? object : NULL;
}

/* The tile past the last door that way. */
static CaveCell
find_jamb (const CaveFloor *floor, const CaveDrawnObject *door, CaveCell step, gboolean *meets_sign)
{
  CaveCell cell = door->object->cell;

  for (int i = 0; i < LONGEST_GATE; i++)
    {
      const CaveObject *next;

      cell = cave_cell_add (cell, step);
      next = find_door (floor, door->world, cell);
      if (next == NULL)
        break;

      *meets_sign |= next->sign != CAVE_DOOR_SIGN_NONE;
    }

  return cell;
}

/* The badge hangs on the wall at an end of the gate, where no body can be. FALSE if an earlier door
 * of the gate shows it. */
static gboolean
find_place (const CaveFloor *floor, const CaveDrawnObject *door, CaveVec *place)
{
  CaveCell axis = cave_door_axis (floor->tiles, door->object->cell);
  gboolean meets_sign = FALSE;
  CaveCell jamb = find_jamb (floor, door, cave_cell (-axis.x, -axis.y), &meets_sign);

  if (meets_sign)
    return FALSE;

  if (!cave_floor_is_solid (floor, jamb))
    jamb = find_jamb (floor, door, axis, &meets_sign);

  *place = cave_cell_centre (cave_floor_is_solid (floor, jamb) ? jamb : door->object->cell);
  if (jamb.y < door->object->cell.y && !cave_floor_is_side_on (floor))
    place->y -= CLEAR_OF_THE_DOOR;

  return TRUE;
}

/* Words would be in the way of a fight. */
static void
draw_name (CavePainter *painter, const CaveDrawnObject *door, CaveVec place, double alpha)
{
  const CavePlayer *player = cave_world_nearest_player (door->world, place);
  double distance = cave_vec_length (cave_vec_sub (player->body.position, place));
  /* Over a room's top wall is the HUD. */
  gboolean is_beside = cave_cell_at (place).y == door->object->cell.y;

  if (distance < NAMED_WITHIN && cave_player_battle (door->world, player) == NULL)
    cave_painter_write (painter, _ (cave_door_sign_labels[door->object->sign]),
                        colours[door->object->sign],
                        cave_below (place, is_beside ? NAME_OFFSET : -NAME_OFFSET),
                        alpha * MIN ((NAMED_WITHIN - distance) / NAME_FADES_OVER, 1));
}

void
cave_draw_door_sign (CavePainter *painter, const CaveDrawnObject *door)
{
  double alpha = measure_opacity (door);
  CaveVec place;

  if (alpha == 0 || !find_place (painter->floor, door, &place))
    return;

  cave_painter_put (painter,
                    &(CaveSprite){ "signs", cave_door_sign_names[door->object->sign], .grow = 2 },
                    place, alpha);
  if (door->world != NULL)
    draw_name (painter, door, place, alpha);
}

void
cave_light_door_sign (CavePainter *painter, const CaveDrawnObject *door)
{
  double alpha = measure_opacity (door);
  CaveVec place;

  if (alpha > 0 && find_place (painter->floor, door, &place))
    cave_painter_add_light (painter, place, 2, colours[door->object->sign], 0.45 * alpha);
}

CaveMarkPart
cave_mark_door_sign (const CaveDrawnObject *door)
{
  return (CaveMarkPart){ CAVE_MARK_DISC, colours[door->object->sign],
                         measure_opacity (door) == 1 ? 2.25 : 0 };
}
