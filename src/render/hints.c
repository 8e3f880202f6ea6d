#include "render/hints.h"

#include <glib/gi18n.h>

#include "dungeon/shipped.h"
#include "render/actors.h"

#define LAST_FEW 3
#define READING_DISTANCE 2.2
/* Further, so that the words stay up while the player tries what they say. */
#define SIDE_READING_DISTANCE 4
/* In the HUD's pixels. */
#define NOTE_WIDTH 300
#define POINTER_INSET 64

/* Words on a plate, above a point of the floor and inside the picture. `detail` may be NULL. */
static void
draw_note (const CavePen *pen, CaveVec point, const char *text, CaveColour colour,
           const char *detail)
{
  CaveStage *stage = pen->stage;
  CaveLabel lines[] = {
    { text, cave_px (pen, 16), colour, 0.5, cave_px (pen, NOTE_WIDTH) },
    { detail, cave_px (pen, 13), CAVE_COLOUR_PAPER, 0.5, cave_px (pen, NOTE_WIDTH) },
  };
  CaveCell first = cave_labels_measure (stage->labels, &lines[0]);
  CaveCell second =
    detail != NULL ? cave_labels_measure (stage->labels, &lines[1]) : cave_cell (0, 0);
  CaveVec foot = cave_camera_to_pixel (&stage->camera, point);
  int padding = cave_px (pen, 7), width = MAX (first.x, second.x), height = first.y + second.y;
  int x = MIN ((int) foot.x - width / 2, stage->camera.width - width - 2 * padding);
  CaveArea box = { MAX (x, 2 * padding), MAX ((int) foot.y - height - padding, cave_px (pen, 58)),
                   width, height };

  cave_pen_plate (pen, cave_area_grown (box, padding));
  cave_labels_draw (stage->labels, stage->cr, &lines[0],
                    cave_vec (box.x + width / 2.0, box.y + first.y / 2.0), 1);

  if (detail != NULL)
    cave_labels_draw (stage->labels, stage->cr, &lines[1],
                      cave_vec (box.x + width / 2.0, box.y + first.y + second.y / 2.0), 1);
}

static char *
describe_use (const CaveWorld *world, const CaveProp *prop, const char *key)
{
  const char *name = prop->holds != NULL ? cave_shipped_title (prop->holds) : NULL;

  switch (cave_prop_refusal (world, prop))
    {
    case CAVE_REFUSAL_KEY:
      return g_strdup (_ ("Locked. You need a key"));
    case CAVE_REFUSAL_COINS:
      return g_strdup_printf (_ ("%s: not enough coins"), name);
    case CAVE_REFUSAL_USELESS:
      return g_strdup_printf (_ ("%s: no use to you now"), name);
    case CAVE_REFUSAL_NONE:
      break;
    }

  /* Translators: in these four, the first %s is a key of the keyboard. */
  if (name != NULL)
    return g_strdup_printf (prop->object->type == CAVE_OBJECT_STAND ? _ ("%s · Buy %s")
                                                                    : _ ("%s · Swap for the %s"),
                            key, name);

  return g_strdup_printf (prop->object->locked ? _ ("%s · Unlock with a key") : _ ("%s · Open"),
                          key);
}

static void
draw_prompt (const CavePen *pen, const CaveWorld *world, const CaveProp *prop, const char *key)
{
  g_autofree char *text = describe_use (world, prop, key);
  double top = MIN (prop->object->cell.y + 0.5, world->player.position.y) - 1.05;

  draw_note (pen, cave_vec (prop->object->cell.x + 0.5, top), text,
             cave_prop_refusal (world, prop) == CAVE_REFUSAL_NONE ? CAVE_COLOUR_CHEESE : 0xff9a8c,
             prop->holds != NULL ? cave_shipped_blurb (prop->holds) : NULL);
}

static void
draw_prices (const CavePen *pen, const CaveMoment *moment)
{
  const CaveWorld *world = moment->world;

  for (int i = 0; i < world->props.count; i++)
    {
      const CaveProp *stand = &world->props.at[i];
      CaveVec place = cave_cell_centre (stand->object->cell), pixel;
      char price[12];

      if (stand->object->type != CAVE_OBJECT_STAND || stand->used_at > 0 || stand->holds == NULL ||
          !cave_camera_sees (&pen->stage->camera, place, 1) ||
          cave_moment_shown_at (moment, place) < 1)
        continue;

      pixel = cave_camera_to_pixel (&pen->stage->camera, cave_below (place, 0.6));
      g_snprintf (price, sizeof price, "%d", cave_stand_price (world, stand));
      cave_pen_chip (pen,
                     (CaveChip){ { "items", "coin", .grow = 12 },
                                 price,
                                 cave_stand_price (world, stand) <= world->hero.coins
                                   ? CAVE_COLOUR_CHEESE
                                   : 0xff9a8c },
                     (int) pixel.x, (int) pixel.y, 0.5);
    }
}

