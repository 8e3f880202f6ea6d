#include "builds.h"

#include "sim/world-private.h"

/* A run carries only what its dungeon can reach. */
static CaveDungeon *
reach_whole_library (CaveDungeon *dungeon)
{
  const CaveLibrary *library = cave_library_get ();
  CaveLootTable *table = cave_record_new (&cave_loot_table_schema, 0);

  table->name = g_intern_static_string ("whole library");
  g_ptr_array_add (dungeon->loot_tables, table);

  for (guint i = 0; i < library->items->len + library->weapons->len; i++)
    {
      CaveLootEntry *entry = cave_record_new (&cave_loot_entry_schema, 0);

      if (i < library->items->len)
        entry->item = cave_map_key (library->items->pdata[i]);
      else
        entry->weapon = cave_map_key (library->weapons->pdata[i - library->items->len]);
      g_ptr_array_add (table->entries, entry);
    }

  return dungeon;
}

CaveRun *
builds_start (CaveDungeon *dungeon, const char *items)
{
  g_auto (GStrv) names = g_strsplit (items, " ", -1);
  CaveRun *run = kit_start (reach_whole_library (dungeon));

  for (guint i = 0; names[i] != NULL; i++)
    builds_give (run, 0, names[i]);

  return run;
}

void
builds_give (CaveRun *run, int player, const char *item)
{
  const CaveItem *found = cave_map_find (run->catalogue->items, g_intern_string (item));

  g_assert_nonnull (found);
  cave_player_hold (run->world, &run->world->players.at[player], found);
}

void
builds_give_all (CaveRun *run)
{
  for (guint i = 0; i < run->catalogue->items->len; i++)
    {
      const CaveItem *item = run->catalogue->items->pdata[i];

      if (item->effect == CAVE_EFFECT_HELD)
        builds_give (run, 0, item->name);
    }
}

int
builds_count_events (CaveRun *run, CaveCommand command, int ticks, CaveEventType type)
{
  int count = 0;

  for (int tick = 0; tick < ticks; tick++)
    {
      kit_hold (run, command, 1);
      for (int i = 0; i < run->world->events.count; i++)
        count += run->world->events.at[i].type == type;
    }

  return count;
}
