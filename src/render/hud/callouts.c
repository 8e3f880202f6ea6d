#include "render/hud/callouts.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/shipped.h"
#include "render/art/looks.h"
#include "render/objects/wares.h"
#include "render/world/enemy-renderer.h"
#include "sim/pair.h"
#include "sim/wares.h"

#define LAST_FEW 3
#define REFUSED_COLOUR 0xff9a8c
#define READING_DISTANCE 2.2
/* Further, so that the words stay up while the player tries what they say. */
#define SIDE_READING_DISTANCE 4
#define POINTER_INSET 64 /* In the HUD's pixels. */
/* In tiles: what a placard leaves free round a thing and its reader. */
#define ELBOW_ROOM 1.0
/* From the side, a sign's words are above any jump. */
#define JUMPING_ROOM 4.4
/* Whoever stands before a price still wants to read it. */
#define PRICE_OVER_PLAYER 0.55

/* Clear of both the thing and the player. */
static CavePlacard
placard_about (CaveVec subject, const CavePlayer *player)
{
  CaveVec reader = player->body.position;

  return (CavePlacard){
    .subject = subject,
    .first = { MIN (subject.x, reader.x) - ELBOW_ROOM, MIN (subject.y, reader.y) - ELBOW_ROOM },
    .last = { MAX (subject.x, reader.x) + ELBOW_ROOM, MAX (subject.y, reader.y) + ELBOW_ROOM },
  };
}

/* One picture's worth. */
typedef struct
{
  CaveCallouts *self;
  const CaveHudPainter *hud;
  const CaveWorld *world;
  const CavePlayer *player;
  const CaveKeyNames *keys;
  GArray *taken;          /* Of CaveArea: the minimap, and the prices so far. */
  const CaveObject *sign; /* The one whose words are up already. */
  CaveArea partners;      /* The other player's placard, if that is up already. */
} Drawing;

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
    case CAVE_REFUSAL_PICKED:
      return g_strdup (_ ("You have had your pick"));
    case CAVE_REFUSAL_NONE:
      break;
    }

  return NULL;
}

/* Frees the prompt's action. */
static void
draw_prompt (const Drawing *drawing, CaveVec place, CaveUsePrompt prompt, CaveRefusal why_not)
{
  const CaveWorld *world = drawing->world;
  const CavePlayer *player = drawing->player;
  g_autofree char *action = prompt.action;
  g_autofree char *refusal = describe_refusal (why_not, prompt.title);
  g_auto (CaveComparison) comparison =
    cave_compare_goods (world, player, cave_player_find_goods (world, player, NULL));
  CavePlacard placard = placard_about (place, player);

  placard.text = refusal != NULL ? refusal : action;
  placard.colour = refusal != NULL ? REFUSED_COLOUR : CAVE_COLOUR_CHEESE;
  placard.keys = refusal != NULL ? NULL : drawing->keys;
  placard.partners = drawing->partners;
  placard.detail = prompt.about;
  placard.comparison = &comparison;
  if (placard.text != NULL)
    cave_placard_draw (&placard, &drawing->self->placard, drawing->hud, world, drawing->taken);
}

