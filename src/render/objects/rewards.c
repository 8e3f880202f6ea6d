/* Chests, shop stands and weapon racks. */

#include <glib/gi18n.h>

#include "dungeon/definitions/titles.h"
#include "render/art/looks.h"
#include "render/objects/object-drawing-private.h"
#include "render/objects/wares.h"

enum
{
  CHEST_SHUT,
  CHEST_LOCKED,
  CHEST_OPEN,
};

static gboolean
is_used (const CaveDrawnObject *self)
{
  return self->prop != NULL && self->prop->used_at > 0;
}

static CaveMinimapMark
mark_until_used (const CaveDrawnObject *self)
{
  if (is_used (self))
    return (CaveMinimapMark){ 0 };

  return (CaveMinimapMark){ .back = { CAVE_MARK_SQUARE, CAVE_COLOUR_INK, 1.5 },
                            .front = { CAVE_MARK_SQUARE, 0xff9a38, 1 } };
}

static void
draw_chest (CavePainter *painter, const CaveDrawnObject *chest)
{
  CaveSprite sprite = { "things", "chest", CHEST_OPEN, .grow = 2 };

  if (!is_used (chest))
    sprite.frame = chest->object->locked ? CHEST_LOCKED : CHEST_SHUT;

  cave_put_object_sprite (painter, chest, sprite, 0.05);
}

static void
light_chest (CavePainter *painter, const CaveDrawnObject *chest)
{
  if (!is_used (chest))
    cave_add_reward_light (painter, chest);
}

const CaveObjectDrawing cave_chest_drawing = {
  .draw = draw_chest,
  .light = light_chest,
  .side_drop = 0.16,
  .map_colour = CAVE_COLOUR_CHEESE,
  .get_minimap_mark = mark_until_used,
};

/* The name of what is on a stand or a rack, or NULL. */
static const char *
name_wares (const CaveDrawnObject *self)
{
  if (self->prop == NULL)
    return cave_object_wares (self->object);

  return is_used (self) ? NULL : self->prop->holds;
}

static void
light_wares (CavePainter *painter, const CaveDrawnObject *self)
{
  if (self->world != NULL && name_wares (self) != NULL)
    cave_add_reward_light (painter, self);
}

static CaveGoods
find_goods (const CaveDrawnObject *stand)
{
  if (stand->prop != NULL ? stand->prop->sells_weapon : stand->object->weapon != NULL)
    return (CaveGoods){ .weapon = cave_map_find (stand->catalogue->weapons, name_wares (stand)) };

  return (CaveGoods){ cave_map_find (stand->catalogue->items, name_wares (stand)) };
}

static void
draw_stand (CavePainter *painter, const CaveDrawnObject *stand)
{
  CaveVec place = cave_object_place (painter, stand);
  double bob = 0.04 * cave_pulse (painter, place);

  cave_put_object_sprite (painter, stand, (CaveSprite){ "things", "stand", .grow = 2 }, 0);
  cave_draw_goods (painter, find_goods (stand), cave_below (place, -(0.48 + bob)), stand->alpha);
}

static CaveUsePrompt
describe_buying (const CaveDrawnObject *stand)
{
  gconstpointer goods = cave_goods_definition (cave_stand_goods (stand->world, stand->prop));
  const char *title = cave_definition_title (goods);

  return (CaveUsePrompt){ g_strdup_printf (_ ("Buy %s"), title), title,
                          cave_definition_description (goods) };
}

static int
get_stand_price (const CaveDrawnObject *stand)
{
  return name_wares (stand) != NULL ? cave_stand_price (stand->world, stand->prop) : -1;
}

const CaveObjectDrawing cave_stand_drawing = {
  .draw = draw_stand,
  .light = light_wares,
  .side_drop = 0.08,
  .map_colour = CAVE_COLOUR_CHEESE,
  .get_minimap_mark = mark_until_used,
  .describe_use = describe_buying,
  .get_price = get_stand_price,
};

static void
draw_rack (CavePainter *painter, const CaveDrawnObject *rack)
{
  const CaveWeapon *weapon = cave_map_find (rack->catalogue->weapons, name_wares (rack));
  /* A weapon's art is centred on its grip. */
  CaveVec grip = cave_vec_sub (cave_object_place (painter, rack), cave_vec (0.25, 0.25));

  cave_put_object_sprite (painter, rack, (CaveSprite){ "things", "rack", .grow = 2 }, 0);

  if (weapon != NULL)
    {
      CaveSprite sprite = cave_weapon_sprite (weapon, 4);

      cave_painter_put (painter, &sprite, grip, rack->alpha);
    }
}

static CaveUsePrompt
describe_swapping (const CaveDrawnObject *rack)
{
  const CaveWeapon *weapon = cave_map_find (rack->catalogue->weapons, rack->prop->holds);
  const char *title = cave_definition_title (weapon);

  return (CaveUsePrompt){ g_strdup_printf (_ ("Swap for the %s"), title), title,
                          cave_definition_description (weapon) };
}

const CaveObjectDrawing cave_rack_drawing = {
  .draw = draw_rack,
  .light = light_wares,
  .side_drop = 0.08,
  .describe_use = describe_swapping,
};
