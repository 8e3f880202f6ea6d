#include "render/objects/wares.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/titles.h"
#include "render/art/looks.h"
#include "render/objects/object-drawing-private.h"
#include "sim/wares.h"

#define SIDE_DROP 0.1
#define TICKS_TO_UNCOVER 18
#define TICKS_TO_GO 24

enum
{
  BARREL,
  CLOCHE,
  BELL,
  HALO,
};

void
cave_draw_goods (CavePainter *painter, CaveGoods goods, CaveVec place, double alpha)
{
  CaveSprite sprite;

  if (goods.weapon == NULL && goods.item == NULL)
    return;

  sprite =
    goods.weapon != NULL ? cave_weapon_sprite (goods.weapon, 4) : cave_item_sprite (goods.item, 3);
  /* A weapon's art is centred on its grip. */
  place.x -= goods.weapon != NULL ? 0.25 : 0;
  cave_painter_put (painter, &sprite, place, alpha);
}

static void
put (CavePainter *painter, int frame, CaveVec place, double alpha)
{
  if (alpha > 0)
    cave_painter_put (painter, &(CaveSprite){ "things", "offer", frame, .grow = 2 }, place, alpha);
}

static CaveVec
find_place (const CavePainter *painter, CaveVec position)
{
  return cave_below (position, cave_floor_is_side_on (painter->floor) ? SIDE_DROP : 0);
}

void
cave_draw_ware (CavePainter *painter, const CaveWorld *world, const CaveWare *ware, double alpha)
{
  const CaveProp *offer = cave_ware_offer (world, ware);
  CaveVec place = find_place (painter, ware->position);
  double bob = 0.04 * cave_pulse (painter, place), lift;

  if (offer == NULL)
    {
      put (painter, HALO, place, alpha);
      cave_draw_goods (painter, ware->goods, cave_below (place, -0.15 - bob), alpha);
      return;
    }

  if (!cave_object_is_present (world, offer->object))
    return;

  /* What is left of an offer fades, so that nobody comes back for it. */
  alpha *= 1 - cave_progress_since (world, offer->used_at, TICKS_TO_GO);
  put (painter, ware->is_bell ? BELL : BARREL, place, alpha);
  if (ware->is_bell)
    return;

  lift = cave_progress_since (world, offer->changed_at, TICKS_TO_UNCOVER);
  cave_draw_goods (painter, ware->goods, cave_below (place, -0.52 - bob), alpha * lift);
  put (painter, CLOCHE, cave_below (place, -0.8 * lift), alpha * (1 - lift));
}

void
cave_light_ware (CavePainter *painter, const CaveWorld *world, const CaveWare *ware, double alpha)
{
  const CaveProp *offer = cave_ware_offer (world, ware);

  if (!ware->is_bell &&
      (offer == NULL || (offer->used_at == 0 && cave_object_is_present (world, offer->object))))
    cave_painter_add_light (painter, ware->position, 2.4, 0xffe6a0, 0.5 * alpha);
}

CaveUsePrompt
cave_ware_describe_use (const CaveWare *ware)
{
  gconstpointer definition = cave_goods_definition (ware->goods);
  const char *title = ware->is_bell ? _ ("Reroll") : cave_definition_title (definition);

  if (ware->is_bell)
    return (CaveUsePrompt){ g_strdup (title), title, _ ("Ring for a different choice") };

  return (CaveUsePrompt){ g_strdup_printf (_ ("Take %s"), title), title,
                          cave_definition_description (definition) };
}

/* In play its wares are drawn one by one. Before it, the row is shown where it would like to be. */
static void
draw_offer (CavePainter *painter, const CaveDrawnObject *offer)
{
  int choices = offer->object->choices;

  if (offer->world != NULL)
    return;

  for (int x = 1 - choices; x < choices; x++)
    if (x == 0 || (x + choices) % 2 == 1)
      {
        CaveVec place = cave_vec_add (cave_object_place (painter, offer), cave_vec (x, 0));

        put (painter, BARREL, place, offer->alpha * (x == 0 ? 1 : 0.45));
        put (painter, CLOCHE, place, offer->alpha * (x == 0 ? 1 : 0.45));
      }
}

static CaveMinimapMark
mark_until_taken (const CaveDrawnObject *offer)
{
  if (offer->prop->used_at > 0)
    return (CaveMinimapMark){ 0 };

  return (CaveMinimapMark){ .back = { CAVE_MARK_PLUS, CAVE_COLOUR_INK, 2.2 },
                            .front = { CAVE_MARK_PLUS, CAVE_COLOUR_CHEESE, 1.6 } };
}

const CaveObjectDrawing cave_offer_drawing = {
  .draw = draw_offer,
  .side_drop = SIDE_DROP,
  .map_colour = CAVE_COLOUR_CHEESE,
  .get_minimap_mark = mark_until_taken,
};
