#include "render/hud/callouts.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/shipped.h"
#include "render/hud/comparison.h"
#include "render/hud/hud.h"
#include "render/objects/wares.h"
#include "render/world/enemy-renderer.h"
#include "sim/wares.h"

#define LAST_FEW 3
/* Among more stands than this in one view, only the nearest show their prices. */
#define MOST_PRICES 32
#define AIM_DOTS 3
#define REFUSED_COLOUR 0xff9a8c
#define READING_DISTANCE 2.2
/* Further, so that the words stay up while the player tries what they say. */
#define SIDE_READING_DISTANCE 4
/* In the HUD's pixels. */
#define NOTE_WIDTH 300
#define POINTER_INSET 64

typedef struct
{
  const char *text;
  CaveColour colour;
  const char *detail;               /* May be NULL. */
  const CaveKeyNames *keys;         /* If set, the cap of Use comes first. */
  const CaveComparison *comparison; /* May be NULL. */
} Note;

/* Words on a plate, above a point of the floor and inside the picture. */
static void
draw_note (const CaveHudPainter *hud, CaveVec point, Note note)
{
  CavePainter *painter = hud->painter;
  CaveLabel lines[] = {
    { note.text, cave_px (hud, 16), note.colour, 0.5, cave_px (hud, NOTE_WIDTH) },
    { note.detail, cave_px (hud, 13), CAVE_COLOUR_PAPER, 0.5, cave_px (hud, NOTE_WIDTH) },
  };
  const char *key = note.keys != NULL ? cave_key_name (note.keys, CAVE_KEY_USE) : NULL;
  CaveCell first = cave_labels_measure (painter->labels, &lines[0]);
  CaveCell second =
    note.detail != NULL ? cave_labels_measure (painter->labels, &lines[1]) : cave_cell (0, 0);
  CaveCell table =
    note.comparison != NULL ? cave_comparison_measure (note.comparison, hud) : cave_cell (0, 0);
  CaveVec foot = cave_camera_to_pixel (&painter->camera, point);
  int padding = cave_px (hud, 7), cap = key != NULL ? cave_hud_measure_cap (hud, key) + padding : 0;
  int width = cap + MAX (MAX (first.x, second.x), table.x), height = first.y + second.y + table.y;
  int x = MIN ((int) foot.x - width / 2, painter->camera.width - width - 2 * padding);
  CaveArea box = { MAX (x, 2 * padding),
                   MAX ((int) foot.y - height - padding, cave_hud_measure_top (hud)), width,
                   height };
  double middle = box.x + (cap + width) / 2.0;

  /* A tall one that has no room above would come down over the goods and the player. */
  if (table.y > 0 && box.y + height > foot.y + painter->camera.tile / 2.0)
    box.y =
      MIN ((int) foot.y + 3 * painter->camera.tile, painter->camera.height - height - 2 * padding);

  cave_hud_draw_plate (hud, cave_area_grown (box, padding));
  cave_labels_draw (painter->labels, painter->cr, &lines[0],
                    cave_vec (middle, box.y + first.y / 2.0), 1);

  if (key != NULL)
    cave_hud_draw_cap (hud, key, note.keys->is_pad, cave_cell (box.x, box.y + height / 2));

  if (note.detail != NULL)
    cave_labels_draw (painter->labels, painter->cr, &lines[1],
                      cave_vec (middle, box.y + first.y + second.y / 2.0), 1);

  if (note.comparison != NULL)
    cave_comparison_draw (note.comparison, hud,
                          cave_cell ((int) middle, box.y + first.y + second.y));
}

/* NULL if Use would work. `title` is that of what it would give. */
static char *
describe_refusal (CaveRefusal refusal, const char *title)
{
  switch (refusal)
    {
    case CAVE_REFUSAL_KEY:
      return g_strdup (_ ("Locked. You need a key"));
    case CAVE_REFUSAL_COINS:
      return g_strdup_printf (_ ("%s: not enough coins"), title);
    case CAVE_REFUSAL_USELESS:
      return g_strdup_printf (_ ("%s: no use to you now"), title);
    case CAVE_REFUSAL_NONE:
      break;
    }

  return NULL;
}

/* Frees the prompt's action. */
static void
draw_prompt (const CaveHudPainter *hud, const CaveWorld *world, const CavePlayer *player,
             CaveVec place, CaveUsePrompt prompt, CaveRefusal why_not, const CaveKeyNames *keys)
{
  g_autofree char *action = prompt.action;
  g_autofree char *refusal = describe_refusal (why_not, prompt.title);
  g_auto (CaveComparison) comparison =
    cave_compare_goods (world, player, cave_player_find_goods (world, player, NULL));
  Note note = refusal != NULL ? (Note){ refusal, REFUSED_COLOUR, prompt.about }
                              : (Note){ action, CAVE_COLOUR_CHEESE, prompt.about, keys };

  note.comparison = &comparison;
  if (note.text != NULL)
    draw_note (hud, cave_vec (place.x, MIN (place.y, player->body.position.y) - 1.05), note);
}

