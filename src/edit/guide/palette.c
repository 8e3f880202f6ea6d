#include "edit/guide/palette.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/definitions/titles.h"
#include "edit/guide/palette-lines.h"

const char *
cave_palette_group_title (CavePaletteGroup group)
{
  static const char *const titles[CAVE_N_GROUPS] = {
    [CAVE_GROUP_TILES] = N_ ("Tiles"),           [CAVE_GROUP_WAYS] = N_ ("Ways and Doors"),
    [CAVE_GROUP_ENEMIES] = N_ ("Enemies"),       [CAVE_GROUP_BOSSES] = N_ ("Bosses"),
    [CAVE_GROUP_PICKUPS] = N_ ("Pickups"),       [CAVE_GROUP_REWARDS] = N_ ("Chests and Shops"),
    [CAVE_GROUP_TRAPS] = N_ ("Traps and Cover"), [CAVE_GROUP_WIRING] = N_ ("Wiring"),
    [CAVE_GROUP_TOYS] = N_ ("Things That Move"), [CAVE_GROUP_SCENERY] = N_ ("Scenery and Story"),
    [CAVE_GROUP_HELD] = N_ ("Held Items"),
  };

  return _ (titles[group]);
}

static void
free_entry (gpointer data)
{
  CavePaletteEntry *self = data;

  g_free (self->title);
  g_free (self->line);
  g_free (self);
}

/* Takes the line. */
static void
add (GPtrArray *entries, CaveTool tool, CavePaletteGroup group, const char *title, char *line)
{
  CavePaletteEntry *entry = g_new (CavePaletteEntry, 1);

  *entry = (CavePaletteEntry){ tool, group, g_strdup (title) };
  entry->line = line;
  g_ptr_array_add (entries, entry);
}

static void
add_tiles (GPtrArray *entries, gboolean is_side_on)
{
  /* A ledge does nothing when seen from above. */
  for (CaveTile tile = CAVE_TILE_WALL; tile < CAVE_N_TILES; tile++)
    if (is_side_on || tile != CAVE_TILE_LEDGE)
      add (entries, (CaveTool){ CAVE_TOOL_PAINT, tile }, CAVE_GROUP_TILES,
           cave_tile_title (tile, is_side_on), g_strdup (cave_tile_line (tile, is_side_on)));
}

static CavePaletteGroup
find_group (CaveObjectType type)
{
  /* By what a designer wants of it, where its traits do not say. */
  static const CavePaletteGroup groups[CAVE_N_OBJECT_TYPES] = {
    [CAVE_OBJECT_DOOR] = CAVE_GROUP_WAYS,          [CAVE_OBJECT_CHEST] = CAVE_GROUP_REWARDS,
    [CAVE_OBJECT_STAND] = CAVE_GROUP_REWARDS,      [CAVE_OBJECT_RACK] = CAVE_GROUP_REWARDS,
    [CAVE_OBJECT_SHOPKEEPER] = CAVE_GROUP_REWARDS, [CAVE_OBJECT_OFFER] = CAVE_GROUP_REWARDS,
    [CAVE_OBJECT_COVER] = CAVE_GROUP_TRAPS,        [CAVE_OBJECT_DARTS] = CAVE_GROUP_TRAPS,
  };

  if (groups[type] != CAVE_GROUP_TILES)
    return groups[type];
  if (cave_object_type_is (type, CAVE_TRAIT_START | CAVE_TRAIT_WAY_OUT))
    return CAVE_GROUP_WAYS;
  if (cave_object_type_is (type, CAVE_TRAIT_HAZARD | CAVE_TRAIT_DEADLY))
    return CAVE_GROUP_TRAPS;
  if (cave_object_type_is (type, CAVE_TRAIT_TOY))
    return CAVE_GROUP_TOYS;

  return cave_object_type_is (type, CAVE_TRAIT_PUZZLE) ? CAVE_GROUP_WIRING : CAVE_GROUP_SCENERY;
}

static void
add_objects (GPtrArray *entries, gboolean is_side_on)
{
  CaveTraits out_of_view = is_side_on ? CAVE_TRAIT_TOP_DOWN_ONLY : CAVE_TRAIT_SIDE_ONLY;

  for (CaveObjectType type = 0; type < CAVE_N_OBJECT_TYPES; type++)
    {
      const CaveObjectClass *class = cave_object_classes[type];

      /* Those with names have an entry for each. */
      if (class->named_by != NULL || cave_object_type_is (type, out_of_view))
        continue;

      add (entries, (CaveTool){ CAVE_TOOL_PLACE, .object = type, .becomes = CAVE_TILE_RIVER },
           find_group (type), _ (class->title), g_strdup (cave_object_line (type, FALSE)));
      if (cave_object_type_is (type, CAVE_TRAIT_LOCKABLE))
        add (entries, (CaveTool){ CAVE_TOOL_PLACE, .object = type, .locked = TRUE },
             find_group (type), _ (class->locked_title), g_strdup (cave_object_line (type, TRUE)));
    }
}

