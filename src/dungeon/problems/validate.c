#include "dungeon/problems/validate.h"

#include <glib/gi18n.h>

#include "dungeon/floor-graph.h"
#include "dungeon/loot.h"
#include "dungeon/parts/ids.h"
#include "dungeon/parts/patches.h"

typedef struct
{
  const CaveCatalogue *catalogue;
  GPtrArray *problems;
  int floor;
  gconstpointer owner; /* The definition or the start that is being checked; NULL on a floor. */
} Names;

/* A fatal problem with `key` of a record in a definition or a start. Takes the cause. */
static void
add_at_key (GPtrArray *problems, const char *code, char *cause, gconstpointer owner,
            gconstpointer record, const char *key)
{
  g_autofree char *inner = cave_record_path_to (owner, record);
  g_autofree char *outer = cave_record_is (owner, &cave_start_schema)
                             ? g_strdup ("start")
                             : g_strconcat (cave_sort_of (cave_definition_schema (owner))->key, ".",
                                            cave_map_key (owner), NULL);

  cave_problems_add (problems, CAVE_SEVERITY_FATAL, code, 0, CAVE_NOWHERE, "%s ($.%s%s.%s)", cause,
                     outer, inner, key);
  g_free (cause);
}

static void
check_name (gconstpointer record, const CaveField *field, const char *name, gpointer data)
{
  const CaveSchema *schema = ((const CaveRecord *) record)->schema;
  const Names *names = data;
  CaveCell cell = cave_record_is (record, &cave_object_schema) ? ((const CaveObject *) record)->cell
                                                               : CAVE_NOWHERE;
  g_autofree char *cause = NULL;

  if (cave_catalogue_find (names->catalogue, field->schema, name) != NULL)
    return;
  if (schema == &cave_loot_entry_schema && field->schema == &cave_item_schema &&
      g_str_equal (name, CAVE_NOTHING))
    return;

  cause = cave_sort_phrase (cave_sort_of (field->schema)->unknown, name);
  if (names->owner != NULL)
    add_at_key (names->problems, "unknown-name", g_steal_pointer (&cause), names->owner, record,
                field->key);
  else
    cave_problems_add (names->problems, CAVE_SEVERITY_FATAL, "unknown-name", names->floor, cell,
                       "%s", cause);
}

static gboolean
table_leads_to (const GPtrArray *tables, const char *from, const char *goal, GHashTable *seen)
{
  const CaveLootTable *table = cave_map_find (tables, from);

  for (guint i = 0; table != NULL && i < table->entries->len; i++)
    {
      const char *inner = ((const CaveLootEntry *) table->entries->pdata[i])->table;

      if (inner == goal || (inner != NULL && g_hash_table_add (seen, (gpointer) inner) &&
                            table_leads_to (tables, inner, goal, seen)))
        return TRUE;
    }

  return FALSE;
}

static gboolean
is_its_own_ancestor (const GPtrArray *own, gconstpointer definition)
{
  gconstpointer base = definition;

  for (guint i = 0; i < own->len && base != NULL; i++)
    {
      base = cave_map_find (own, cave_definition_get_base (base));
      if (base == definition)
        return TRUE;
    }

  return FALSE;
}

static gboolean
splits_for_ever (const GPtrArray *kinds, const CaveEnemyKind *kind)
{
  for (guint i = 0; i < kinds->len && kind != NULL; i++)
    kind = kind->splits > 0 ? cave_map_find (kinds, kind->splits_into) : NULL;

  return kind != NULL;
}

/* Takes the message. */
static void
add_fatal (GPtrArray *problems, const char *code, char *message)
{
  cave_problems_add (problems, CAVE_SEVERITY_FATAL, code, 0, CAVE_NOWHERE, "%s", message);
  g_free (message);
}

static gboolean
has_one_with (const CaveCatalogue *catalogue, gconstpointer definition, const CaveField *field)
{
  const GPtrArray *map = cave_catalogue_map (catalogue, cave_definition_schema (definition));

  for (guint i = 0; i < map->len; i++)
    if (cave_field_get (field, map->pdata[i]).name == cave_field_get (field, definition).name)
      return TRUE;

  return FALSE;
}

/* A definition may borrow the look or the sound of any built-in one of its sort. */
static void
check_borrowed (gconstpointer definition, const char *key, GPtrArray *problems)
{
  const CaveField *field = cave_record_field (definition, key);
  const char *name = field != NULL && field->type == CAVE_FIELD_NAME
                       ? cave_field_get (field, definition).name
                       : NULL;

  if (name == NULL || has_one_with (cave_catalogue_of_rules (), definition, field) ||
      has_one_with (cave_catalogue_built_in (), definition, field))
    return;

  cave_problems_add (problems, CAVE_SEVERITY_WARNING, "unknown-look", 0, CAVE_NOWHERE,
                     _ ("“%s” has the “%s” “%s”, which nothing built in of its sort has"),
                     cave_map_key (definition), key, name);
}

