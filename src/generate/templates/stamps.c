/* All of this file is revision 1 of whatever lays templates. */

#include "generate/templates/stamps.h"

#include "generate/parts/span.h"
#include "generate/templates/choice.h"
#include "generate/templates/trial.h"

static gboolean
has_sockets (const CaveTemplate *template)
{
  CaveSockets sockets = cave_template_find_sockets (template);

  if (!cave_floor_is_side_on (&template->floor))
    return sockets.count > 0;

  return cave_sockets_find (&sockets, CAVE_SIDE_LEFT) != CAVE_WITHIN &&
         cave_sockets_find (&sockets, CAVE_SIDE_RIGHT) != CAVE_WITHIN;
}

static GPtrArray *
list_templates (const CaveCommission *commission, const CaveSetPiece *stamp)
{
  GPtrArray *found = cave_generator_list_templates (commission->generator, stamp->tag,
                                                    commission->templates, commission->depth);

  for (guint i = found->len; i > 0; i--)
    if (!has_sockets (found->pdata[i - 1]))
      g_ptr_array_remove_index (found, i - 1);

  return found;
}

gboolean
cave_stamps_check (const CaveCommission *commission, GError **error)
{
  const GPtrArray *stamps = commission->generator->stamps;

  for (guint i = 0; stamps != NULL && i < stamps->len; i++)
    {
      const CaveSetPiece *stamp = stamps->pdata[i];
      g_autoptr (GPtrArray) templates = list_templates (commission, stamp);

      if (templates->len == 0 && stamp->count.high > 0)
        return cave_generator_refuse (
          error,
          commission->generator->type == CAVE_GENERATOR_LEDGES
            ? _ ("No side-view template for depth %d has the tag “%s”, and a door at each end")
            : _ ("No template for depth %d has the tag “%s”, and a door in its wall"),
          commission->depth, stamp->tag != NULL ? stamp->tag : _ ("Any"));
    }

  return TRUE;
}

GPtrArray *
cave_stamps_draw (const CaveCommission *commission, CaveRandom *random)
{
  const GPtrArray *stamps = commission->generator->stamps;
  GPtrArray *drawn = g_ptr_array_new ();

  for (guint i = 0; i < stamps->len; i++)
    {
      const CaveSetPiece *stamp = stamps->pdata[i];
      g_autoptr (GPtrArray) templates = list_templates (commission, stamp);

      for (int count = cave_pick_in_span (random, stamp->count); count > 0; count--)
        cave_pick_template (templates, drawn, random);
    }

  return drawn;
}

void
cave_cast_remove_plain_doors (CaveFloor *cast)
{
  CaveArea inside = cave_area_grown (cave_grid_area (cast->tiles), -1);

  for (guint i = cast->objects->len; i > 0 && cast->rooms->len == 0; i--)
    {
      const CaveObject *door = cast->objects->pdata[i - 1];

      if (door->type == CAVE_OBJECT_DOOR && !cave_area_contains (inside, door->cell) &&
          !door->locked && door->id == NULL && !cave_object_is_wired (door) && door->one_way < 0 &&
          door->sign == CAVE_DOOR_SIGN_NONE)
        g_ptr_array_remove_index (cast->objects, i - 1);
    }
}
