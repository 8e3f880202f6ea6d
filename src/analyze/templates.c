#include "analyze/templates.h"

#include "base/abandon.h"
#include "dungeon/parts/ids.h"
#include "generate/templates/trial.h"
#include "sim/prop-class.h"

/* Things of chance that may bar or open a way. Each doubles the trials. */
#define MOST_DECIDERS 6

typedef struct
{
  const CaveCatalogue *catalogue;
  const CaveTemplate *template;
  CaveFloorCheck check;
  gconstpointer data;
  GPtrArray *problems;
  CaveSockets sockets;
  gboolean is_laid, is_crossed, is_sealed; /* By any generator. */
} Inquiry;

static void
find_uses (Inquiry *self, const CaveDungeon *dungeon)
{
  for (guint i = 0; i < dungeon->floors->len; i++)
    {
      const CaveFloor *floor = dungeon->floors->pdata[i];

      if (floor->generator == NULL || !cave_generator_may_use (floor->generator, self->template))
        continue;

      self->is_laid = TRUE;
      self->is_crossed |= floor->generator->type != CAVE_GENERATOR_CAVE;
      self->is_sealed |= floor->exit_kills > 0;
    }
}

/* Once for each code and tile, however many trials show it. */
static void
report (const Inquiry *self, CaveSeverity severity, const char *code, CaveCell cell,
        const char *message)
{
  guint count = self->problems->len;

  for (guint i = 0; i < count; i++)
    {
      const CaveProblem *other = self->problems->pdata[i];

      if (other->template == self->template->name && g_str_equal (other->code, code) &&
          cave_cell_equal (other->cell, cell))
        return;
    }

  cave_problems_add (self->problems, severity, code, 0, cell, "%s", message);
  if (self->problems->len > count)
    ((CaveProblem *) self->problems->pdata[count])->template = self->template->name;
}

static CaveCell
find_start (const Inquiry *self, CaveCrossing crossing)
{
  return crossing.from != CAVE_WITHIN
           ? cave_area_corner (self->sockets.at[crossing.from].area)
           : cave_floor_find (&self->template->floor, CAVE_OBJECT_SPAWN)->cell;
}

/* A trial's only exit may be a porch, and its tiles are not the template's. */
static void
pass_on (const Inquiry *self, CaveCrossing crossing, const CaveProblem *problem)
{
  CaveArea area = cave_grid_area (self->template->floor.tiles);
  CaveCell cell = cave_cell_sub (problem->cell, cave_cell (CAVE_TRIAL_MARGIN, CAVE_TRIAL_MARGIN)),
           start = find_start (self, crossing);
  gboolean has_place = !cave_cell_equal (problem->cell, CAVE_NOWHERE);
  g_autofree char *message = NULL;

  if (g_str_equal (problem->code, "exit-unreachable"))
    message =
      g_strdup_printf (_ ("A player who comes in at %d, %d may not get here"), start.x, start.y);
  else if (problem->steps != NULL)
    message =
      g_strdup_printf (_ ("A player who comes in at %d, %d can get stuck here"), start.x, start.y);

  /* What a socket that this trial walls up would have opened, or led to, may be fine in another. */
  if (!g_str_equal (problem->code, "wire-idle"))
    report (self, MIN (problem->severity, CAVE_SEVERITY_ERROR), problem->code,
            has_place ? cave_area_clamp (area, cell) : CAVE_NOWHERE,
            message != NULL ? message : problem->message);
}

static void
try_crossing (const Inquiry *self, CaveCrossing crossing, const gboolean *is_absent)
{
  g_autoptr (CaveFloor) floor = cave_trial_floor_new (self->template, crossing, is_absent);
  g_autoptr (GPtrArray) found = cave_problems_new ();

  /* A cave does not make a room of it. */
  if (self->is_laid && !self->is_crossed && self->template->floor.rooms->len == 0)
    g_ptr_array_set_size (floor->rooms, 0);

  floor->exit_kills = self->is_sealed;
  self->check (floor, found, self->data);
  for (guint i = 0; i < found->len; i++)
    pass_on (self, crossing, found->pdata[i]);
}