static void
check_figures (const CaveSort *sort, gconstpointer resolved, GPtrArray *problems)
{
  g_autofree char *fault = sort->find_fault != NULL ? sort->find_fault (resolved) : NULL;
  g_autofree char *mention = NULL;

  if (fault == NULL)
    return;

  mention = cave_sort_phrase (sort->mention, cave_map_key (resolved));
  add_fatal (problems, "bad-definition", g_strdup_printf (_ ("%s: %s"), mention, fault));
}

static void
check_combos (const CaveItem *item, const CaveCatalogue *catalogue, GPtrArray *problems)
{
  for (guint i = 0; i < item->combos->len; i++)
    {
      const CaveCombo *combo = item->combos->pdata[i];
      const CaveNames *with = combo->with;

      for (int j = 0; with != NULL && j < with->count; j++)
        if (cave_catalogue_find (catalogue, &cave_item_schema, with->at[j]) == NULL &&
            cave_catalogue_find (catalogue, &cave_weapon_schema, with->at[j]) == NULL)
          add_at_key (problems, "unknown-name",
                      g_strdup_printf (_ ("There is no item or weapon called “%s”"), with->at[j]),
                      item, combo, "with");
    }
}

static void
check_tags (const CaveLootTable *table, const CaveCatalogue *catalogue, GPtrArray *problems)
{
  for (guint i = 0; i < table->entries->len; i++)
    {
      const CaveLootEntry *entry = table->entries->pdata[i];
      g_autoptr (GArray) goods =
        entry->tag != NULL ? cave_loot_entry_list_goods (entry, catalogue) : NULL;

      if (goods != NULL && goods->len == 0)
        add_at_key (problems, "unknown-name",
                    g_strdup_printf (_ ("No item has the tag “%s”"), entry->tag), table, entry,
                    "tag");
    }
}

static gboolean
contains_itself (const GPtrArray *tables, const char *name)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  return table_leads_to (tables, name, name, seen);
}

static void
check_definition (const CaveSort *sort, const GPtrArray *own, gconstpointer definition,
                  const CaveCatalogue *catalogue, GPtrArray *problems)
{
  const char *name = cave_map_key (definition);
  gconstpointer resolved = cave_catalogue_find (catalogue, sort->schema, name);

  if (g_strcmp0 (name, sort->reserved) == 0)
    add_fatal (problems, "bad-definition", g_strdup_printf (_ ("The name “%s” is taken"), name));
  else if (resolved == NULL && is_its_own_ancestor (own, definition))
    add_at_key (problems, sort->cycle_code, cave_sort_phrase (sort->cycle, name), definition,
                definition, "based_on");
  else if (sort->schema == &cave_enemy_kind_schema &&
           splits_for_ever (catalogue->enemy_kinds, resolved))
    add_at_key (problems, sort->cycle_code,
                g_strdup_printf (_ ("The enemy kind “%s” never stops splitting"), name), definition,
                definition, "splits_into");
  else
    cave_record_foreach_name (definition, check_name,
                              &(Names){ catalogue, problems, 0, definition });

  if (sort->schema == &cave_loot_table_schema && contains_itself (catalogue->loot_tables, name))
    add_at_key (problems, sort->cycle_code,
                g_strdup_printf (_ ("The loot table “%s” leads back to itself"), name), definition,
                definition, "entries");

  if (resolved != NULL)
    check_figures (sort, resolved, problems);

  if (sort->schema == &cave_loot_table_schema)
    check_tags (definition, catalogue, problems);
}

/* These are not asked of a library's. Its combos may name what a run has no need to carry. */
static void
check_trimmings (const CaveSort *sort, gconstpointer definition, const CaveCatalogue *catalogue,
                 GPtrArray *problems)
{
  if (sort->schema == &cave_item_schema)
    check_combos (definition, catalogue, problems);

  check_borrowed (definition, "look", problems);
  check_borrowed (definition, "sound", problems);
}

/* Marks the problems from `first` on as being in a definition. */
static void
blame (GPtrArray *problems, guint first, gconstpointer definition)
{
  for (guint i = first; i < problems->len; i++)
    {
      CaveProblem *problem = problems->pdata[i];

      problem->schema = cave_definition_schema (definition);
      problem->name = cave_map_key (definition);
    }
}