/* FALSE if Use would do nothing here. */
static gboolean
draw_use (const CaveHudPainter *hud, const CaveWorld *world, const CavePlayer *player,
          const CaveKeyNames *keys)
{
  const CaveProp *prop = cave_player_find_usable (world, player);
  const CaveWare *ware = cave_player_find_ware (world, player);

  if (ware != NULL)
    draw_prompt (hud, world, player, ware->position, cave_ware_describe_use (ware),
                 cave_ware_refusal (world, player, ware), keys);
  else if (prop != NULL)
    {
      CaveDrawnObject drawn = cave_drawn_prop (world, prop);

      draw_prompt (hud, world, player, cave_cell_centre (prop->object->cell),
                   cave_drawn_object_describe_use (&drawn), cave_prop_refusal (world, player, prop),
                   keys);
    }

  return ware != NULL || prop != NULL;
}

/* −1 if it has nothing for sale. */
static int
price_of (const CaveWorld *world, const CaveProp *prop)
{
  const CaveObjectDrawing *drawing = cave_object_drawing (prop->object);
  CaveDrawnObject drawn = cave_drawn_prop (world, prop);

  return drawing->get_price != NULL && cave_object_is_present (world, prop->object)
           ? drawing->get_price (&drawn)
           : -1;
}

static int
compare_nearness (gconstpointer first, gconstpointer second, gpointer player)
{
  CaveCell here = cave_cell_at (((const CavePlayer *) player)->body.position);

  return cave_cell_distance ((*(const CaveProp *const *) first)->object->cell, here) -
         cave_cell_distance ((*(const CaveProp *const *) second)->object->cell, here);
}

static void
draw_price (const CaveHudPainter *hud, const CaveWorld *world, CaveVec place, int price)
{
  CaveVec pixel = cave_camera_to_pixel (&hud->painter->camera, cave_below (place, 0.6));
  char text[12];

  g_snprintf (text, sizeof text, "%d", price);
  cave_hud_draw_chip (
    hud,
    (CaveChip){
      { "items", cave_catalogue_item_for (world->catalogue, CAVE_EFFECT_COIN)->look, .grow = 12 },
      text,
      price <= world->purse.coins ? CAVE_COLOUR_CHEESE : REFUSED_COLOUR },
    (int) pixel.x, (int) pixel.y, 0.5);
}

static void
draw_prices (const CaveHudPainter *hud, const CaveInterpolatedWorld *now, const CavePlayer *player)
{
  const CaveWorld *world = now->world;
  g_autoptr (GPtrArray) stands = g_ptr_array_new ();

  for (int i = 0; i < world->props.count; i++)
    {
      CaveProp *stand = &world->props.at[i];
      CaveVec place = cave_cell_centre (stand->object->cell);

      if (cave_camera_sees (&hud->painter->camera, place, 1) && price_of (world, stand) >= 0 &&
          cave_visibility_at (now, place) == 1)
        g_ptr_array_add (stands, stand);
    }

  if (stands->len > MOST_PRICES)
    g_ptr_array_sort_with_data (stands, compare_nearness, (gpointer) player);

  for (guint i = 0; i < MIN (stands->len, MOST_PRICES); i++)
    draw_price (hud, world, cave_cell_centre (((const CaveProp *) stands->pdata[i])->object->cell),
                price_of (world, stands->pdata[i]));

  for (const CaveWare *ware = world->wares.at; ware < world->wares.at + world->wares.count; ware++)
    if (ware->is_bell && cave_ware_is_usable (world, ware) &&
        cave_object_is_present (world, cave_ware_offer (world, ware)->object) &&
        cave_vec_within (ware->position, player->body.position, CAVE_OFFER_SHOWS_WITHIN) &&
        cave_visibility_at (now, ware->position) == 1)
      draw_price (hud, world, ware->position,
                  cave_offer_reroll_price (world, cave_ware_offer (world, ware)));
}

/* From above the words keep clear of the player. From the side they hold still through a jump. */
static void
draw_sign (const CaveHudPainter *hud, const CaveWorld *world, const CavePlayer *player,
           const CaveObject *sign, const CaveKeyNames *keys)
{
  const char *text = cave_shipped_translate (sign->text);
  g_autofree char *filled = sign->names_keys ? cave_key_names_fill_in (keys, text) : NULL;
  double foot = cave_floor_is_side_on (world->floor)
                  ? sign->cell.y - 3.9
                  : MIN (sign->cell.y - 0.3, player->body.position.y - 1);

  draw_note (hud, cave_vec (sign->cell.x + 0.5, foot),
             (Note){ filled != NULL ? filled : text, CAVE_COLOUR_PAPER });
}