/* From above the words keep clear of the player. From the side they hold still through a jump. */
static void
draw_sign (const CavePen *pen, const CaveWorld *world, const CaveObject *sign,
           const CaveKeyNames *keys)
{
  const char *text = cave_shipped_translate (sign->text);
  g_autofree char *filled = sign->names_keys ? cave_key_names_fill_in (keys, text) : NULL;
  double foot = cave_floor_is_side_on (world->floor)
                  ? sign->cell.y - 3.9
                  : MIN (sign->cell.y - 0.3, world->player.position.y - 1);

  draw_note (pen, cave_vec (sign->cell.x + 0.5, foot), filled != NULL ? filled : text,
             CAVE_COLOUR_PAPER, NULL);
}

static void
draw_nearest_sign (const CavePen *pen, const CaveWorld *world, const CaveKeyNames *keys)
{
  const CaveObject *nearest = NULL;
  double least = cave_floor_is_side_on (world->floor) ? SIDE_READING_DISTANCE : READING_DISTANCE;

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *sign = world->floor->objects->pdata[i];

      if (sign->text != NULL && *sign->text != '\0' &&
          cave_vec_within (cave_cell_centre (sign->cell), world->player.position, least))
        {
          least =
            cave_vec_length (cave_vec_sub (cave_cell_centre (sign->cell), world->player.position));
          nearest = sign;
        }
    }

  if (nearest != NULL)
    draw_sign (pen, world, nearest, keys);
}

/* Over its head or, if it is out of the picture, at the edge nearest to it. */
static void
point_out (const CavePen *pen, const CaveMoment *moment, const CaveEnemy *enemy)
{
  const CaveCamera *camera = &pen->stage->camera;
  CaveVec position = cave_moment_enemy (moment, enemy),
          pixel = cave_camera_to_pixel (camera, position), tip;
  int inset = cave_px (pen, POINTER_INSET), turn = CAVE_TURNS / 4;

  if (cave_camera_sees (camera, position, 0))
    tip = cave_camera_to_pixel (
      camera, cave_below (position, -cave_enemy_figure (enemy->kind, 0, 0, FALSE).height - 0.35 -
                                      0.08 * cave_pulse (pen->stage, cave_vec (0, 0))));
  else
    {
      tip = cave_vec (CLAMP (pixel.x, inset, camera->width - inset),
                      CLAMP (pixel.y, inset, camera->height - inset));
      turn = cave_turn_towards (cave_vec_sub (pixel, tip));
    }

  cave_pen_icon (pen,
                 (CaveSprite){ "hud", "pointer", 0, turn, .grow = turn == CAVE_TURNS / 4 ? 2 : 10 },
                 (int) tip.x, (int) tip.y, 1);
}

static void
point_out_last_few (const CavePen *pen, const CaveMoment *moment)
{
  const CaveWorld *world = moment->world;
  const CaveEnemy *last[LAST_FEW];
  int count = 0;

  for (int i = 0; i < world->enemies.count; i++)
    if (world->enemies.at[i].room == world->zone)
      {
        if (count == LAST_FEW)
          return;

        last[count++] = &world->enemies.at[i];
      }

  /* A boss or a warning in view needs no more pointing out. */
  for (int i = 0; i < count; i++)
    if (!cave_camera_sees (&pen->stage->camera, last[i]->position, 0) ||
        (last[i]->act == CAVE_ACT_NONE && !cave_enemy_kind_is_boss (last[i]->kind)))
      point_out (pen, moment, last[i]);
}

void
cave_draw_hints (const CavePen *pen, const CaveMoment *moment, const CaveKeyNames *keys)
{
  const CaveWorld *world = moment->world;
  const CaveProp *usable = cave_world_find_usable (world);

  draw_prices (pen, moment);

  if (!cave_world_is_player_up (world))
    return;

  if (cave_world_battle (world) != NULL)
    point_out_last_few (pen, moment);

  if (usable != NULL)
    draw_prompt (pen, world, usable, cave_key_name (keys, CAVE_KEY_USE));
  else if (cave_world_battle (world) == NULL)
    draw_nearest_sign (pen, world, keys);
}