void
cave_validate_definitions (const CaveDungeon *dungeon, const CaveCatalogue *catalogue,
                           GPtrArray *problems)
{
  CAVE_FOREACH_SORT (sort)
    {
      const GPtrArray *own = cave_definitions_in (dungeon, sort->schema);

      for (guint i = 0; i < own->len; i++)
        {
          guint first = problems->len;

          check_definition (sort, own, own->pdata[i], catalogue, problems);
          check_trimmings (sort, own->pdata[i], catalogue, problems);
          blame (problems, first, own->pdata[i]);
        }
    }

  if (dungeon->start != NULL)
    cave_record_foreach_name (dungeon->start, check_name,
                              &(Names){ catalogue, problems, 0, dungeon->start });
}

void
cave_validate_library (const CaveLibrary *library, const CaveCatalogue *catalogue,
                       GPtrArray *problems)
{
  CAVE_FOREACH_SORT (sort)
    {
      const GPtrArray *all = cave_definitions_in (library, sort->schema);

      for (guint i = 0; i < all->len; i++)
        check_definition (sort, all, all->pdata[i], catalogue, problems);
    }
}

static void
check_place (const CaveFloor *floor, int number, const CaveObject *object, const char *title,
             GPtrArray *problems)
{
  gboolean is_spawn = object->type == CAVE_OBJECT_SPAWN;
  CaveSeverity severity = is_spawn ? CAVE_SEVERITY_FATAL : CAVE_SEVERITY_ERROR;

  if (!cave_grid_contains (floor->tiles, object->cell))
    cave_problems_add (problems, CAVE_SEVERITY_FATAL, "in-wall", number, object->cell,
                       _ ("“%s” is outside the floor"), title);
  else if (cave_object_is (object, cave_floor_is_side_on (floor) ? CAVE_TRAIT_TOP_DOWN_ONLY
                                                                 : CAVE_TRAIT_SIDE_ONLY))
    cave_problems_add (problems, CAVE_SEVERITY_WARNING, "wrong-view", number, object->cell,
                       _ ("“%s” is made for the other view"), title);
  else if (cave_object_is (object, CAVE_TRAIT_OVERLAY))
    return;
  else if (cave_floor_is_solid (floor, object->cell))
    cave_problems_add (problems, severity, "in-wall", number, object->cell,
                       _ ("“%s” is inside a wall"), title);
  else if (cave_grid_get (floor->tiles, object->cell) == CAVE_TILE_LAVA &&
           !cave_object_is (object, CAVE_TRAIT_DECORATION) && object->type != CAVE_OBJECT_TARGET)
    cave_problems_add (problems,
                       cave_object_is (object, CAVE_TRAIT_START) ? CAVE_SEVERITY_ERROR
                                                                 : CAVE_SEVERITY_WARNING,
                       "in-lava", number, object->cell, _ ("“%s” is in lava"), title);
}

/* Whether it will do that a patch makes room for it, or bridges the lava under it. No patch changes
 * the tile on which a player appears, and what is solid itself is left out of a wall. */
static gboolean
can_await_patch (const CaveFloor *floor, const CaveObject *object)
{
  if (cave_object_is (object, CAVE_TRAIT_START))
    return FALSE;

  return !cave_floor_is_solid (floor, object->cell) ||
         (object->type == CAVE_OBJECT_ENEMY ? cave_object_is_wired (object)
                                            : !cave_object_is (object, CAVE_TRAIT_BLOCKS));
}

static void
check_unused_keys (const CaveObject *object, int number, gboolean is_on_a_floor,
                   GPtrArray *problems)
{
  if (is_on_a_floor &&
      (object->chance < 1 || (object->type == CAVE_OBJECT_ENEMY && object->slot != CAVE_SLOT_NONE)))
    cave_problems_add (
      problems, CAVE_SEVERITY_WARNING, "template-only", number, object->cell,
      _ ("Only templates have chances and slots, so this is always there as it is"));
  if (!is_on_a_floor && cave_object_to_floor (object) > 0)
    cave_problems_add (problems, CAVE_SEVERITY_WARNING, "floor-only", number, object->cell,
                       _ ("An exit in a template always leads to the next floor"));
}

