#include "edit/play/setup.h"

#include "dungeon/parts/links.h"
#include "edit/play/played.h"

/* It is known by its record while it is renamed, and by its id while it is moved as a copy. */
typedef struct
{
  gconstpointer floor, part; /* Only to be compared. The part is NULL while it is deleted. */
  char *id;
} Signal;

static void
free_signal (gpointer signal)
{
  g_free (((Signal *) signal)->id);
  g_free (signal);
}

static void
drop_signal (CavePlaySetup *self, Signal *signal)
{
  self->signals = g_slist_remove (self->signals, signal);
  free_signal (signal);
}

void
cave_play_setup_reset (CavePlaySetup *self)
{
  g_slist_free_full (self->signals, free_signal);
  *self = (CavePlaySetup){ .signals = NULL };
}

static void
follow_pick (CaveSetupPick *self, GPtrArray *own)
{
  if (g_ptr_array_find (own, self->own, NULL))
    self->name = cave_map_key (self->own);

  self->own = cave_map_find (own, self->name);
}

static void
follow_signal (Signal *self)
{
  g_autoptr (GHashTable) ids = NULL;

  if (cave_floor_find_part (self->floor, self->part, NULL) && cave_part_id (self->part) != NULL)
    {
      g_free (self->id);
      self->id = g_strdup (cave_part_id (self->part));
      return;
    }

  ids = cave_floor_index_ids (self->floor);
  self->part = g_hash_table_lookup (ids, self->id);
}

void
cave_play_setup_follow (CavePlaySetup *self, const CaveDungeon *dungeon)
{
  follow_pick (&self->character, dungeon->characters);
  follow_pick (&self->weapon, dungeon->weapons);
  for (int i = 0; i < self->n_items; i++)
    follow_pick (&self->items[i], dungeon->items);

  for (GSList *link = self->signals, *next; link != NULL; link = next)
    {
      Signal *signal = link->data;

      next = link->next;
      if (g_ptr_array_find (dungeon->floors, signal->floor, NULL) ||
          g_ptr_array_find (dungeon->templates, signal->floor, NULL))
        follow_signal (signal);
      else
        drop_signal (self, signal);
    }
}

gconstpointer
cave_setup_pick_find (const CaveSetupPick *self, const CaveCatalogue *catalogue,
                      const CaveSchema *schema)
{
  return self->name != NULL ? cave_catalogue_find (catalogue, schema, self->name) : NULL;
}

GPtrArray *
cave_list_signal_sources (const CaveFloor *floor)
{
  g_autoptr (GArray) links = cave_floor_list_links (floor, NULL, G_MAXUINT);
  g_autoptr (GHashTable) heard = g_hash_table_new (NULL, NULL);
  GPtrArray *sources = g_ptr_array_new ();

  for (guint i = 0; i < links->len; i++)
    if (g_array_index (links, CaveLink, i).kind != CAVE_LINK_WAY)
      g_hash_table_add (heard, g_array_index (links, CaveLink, i).from);

  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    if (g_hash_table_contains (heard, cave_floor_part (floor, i)))
      g_ptr_array_add (sources, cave_floor_part (floor, i));

  return sources;
}

static Signal *
find_signal (const CavePlaySetup *self, gconstpointer part)
{
  for (const GSList *link = self->signals; link != NULL; link = link->next)
    if (((const Signal *) link->data)->part == part)
      return link->data;

  return NULL;
}

gboolean
cave_play_setup_starts_on (const CavePlaySetup *self, gconstpointer part)
{
  return find_signal (self, part) != NULL;
}

void
cave_play_setup_set_signal (CavePlaySetup *self, const CaveFloor *floor, gconstpointer part,
                            gboolean starts_on)
{
  Signal *known = find_signal (self, part);

  if (known != NULL && !starts_on)
    drop_signal (self, known);
  else if (known == NULL && starts_on)
    {
      Signal signal = { floor, part, g_strdup (cave_part_id (part)) };

      self->signals = g_slist_prepend (self->signals, g_memdup2 (&signal, sizeof signal));
    }
}

/* Those of the floor that shows which start on, and which something still listens to. */
static GPtrArray *
list_signals (const CavePlaySetup *self, CaveWorkspace *workspace)
{
  g_autoptr (GPtrArray) sources =
    self->signals != NULL ? cave_list_signal_sources (cave_workspace_get_floor (workspace)) : NULL;
  GPtrArray *chosen = g_ptr_array_new ();

  for (guint i = 0; sources != NULL && i < sources->len; i++)
    if (cave_play_setup_starts_on (self, sources->pdata[i]))
      g_ptr_array_add (chosen, sources->pdata[i]);

  return chosen;
}

static gboolean
is_there (const CaveSetupPick *pick, CaveWorkspace *workspace, const CaveSchema *schema)
{
  return pick->name != NULL &&
         cave_setup_pick_find (pick, cave_workspace_get_catalogue (workspace), schema);
}