/* FALSE if Use would do nothing here. */
static gboolean
draw_use (const Drawing *drawing)
{
  const CaveWorld *world = drawing->world;
  const CavePlayer *player = drawing->player;
  const CaveProp *prop = cave_player_find_usable (world, player);
  const CaveWare *ware = cave_player_find_ware (world, player);

  if (ware != NULL)
    draw_prompt (drawing, ware->position, cave_ware_describe_use (ware),
                 cave_ware_refusal (world, player, ware));
  else if (prop != NULL)
    {
      CaveDrawnObject drawn = cave_drawn_prop (world, prop);

      draw_prompt (drawing, cave_cell_centre (prop->object->cell),
                   cave_drawn_object_describe_use (&drawn),
                   cave_prop_refusal (world, player, prop));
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
draw_price (const Drawing *drawing, CaveVec place, int price)
{
  const CaveHudPainter *hud = drawing->hud;
  const CaveWorld *world = drawing->world;
  CavePainter *painter = hud->painter;
  CaveCell at = cave_cell_at (cave_camera_to_pixel (&painter->camera, cave_below (place, 0.6)));
  g_autofree char *text = g_strdup_printf ("%d", price);
  CaveChip chip = { cave_item_sprite (cave_catalogue_item_for (world->catalogue, CAVE_EFFECT_COIN),
                                      12),
                    text, price <= world->purse.coins ? CAVE_COLOUR_CHEESE : REFUSED_COLOUR };
  CaveArea box = cave_hud_locate_chip (hud, chip, at.x, at.y, 0.5);
  CaveClearing *clearing = &drawing->self->prices[drawing->taken->len % CAVE_MOST_PRICES];
  double opacity = cave_clearing_update (clearing, painter, world, &box, 1);
  CaveSeeThrough through;

  if (opacity < PRICE_OVER_PLAYER && !cave_box_covers_threat (&painter->camera, box, world))
    opacity = PRICE_OVER_PLAYER;

  through = cave_see_through_begin (painter, box, opacity);
  cave_hud_draw_chip (hud, chip, at.x, at.y, 0.5);
  cave_see_through_end (&through);
  g_array_append_val (drawing->taken, box);
}

static void
draw_prices (const Drawing *drawing, const CaveInterpolatedWorld *now)
{
  const CaveWorld *world = drawing->world;
  const CavePlayer *player = drawing->player;
  g_autoptr (GPtrArray) stands = g_ptr_array_new ();

  for (int i = 0; i < world->props.count; i++)
    {
      CaveProp *stand = &world->props.at[i];
      CaveVec place = cave_cell_centre (stand->object->cell);

      if (cave_camera_sees (&drawing->hud->painter->camera, place, 1) &&
          price_of (world, stand) >= 0 && cave_visibility_at (now, place) == 1)
        g_ptr_array_add (stands, stand);
    }

  if (stands->len > CAVE_MOST_PRICES)
    g_ptr_array_sort_with_data (stands, compare_nearness, (gpointer) player);

  for (guint i = 0; i < MIN (stands->len, CAVE_MOST_PRICES); i++)
    draw_price (drawing, cave_cell_centre (((const CaveProp *) stands->pdata[i])->object->cell),
                price_of (world, stands->pdata[i]));

  for (const CaveWare *ware = world->wares.at; ware < world->wares.at + world->wares.count; ware++)
    if (ware->is_bell && cave_ware_is_usable (world, ware) &&
        cave_object_is_present (world, cave_ware_offer (world, ware)->object) &&
        cave_vec_within (ware->position,
                         cave_world_nearest_player (world, ware->position)->body.position,
                         CAVE_OFFER_SHOWS_WITHIN) &&
        cave_visibility_at (now, ware->position) == 1)
      draw_price (drawing, ware->position,
                  cave_offer_reroll_price (world, cave_ware_offer (world, ware)));
}

/* From above the words keep clear of the player. From the side they hold still through a jump. */
static void
draw_sign (const Drawing *drawing, const CaveObject *sign)
{
  const char *text = cave_shipped_translate (sign->text);
  g_autofree char *filled = sign->names_keys ? cave_key_names_fill_in (drawing->keys, text) : NULL;
  CavePlacard placard = placard_about (cave_cell_centre (sign->cell), drawing->player);

  if (cave_floor_is_side_on (drawing->world->floor))
    {
      placard.first = cave_vec_sub (placard.subject, cave_vec (ELBOW_ROOM, JUMPING_ROOM));
      placard.last = cave_vec_add (placard.subject, cave_vec (ELBOW_ROOM, ELBOW_ROOM));
    }

  placard.text = filled != NULL ? filled : text;
  placard.colour = CAVE_COLOUR_PAPER;
  placard.partners = drawing->partners;
  cave_placard_draw (&placard, &drawing->self->placard, drawing->hud, drawing->world,
                     drawing->taken);
}

/* FALSE if none is near enough. */
static gboolean
draw_nearest_sign (Drawing *drawing)
{
  const CaveWorld *world = drawing->world;
  const CavePlayer *player = drawing->player;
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

  if (nearest == NULL || nearest == drawing->sign)
    return FALSE;

  drawing->sign = nearest;
  draw_sign (drawing, nearest);
  return TRUE;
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
cave_callouts_draw (CaveCallouts *self, const CaveHudPainter *hud, const CaveInterpolatedWorld *now,
                    const CavePlayer *player, const CaveKeyNames *keys, CaveArea minimap)
{
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (CaveArea));
  Drawing drawing = { self, hud, now->world, player, keys, taken };
  gboolean is_fighting = cave_player_battle (now->world, player) != NULL;

  g_array_append_val (taken, minimap);
  draw_prices (&drawing, now);

  if (!cave_player_is_up (now->world, player))
    return;

  if (is_fighting)
    point_out_last_few (hud, now, player);

  if (!draw_use (&drawing) && (is_fighting || !draw_nearest_sign (&drawing)))
    self->placard = (CavePlacardPlace){ 0 };
}

void
cave_callouts_draw_for_pair (CaveCallouts *both, const CaveHudPainter *hud,
                             const CaveInterpolatedWorld *now, const CaveKeyNames *keys,
                             CaveArea foot)
{
  const CaveWorld *world = now->world;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (CaveArea));
  Drawing drawing = { both, hud, world, world->players.at, keys, taken };
  const CavePlayer *fighter = NULL;

  g_array_append_val (taken, foot);
  draw_prices (&drawing, now);

  CAVE_FOREACH_PLAYER (player, world)
    {
      CavePlacardPlace *placard = &both[player->index].placard;
      gboolean acts = cave_player_is_up (world, player) && !cave_player_is_floating (player);
      gboolean is_fighting = cave_player_battle (world, player) != NULL;

      drawing.self = &both[player->index];
      drawing.player = player;
      drawing.keys = &keys[player->index];
      fighter = acts && is_fighting ? player : fighter;

      if (acts && draw_use (&drawing))
        {
          if (!cave_area_is_empty (placard->box))
            cave_hud_draw_badge (hud, player->index, placard->box);
        }
      else if (!acts || is_fighting || !draw_nearest_sign (&drawing))
        *placard = (CavePlacardPlace){ 0 };

      drawing.partners = placard->box;
    }

  if (fighter != NULL)
    point_out_last_few (hud, now, fighter);
}