static void
check_objects (const CaveFloor *floor, int number, const CaveCatalogue *catalogue,
               GPtrArray *problems)
{
  const CaveObject *spawn = cave_floor_find (floor, CAVE_OBJECT_SPAWN);
  g_autoptr (CaveGrid) bare =
    cave_floor_has (floor, CAVE_TRAIT_RETILES) ? cave_floor_copy_uncracked (floor) : NULL;
  g_autoptr (CaveGrid) laid = bare != NULL ? cave_grid_copy (bare) : NULL;
  CaveFloor uncracked = *floor, patched = *floor;
  gboolean is_on_a_floor = cave_floor_as_template (floor) == NULL;

  if (bare != NULL)
    {
      cave_floor_lay_patches (floor, ~(cave_floor_solids (floor) | CAVE_TILES (LAVA)), laid);
      uncracked.tiles = bare;
      patched.tiles = laid;
    }

  if (cave_floor_count_retiled (floor) > CAVE_MOST_RETILED)
    cave_problems_add (
      problems, CAVE_SEVERITY_FATAL, "areas-too-large", number, CAVE_NOWHERE,
      _ ("Its patches, cracked walls, pits and stakes cover more than %d tiles in all"),
      CAVE_MOST_RETILED);
  if (cave_floor_count_toys (floor) > CAVE_MOST_TOYS)
    cave_problems_add (
      problems, CAVE_SEVERITY_FATAL, "too-many-toys", number, CAVE_NOWHERE,
      _ ("It has more than %d moving platforms, crumbling ledges, conveyors, springs and refills"),
      CAVE_MOST_TOYS);
  if (spawn == NULL && is_on_a_floor)
    cave_problems_add (problems, CAVE_SEVERITY_FATAL, "no-spawn", number, CAVE_NOWHERE,
                       _ ("There is no spawn"));
  if (!cave_floor_has (floor, CAVE_TRAIT_WAY_OUT) && is_on_a_floor)
    cave_problems_add (problems, CAVE_SEVERITY_ERROR, "no-exit", number, CAVE_NOWHERE,
                       _ ("There is no exit"));

  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      check_unused_keys (object, number, is_on_a_floor, problems);
      if (object->type == CAVE_OBJECT_SPAWN && object != spawn)
        cave_problems_add (problems, CAVE_SEVERITY_WARNING, "extra-spawn", number, object->cell,
                           _ ("Only the first spawn is used"));
      else
        check_place (can_await_patch (&uncracked, object) ? &patched : &uncracked, number, object,
                     cave_object_title (object, catalogue), problems);
    }
}

typedef struct
{
  GHashTable *parts; /* By their ids. */
  GPtrArray *problems;
  int floor;
} Ids;

static void
check_reference (gconstpointer part, const char *id, gpointer data)
{
  const Ids *ids = data;

  if (!g_hash_table_contains (ids->parts, id))
    cave_problems_add (ids->problems, CAVE_SEVERITY_FATAL, "unknown-name", ids->floor,
                       cave_area_corner (cave_part_area (part)),
                       _ ("Nothing on this floor has the id “%s”"), id);
}

static void
check_ids (const CaveFloor *floor, int number, GPtrArray *problems)
{
  g_autoptr (GHashTable) parts = cave_floor_index_ids (floor);

  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    {
      gconstpointer part = cave_floor_part (floor, i);
      const char *id = cave_part_id (part);

      if (id != NULL && g_hash_table_lookup (parts, id) != part)
        cave_problems_add (problems, CAVE_SEVERITY_FATAL, "duplicate-id", number,
                           cave_area_corner (cave_part_area (part)),
                           _ ("The id “%s” is used twice on this floor"), id);
    }

  cave_floor_foreach_reference (floor, check_reference, &(Ids){ parts, problems, number });
}

void
cave_validate_floor (const CaveFloor *floor, int number, const CaveCatalogue *catalogue,
                     GPtrArray *problems)
{
  cave_record_foreach_name (floor, check_name, &(Names){ catalogue, problems, number, NULL });

  if (floor->generator == NULL)
    {
      check_objects (floor, number, catalogue, problems);
      check_ids (floor, number, problems);
    }
  else if (floor->objects->len > 0 || floor->rooms->len > 0)
    cave_problems_add (problems, CAVE_SEVERITY_WARNING, "objects-unused", number, CAVE_NOWHERE,
                       _ ("The generator places its own objects, so this floor’s are not used"));
}

void
cave_validate_template (const CaveTemplate *template, const CaveCatalogue *catalogue,
                        GPtrArray *problems)
{
  g_autoptr (CaveGrid) tiles = cave_template_copy_tiles (template);
  CaveTemplate walled = *template;
  guint first = problems->len;

  walled.floor.tiles = tiles;
  cave_validate_floor (&walled.floor, 0, catalogue, problems);
  for (guint i = first; i < problems->len; i++)
    ((CaveProblem *) problems->pdata[i])->template = template->name;
}
