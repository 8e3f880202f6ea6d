#include "analyze/report/finds.h"

#include "dungeon/definitions/titles.h"
#include "sim/props.h"

static CaveFind *
look_up (GArray *finds, const char *name, gboolean is_weapon)
{
  for (guint i = 0; i < finds->len; i++)
    {
      CaveFind *find = &g_array_index (finds, CaveFind, i);

      if (find->name == name && find->is_weapon == is_weapon)
        return find;
    }

  return NULL;
}

static CaveFind *
append (GArray *finds, CaveFind find)
{
  g_array_append_val (finds, find);
  return &g_array_index (finds, CaveFind, finds->len - 1);
}

static CaveFind *
entry_for (GArray *finds, CaveGoods goods)
{
  gconstpointer definition = cave_goods_definition (goods);
  CaveFind *known = look_up (finds, cave_map_key (definition), goods.item == NULL);

  return known != NULL
           ? known
           : append (finds, (CaveFind){ cave_map_key (definition),
                                        g_intern_string (cave_definition_title (definition)),
                                        goods.item == NULL });
}

static void
note_offer (GArray *finds, CaveGoods goods)
{
  if (!cave_goods_are_empty (goods))
    entry_for (finds, goods)->offered++;
}

void
cave_finds_note_floor (GArray *finds, const CaveWorld *world)
{
  for (const CaveProp *prop = world->props.at; prop < world->props.at + world->props.count; prop++)
    if (cave_object_is_sale (prop->object))
      note_offer (finds, cave_stand_goods (world, prop));
    else if (prop->holds != NULL)
      note_offer (finds,
                  (CaveGoods){ .weapon = cave_map_find (world->catalogue->weapons, prop->holds) });

  for (int i = 0; i < world->wares.count; i++)
    note_offer (finds, world->wares.at[i].goods);

  for (int i = 0; i < world->pickups.count; i++)
    if (world->pickups.at[i].item->effect == CAVE_EFFECT_HELD)
      note_offer (finds, (CaveGoods){ world->pickups.at[i].item });
}

static void
note_taking (GArray *finds, CaveGoods goods)
{
  CaveFind *find = entry_for (finds, goods);

  /* It may have come straight into the hand, or back off a rack. */
  find->taken++;
  find->offered = MAX (find->offered, find->taken);
}

/* Whether it was bought or chosen, rather than walked over. */
static gboolean
is_traded (GArray *finds, const CaveEvent *event)
{
  const CaveFind *find =
    event->player->body.has_traded ? look_up (finds, event->item->name, FALSE) : NULL;

  return find != NULL && find->taken < find->offered;
}

void
cave_finds_note_event (GArray *finds, const CaveEvent *event)
{
  CaveGoods goods = { event->item, event->weapon };
  gboolean is_held = event->item != NULL && event->item->effect == CAVE_EFFECT_HELD;

  if (event->type == CAVE_EVENT_OFFERED || event->type == CAVE_EVENT_WARE_DROPPED ||
      (event->type == CAVE_EVENT_PICKUP_APPEARED && is_held))
    note_offer (finds, goods);
  else if (event->type == CAVE_EVENT_WEAPON_TAKEN ||
           (event->type == CAVE_EVENT_PICKUP_TAKEN && event->item != NULL &&
            (is_held || is_traded (finds, event))))
    note_taking (finds, goods);
}

void
cave_finds_add_play (GArray *sum, const GArray *finds, gboolean is_won)
{
  for (guint i = 0; i < finds->len; i++)
    {
      const CaveFind *find = &g_array_index (finds, CaveFind, i);
      CaveFind *total = look_up (sum, find->name, find->is_weapon);

      if (total == NULL)
        total = append (sum, (CaveFind){ find->name, find->title, find->is_weapon });

      total->offered += find->offered;
      total->taken += find->taken;
      total->plays += find->taken > 0;
      total->wins += find->taken > 0 && is_won;
    }
}

static int
compare_finds (gconstpointer first, gconstpointer second)
{
  const CaveFind *a = first, *b = second;

  return a->taken != b->taken ? b->taken - a->taken : strcmp (a->name, b->name);
}

void
cave_finds_sort (GArray *finds)
{
  g_array_sort (finds, compare_finds);
}