/* If each socket leads to the next, all lead to all. */
static void
try_crossings (const Inquiry *self, const gboolean *is_absent)
{
  gboolean has_spawn = cave_template_brings_spawn (self->template),
           has_exit = cave_template_brings (self->template, CAVE_TRAIT_WAY_OUT);
  gboolean is_crossed = self->is_crossed || !self->is_laid || has_spawn || has_exit;
  int count = self->sockets.count;

  if (cave_floor_is_side_on (&self->template->floor) || count == 0)
    {
      try_crossing (self, cave_template_usual_crossing (self->template), is_absent);
      return;
    }

  for (int i = 0; i < count && !cave_is_abandoned (); i++)
    try_crossing (self, (CaveCrossing){ i, is_crossed ? (i + 1) % count : i }, is_absent);

  if (has_spawn)
    try_crossing (self, (CaveCrossing){ CAVE_WITHIN, 0 }, is_absent);
  if (has_exit)
    try_crossing (self, (CaveCrossing){ 0, CAVE_WITHIN }, is_absent);
}

static void
note_reference (gconstpointer part, const char *id, gpointer referred_to)
{
  g_hash_table_add (referred_to, (gpointer) id);
}

/* Anything else is tried with all the rest of its sort, there and absent. */
static gboolean
may_decide (const Inquiry *self, const CaveObject *object, GHashTable *referred_to)
{
  const CaveFloor *floor = &self->template->floor;
  const CaveItem *item = cave_map_find (self->catalogue->items, cave_object_reward (object).item);

  if (object->id != NULL && g_hash_table_contains (referred_to, object->id))
    return TRUE;
  if (object->type != CAVE_OBJECT_PATCH)
    return cave_object_is (object, CAVE_TRAIT_PUZZLE | CAVE_TRAIT_RETILES | CAVE_TRAIT_TOY |
                                     CAVE_TRAIT_WAY_OUT) ||
           cave_object_is_door (object) || (item != NULL && item->effect == CAVE_EFFECT_KEY);

  CAVE_FOREACH_CELL (cell, cave_floor_area_of (floor, object))
    if (cave_floor_is_blocked (floor, cell))
      return TRUE;

  return cave_floor_is_side_on (floor) || (CAVE_TILES_UNWALKABLE >> object->tile & 1);
}

/* Every choice of the deciders with all else there, and then with as little as can be. */
static void
try_chances (const Inquiry *self)
{
  const CaveFloor *floor = &self->template->floor;
  g_autofree gboolean *is_absent = g_new0 (gboolean, floor->objects->len + 1);
  g_autoptr (GHashTable) referred_to = g_hash_table_new (g_str_hash, g_str_equal);
  guint deciders[MOST_DECIDERS], count = 0;
  gboolean has_others = FALSE;

  cave_floor_foreach_reference (floor, note_reference, referred_to);
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      is_absent[i] = object->chance == 0;
      if (object->chance == 0 || object->chance == 1)
        continue;

      if (!may_decide (self, object, referred_to))
        has_others = TRUE;
      else if (count < MOST_DECIDERS)
        deciders[count++] = i;
      else
        report (
          self, CAVE_SEVERITY_WARNING, "exit-undecided", object->cell,
          _ ("Too many things of chance may bar or open a way for each mix of them to be tried"));
    }

  for (guint choice = 0; choice < 1U << count; choice++)
    {
      for (guint i = 0; i < count; i++)
        is_absent[deciders[i]] = (choice >> i & 1) != 0;

      try_crossings (self, is_absent);
    }

  for (guint i = 0; i < floor->objects->len && has_others; i++)
    is_absent[i] = ((const CaveObject *) floor->objects->pdata[i])->chance < 1;

  if (has_others)
    try_crossings (self, is_absent);
}

void
cave_check_template (const CaveDungeon *dungeon, const CaveCatalogue *catalogue,
                     const CaveTemplate *template, CaveFloorCheck check, gconstpointer data,
                     GPtrArray *problems)
{
  Inquiry self = {
    catalogue, template, check, data, problems, cave_template_find_sockets (template)
  };
  CaveCrossing usual = cave_template_usual_crossing (template);

  find_uses (&self, dungeon);
  if (cave_floor_is_side_on (&template->floor) &&
      (usual.from == CAVE_WITHIN || usual.to == CAVE_WITHIN))
    report (&self, CAVE_SEVERITY_WARNING, "socket-missing", CAVE_NOWHERE,
            _ ("It needs a door in its left wall and one in its right wall to be laid"));
  else if (self.sockets.count == 0 && !(cave_template_brings_spawn (template) &&
                                        cave_template_brings (template, CAVE_TRAIT_WAY_OUT)))
    report (&self, CAVE_SEVERITY_WARNING, "socket-missing", CAVE_NOWHERE,
            _ ("It needs a door in its wall to be laid"));
  else
    try_chances (&self);
}
