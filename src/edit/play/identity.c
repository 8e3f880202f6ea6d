#include "edit/play/identity.h"

#include "base/hash.h"
#include "edit/play/played.h"
#include "generate/generate.h"

static guint64
identify (CaveWorkspace *workspace, int number)
{
  const CaveDungeon *dungeon = cave_workspace_get_dungeon (workspace);
  const CaveFloor *floor = cave_workspace_get_template (workspace) != NULL
                             ? cave_workspace_get_floor (workspace)
                             : cave_dungeon_floor (dungeon, number);
  g_autoptr (CaveFloor) fixed = NULL;

  if (floor->generator == NULL)
    return cave_hash_add ((guintptr) floor, (guintptr) floor->tiles);

  fixed = cave_record_copy (floor);
  if (floor == cave_workspace_get_floor (workspace))
    cave_workspace_isolate_flow (workspace, fixed);

  fixed->depth = cave_dungeon_depth (dungeon, number);
  fixed->generator->seed =
    (CaveSeed){ TRUE, cave_generator_seed (floor->generator, number,
                                           cave_workspace_get_preview_seed (workspace)) };
  return cave_record_hash (fixed);
}

GArray *
cave_identify_floors (CaveWorkspace *workspace)
{
  GArray *identities = g_array_new (FALSE, FALSE, sizeof (guint64));
  guint count = cave_workspace_get_template (workspace) != NULL
                  ? 1
                  : cave_workspace_get_dungeon (workspace)->floors->len;

  for (int i = 1; i <= (int) count; i++)
    g_array_append_vals (identities, (guint64[]){ identify (workspace, i) }, 1);

  return identities;
}

gboolean
cave_is_same_floor (CaveWorkspace *workspace, const GArray *identities)
{
  int number = cave_played_number (workspace);

  return number <= (int) identities->len &&
         g_array_index (identities, guint64, number - 1) == identify (workspace, number);
}