static void
draw_nearest_sign (const CaveHudPainter *hud, const CaveWorld *world, const CavePlayer *player,
                   const CaveKeyNames *keys)
{
  const CaveObject *nearest = NULL;
  double least = cave_floor_is_side_on (world->floor) ? SIDE_READING_DISTANCE : READING_DISTANCE;

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *sign = world->floor->objects->pdata[i];

      if (sign->text != NULL && *sign->text != '\0' &&
          cave_vec_within (cave_cell_centre (sign->cell), player->body.position, least) &&
          cave_object_works (world, sign))
        {
          least =
            cave_vec_length (cave_vec_sub (cave_cell_centre (sign->cell), player->body.position));
          nearest = sign;
        }
    }

  if (nearest != NULL)
    draw_sign (hud, world, player, nearest, keys);
}

/* Over its head or, if it is out of the picture, at the edge nearest to it. */
static void
point_out (const CaveHudPainter *hud, const CaveInterpolatedWorld *now, const CaveEnemy *enemy)
{
  const CaveCamera *camera = &hud->painter->camera;
  CaveVec position = cave_interpolate_enemy (now, enemy),
          pixel = cave_camera_to_pixel (camera, position), tip;
  int inset = cave_px (hud, POINTER_INSET), turn = CAVE_TURNS / 4;

  if (cave_camera_sees (camera, position, 0))
    tip = cave_camera_to_pixel (
      camera, cave_below (position, -cave_enemy_pose (enemy->kind, 0, 0, FALSE).height - 0.35 -
                                      0.08 * cave_pulse (hud->painter, cave_vec (0, 0))));
  else
    {
      tip = cave_vec (CLAMP (pixel.x, inset, camera->width - inset),
                      CLAMP (pixel.y, inset, camera->height - inset));
      turn = cave_turn_towards (cave_vec_sub (pixel, tip));
    }

  cave_hud_draw_icon (
    hud, (CaveSprite){ "hud", "pointer", 0, turn, .grow = turn == CAVE_TURNS / 4 ? 2 : 10 },
    (int) tip.x, (int) tip.y, 1);
}

static void
point_out_last_few (const CaveHudPainter *hud, const CaveInterpolatedWorld *now,
                    const CavePlayer *player)
{
  const CaveWorld *world = now->world;
  const CaveEnemy *last[LAST_FEW];
  int count = 0;

  for (int i = 0; i < world->enemies.count; i++)
    if (world->enemies.at[i].room == player->zone)
      {
        if (count == LAST_FEW)
          return;

        last[count++] = &world->enemies.at[i];
      }

  /* A boss or a warning in view needs no more pointing out. */
  for (int i = 0; i < count; i++)
    if (!cave_camera_sees (&hud->painter->camera, last[i]->position, 0) ||
        (last[i]->act == CAVE_ACT_NONE && !cave_enemy_kind_is_boss (last[i]->kind)))
      point_out (hud, now, last[i]);
}

void
cave_draw_callouts (const CaveHudPainter *hud, const CaveInterpolatedWorld *now,
                    const CavePlayer *player, const CaveKeyNames *keys)
{
  const CaveWorld *world = now->world;

  draw_prices (hud, now, player);

  if (!cave_player_is_up (world, player))
    return;

  if (cave_player_battle (world, player) != NULL)
    point_out_last_few (hud, now, player);

  if (!draw_use (hud, world, player, keys) && cave_player_battle (world, player) == NULL)
    draw_nearest_sign (hud, world, player, keys);
}

void
cave_draw_aim (CavePainter *painter, const CaveInterpolatedWorld *now, const CavePlayer *player)
{
  CaveVec start = cave_interpolate_player (now, player), aim = player->body.aim;

  for (int i = 0; i < AIM_DOTS && cave_player_is_up (now->world, player); i++)
    {
      CaveVec pixel =
        cave_camera_to_pixel (&painter->camera, cave_vec_along (start, aim, 1.3 + 0.6 * i));

      cairo_new_sub_path (painter->cr);
      cairo_arc (painter->cr, pixel.x, pixel.y, painter->camera.tile * (0.075 - 0.012 * i), 0,
                 2 * G_PI);
    }

  cave_stroke_path (painter->cr, CAVE_COLOUR_INK, 0.6, painter->camera.tile / 16.0);
  cave_use_colour (painter->cr, CAVE_COLOUR_PLAYER, 0.85);
  cairo_fill (painter->cr);
}
