#include "sim/state/build-state.h"

#include <glib/gi18n.h>

#include "base/schema/columns.h"
#include "sim/state/state-fields.h"

#define SINCE 2

static int
count_gear (const CaveBuild *build)
{
  for (const CaveMemory *memory = build->gear; memory < build->gear + CAVE_N_GEAR; memory++)
    {
      gboolean is_used = memory->growth != 0 || memory->boost_left != 0;

      for (int i = 0; i < CAVE_MOST_TRIGGERS; i++)
        is_used |= memory->waits[i] != 0;

      if (is_used)
        return CAVE_N_GEAR;
    }

  return 0;
}

static void
write_list (CaveWriter *writer, const char *key, const CaveSchema *schema, gconstpointer rows,
            int count)
{
  if (count > 0)
    cave_columns_write (writer, key, schema, rows, count);
}

static gboolean
read_list (CaveReader *reader, JsonObject *object, const char *key, const CaveSchema *schema,
           gpointer rows, int capacity, int *count)
{
  *count = 0;
  return reader->version < SINCE || cave_json_member (object, key) == NULL ||
         cave_columns_read (reader, object, key, schema, rows, capacity, count);
}

static guint64
hash_list (guint64 hash, const CaveSchema *schema, gconstpointer rows, int count)
{
  return count > 0 ? cave_columns_hash (hash, schema, rows, count) : hash;
}

void
cave_build_write (CaveWriter *writer, const CaveBuild *build)
{
  write_list (writer, "items", &cave_held_schema, build->items.at, build->items.count);
  write_list (writer, "gear", &cave_memory_schema, build->gear, count_gear (build));
}

gboolean
cave_build_read (CaveReader *reader, JsonObject *object, CaveBuild *build)
{
  int gear;

  return read_list (reader, object, "items", &cave_held_schema, build->items.at, CAVE_MOST_HELD,
                    &build->items.count) &&
         read_list (reader, object, "gear", &cave_memory_schema, build->gear, CAVE_N_GEAR, &gear);
}

guint64
cave_build_hash (guint64 hash, const CaveBuild *build)
{
  hash = hash_list (hash, &cave_held_schema, build->items.at, build->items.count);
  return hash_list (hash, &cave_memory_schema, build->gear, count_gear (build));
}

gboolean
cave_build_check (CaveReader *reader, const CaveCatalogue *catalogue, const CaveBuild *build)
{
  for (int i = 0; i < build->items.count; i++)
    {
      const char *name = build->items.at[i].name;
      const CaveItem *item = cave_map_find (catalogue->items, name);
      gboolean fits = item != NULL && item->effect == CAVE_EFFECT_HELD;

      for (int j = 0; j < i; j++)
        fits &= build->items.at[j].name != name;

      if (!fits)
        return cave_reader_fail (reader, _ ("the player cannot hold “%s”"), name);
    }

  return TRUE;
}

void
cave_pets_write (CaveWriter *writer, const CavePlayer *player)
{
  write_list (writer, "companions", &cave_pet_schema, player->pets.at, player->pets.count);
}

gboolean
cave_pets_read (CaveReader *reader, JsonObject *object, CavePlayer *player)
{
  if (!read_list (reader, object, "companions", &cave_pet_schema, player->pets.at,
                  CAVE_MOST_COMPANIONS, &player->pets.count))
    return FALSE;

  for (int i = 0; i < player->pets.count; i++)
    player->pets.at[i].previous = player->pets.at[i].position;

  return TRUE;
}

guint64
cave_pets_hash (guint64 hash, const CavePlayer *player)
{
  return hash_list (hash, &cave_pet_schema, player->pets.at, player->pets.count);
}