int
cave_play_setup_count (const CavePlaySetup *self, CaveWorkspace *workspace)
{
  g_autoptr (GPtrArray) signals = list_signals (self, workspace);
  int count = (int) signals->len + (self->keys > 0) + (self->coins > 0) + (self->depth > 0) +
              (self->tells_story && cave_workspace_get_dungeon (workspace)->intro != NULL) +
              is_there (&self->character, workspace, &cave_character_schema) +
              is_there (&self->weapon, workspace, &cave_weapon_schema);

  for (int i = 0; i < self->n_items; i++)
    count += is_there (&self->items[i], workspace, &cave_item_schema);

  return count;
}

static CaveStart *
get_start (CaveDungeon *played)
{
  if (played->start == NULL)
    played->start = cave_record_new (&cave_start_schema, 0);

  return played->start;
}

static void
give (CaveDungeon *played, const char *item)
{
  CaveStart *start = get_start (played);

  if (start->items == NULL)
    start->items = g_new0 (CaveNames, 1);
  if (start->items->count < CAVE_MANY_NAMES)
    start->items->at[start->items->count++] = item;
}

/* Keys or coins are given as one made-up item of that amount. */
static void
fill_purse (CaveDungeon *played, CaveEffect effect, int amount)
{
  CaveItem *item;

  if (amount == 0)
    return;

  item = cave_record_new (&cave_item_schema, 0);
  item->effect = effect;
  item->amount = amount;
  for (int number = 1; item->name == NULL || cave_map_find (played->items, item->name); number++)
    {
      g_autofree char *name = g_strdup_printf ("playtest purse %d", number);

      item->name = g_intern_string (name);
    }

  g_ptr_array_add (played->items, item);
  give (played, item->name);
}

/* A teleporter's way is one reference and no wire, so it stays as it is. */
static void
rewire (gpointer part, gpointer holder, const CaveField *field, gpointer relays)
{
  for (char **id = field->type == CAVE_FIELD_REFERENCES ? cave_field_get (field, holder).ids : NULL;
       id != NULL && *id != NULL; id++)
    {
      const CaveObject *relay = g_hash_table_lookup (relays, *id);

      if (relay != NULL)
        {
          g_free (*id);
          *id = g_strdup (relay->id);
        }
    }
}

/* No source can start on, so its listeners hear a relay in its place. One without wires is on for
 * good; that of a lever which can be turned back is its opposite, and so goes off at a pull. */
static CaveObject *
new_relay (gconstpointer source, GHashTable *ids)
{
  CaveArea area = cave_part_area (source);
  /* Above it, so that both names can be read while the signals show. */
  CaveObject *relay = cave_object_new (CAVE_OBJECT_RELAY, cave_cell (area.x, MAX (area.y - 1, 0)));
  const CaveObject *lever = cave_record_is (source, &cave_object_schema) ? source : NULL;

  relay->id = cave_part_invent_id (relay, ids, 1);
  g_hash_table_insert (ids, relay->id, relay);
  if (lever != NULL && lever->type == CAVE_OBJECT_LEVER && !lever->once && lever->on_for == 0)
    {
      relay->when = g_strdupv ((char *[]){ lever->id, NULL });
      relay->invert = TRUE;
    }

  return relay;
}

static void
turn_on (CaveFloor *floor, const GPtrArray *signals)
{
  g_autoptr (GHashTable) ids = cave_floor_index_ids (floor);
  g_autoptr (GHashTable) by_source = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *relays = g_ptr_array_new ();

  for (guint i = 0; i < signals->len; i++)
    {
      const char *id = cave_part_id (signals->pdata[i]);
      gconstpointer source = g_hash_table_lookup (ids, id);

      /* In a template, chance may have left it out. */
      if (source == NULL)
        continue;

      g_ptr_array_add (relays, new_relay (source, ids));
      g_hash_table_insert (by_source, (gpointer) id, relays->pdata[relays->len - 1]);
    }

  for (guint i = 0; i < floor->objects->len; i++)
    cave_part_foreach_holder (floor->objects->pdata[i], rewire, by_source);

  g_ptr_array_extend_and_steal (floor->objects, relays);
}

void
cave_play_setup_apply (const CavePlaySetup *self, CaveWorkspace *workspace, CaveDungeon *played)
{
  CaveFloor *floor = cave_dungeon_floor (played, cave_played_number (workspace));
  g_autoptr (GPtrArray) signals = list_signals (self, workspace);

  if (is_there (&self->character, workspace, &cave_character_schema))
    get_start (played)->character = self->character.name;
  if (is_there (&self->weapon, workspace, &cave_weapon_schema))
    get_start (played)->weapon = self->weapon.name;

  fill_purse (played, CAVE_EFFECT_KEY, self->keys);
  fill_purse (played, CAVE_EFFECT_COIN, self->coins);
  for (int i = 0; i < self->n_items; i++)
    if (is_there (&self->items[i], workspace, &cave_item_schema))
      give (played, self->items[i].name);

  if (self->depth > 0)
    floor->depth = self->depth;

  g_free (played->intro);
  played->intro =
    self->tells_story ? g_strdup (cave_workspace_get_dungeon (workspace)->intro) : NULL;
  turn_on (floor, signals);
}