static void
add_definitions (GPtrArray *entries, const CaveCatalogue *catalogue, const CaveDungeon *dungeon)
{
  for (guint i = 0; i < catalogue->enemy_kinds->len; i++)
    {
      const CaveEnemyKind *kind = catalogue->enemy_kinds->pdata[i];

      add (entries, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_ENEMY, .name = kind->name },
           cave_enemy_kind_is_boss (kind) ? CAVE_GROUP_BOSSES : CAVE_GROUP_ENEMIES,
           cave_definition_title (kind),
           cave_enemy_kind_line (kind, cave_map_find (dungeon->enemy_kinds, kind->name) != NULL));
    }

  for (guint i = 0; i < catalogue->items->len; i++)
    {
      const CaveItem *item = catalogue->items->pdata[i];

      add (entries, (CaveTool){ CAVE_TOOL_PLACE, .object = CAVE_OBJECT_PICKUP, .name = item->name },
           item->effect == CAVE_EFFECT_HELD ? CAVE_GROUP_HELD : CAVE_GROUP_PICKUPS,
           cave_definition_title (item),
           cave_item_line (item, cave_map_find (dungeon->items, item->name) != NULL));
    }
}

static int
compare_groups (gconstpointer a, gconstpointer b)
{
  return (int) (*(CavePaletteEntry *const *) a)->group -
         (int) (*(CavePaletteEntry *const *) b)->group;
}

GPtrArray *
cave_palette_list (CaveWorkspace *workspace)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func (free_entry);
  gboolean is_side_on = cave_floor_is_side_on (cave_workspace_get_floor (workspace));

  add_tiles (entries, is_side_on);
  add_objects (entries, is_side_on);
  add_definitions (entries, cave_workspace_get_catalogue (workspace),
                   cave_workspace_get_dungeon (workspace));
  g_ptr_array_sort (entries, compare_groups);
  return entries;
}

gboolean
cave_palette_entry_is (const CavePaletteEntry *self, const CaveTool *tool)
{
  if (cave_tool_paints (&self->tool))
    return cave_tool_paints (tool) && tool->tile == self->tool.tile;

  return tool->type == CAVE_TOOL_PLACE && tool->object == self->tool.object &&
         tool->name == self->tool.name && tool->locked == self->tool.locked;
}

const CavePaletteEntry *
cave_palette_find (const GPtrArray *entries, const CaveTool *tool)
{
  for (guint i = 0; i < entries->len; i++)
    if (cave_palette_entry_is (entries->pdata[i], tool))
      return entries->pdata[i];

  return NULL;
}

static const char *
find_name_in_files (const CaveTool *tool)
{
  if (cave_tool_paints (tool))
    return cave_tile_names[tool->tile];

  return tool->name != NULL ? tool->name : cave_object_type_name (tool->object);
}

CavePaletteMatch
cave_palette_entry_match (const CavePaletteEntry *self, const char *search)
{
  g_autofree char *words = NULL;

  if (g_str_match_string (search, self->title, TRUE))
    {
      g_autofree char *wanted = cave_fold_name (search);
      g_autofree char *title = cave_fold_name (self->title);

      return g_str_equal (wanted, title) ? CAVE_MATCH_WHOLE_TITLE : CAVE_MATCH_TITLE;
    }

  words = g_strjoin (" ", self->title, self->line, cave_palette_group_title (self->group),
                     find_name_in_files (&self->tool), NULL);
  return g_str_match_string (search, words, TRUE) ? CAVE_MATCH_WORDS : CAVE_MATCH_NONE;
}

void
cave_palette_entry_take (const CavePaletteEntry *self, CaveWorkspace *workspace)
{
  CaveTool tool = *cave_workspace_get_tool (workspace);
  g_autoptr (CaveObject) object = cave_tool_new_object (&self->tool, cave_cell (0, 0));

  if (cave_tool_paints (&self->tool))
    cave_tool_take_tile (&tool, self->tool.tile);
  else
    cave_tool_take_object (&tool, object);

  tool.becomes = cave_workspace_get_tool (workspace)->becomes;
  cave_workspace_set_tool (workspace, tool);
}

void
cave_recent_tools_add (CaveRecentTools *self, const CavePaletteEntry *entry)
{
  for (int i = 0; i < self->count; i++)
    if (cave_palette_entry_is (entry, &self->tools[i]))
      return;

  memmove (self->tools + 1, self->tools, sizeof self->tools - sizeof self->tools[0]);
  self->tools[0] = entry->tool;
  self->count = MIN (self->count + 1, CAVE_MOST_RECENT);
}
