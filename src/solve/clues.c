#include "solve/clues.h"

#include <glib/gi18n.h>

#include "base/text.h"

/* A shorter wait is over before a player would notice it. */
#define LEAST_WAIT 20
#define MOST_JOINED 12

static char *
name_object (const CaveObject *object, const CaveWorld *world)
{
  const char *title = cave_object_title (object, world->catalogue);

  /* Translators: the title of a thing, and the id that a designer gave it. */
  return object->id != NULL ? g_strdup_printf (_ ("%s “%s”"), title, object->id) : g_strdup (title);
}

static char *
word_deed (const CaveObject *object, const char *name)
{
  switch (cave_object_deed (object))
    {
    case CAVE_DEED_KILL:
      return g_strdup_printf (_ ("Kill: %s"), name);
    case CAVE_DEED_BREAK:
    case CAVE_DEED_SHOOT:
      return g_strdup_printf (_ ("Shoot: %s"), name);
    case CAVE_DEED_TOUCH:
      return g_strdup_printf (_ ("Take: %s"), name);
    case CAVE_DEED_TRAVEL:
      return g_strdup_printf (_ ("Step on: %s"), name);
    default:
      if (object->locked)
        return g_strdup_printf (_ ("Unlock: %s"), name);

      return cave_prop_class (object)->toggles ? g_strdup_printf (_ ("Pull: %s"), name)
                                               : g_strdup_printf (_ ("Use: %s"), name);
    }
}

/* NULL for one that is not worth telling. */
static char *
word_step (CaveStep step, const CaveWorld *world)
{
  g_autofree char *name = step.object != NULL ? name_object (step.object, world) : NULL;

  switch (step.kind)
    {
    case CAVE_STEP_DO:
      if (step.more_kills > 0)
        return g_strdup_printf (
          ngettext ("Kill: %s, and %d more", "Kill: %s, and %d more", (gulong) step.more_kills),
          name, step.more_kills);

      return name != NULL ? word_deed (step.object, name) : g_strdup (_ ("Take the key"));
    case CAVE_STEP_ON:
      return g_strdup_printf (_ ("Step on: %s"), name);
    case CAVE_STEP_GO:
      if (step.hands_over && !step.is_in_place)
        return g_strdup (_ ("Wait here"));

      return name != NULL ? g_strdup_printf (_ ("Go through: %s"), name) : NULL;
    case CAVE_STEP_WAIT:
      return g_strdup (_ ("Wait here"));
    case CAVE_STEP_RETURN:
      return g_strdup (_ ("Go back to the checkpoint"));
    case CAVE_STEP_LEAVE:
      return g_strdup_printf (_ ("Leave by: %s"), name);
    default:
      return NULL;
    }
}

/* Of several waits in a row, the last is the one that lets the player on. */
static gboolean
is_idle_wait (const GArray *steps, guint index)
{
  const CaveStep *step = &g_array_index (steps, CaveStep, index);

  if (step->kind != CAVE_STEP_WAIT || step->idle < LEAST_WAIT)
    return step->kind == CAVE_STEP_WAIT;

  for (step++; step < (const CaveStep *) steps->data + steps->len && step->kind == CAVE_STEP_WAIT;
       step++)
    if (step->idle >= LEAST_WAIT)
      return TRUE;

  return FALSE;
}

GArray *
cave_clues_for_steps (const GArray *steps, const CaveWorld *world)
{
  GArray *clues = cave_clues_new ();

  for (guint i = 0; i < steps->len; i++)
    {
      CaveStep step = g_array_index (steps, CaveStep, i);
      g_autofree char *words = is_idle_wait (steps, i) ? NULL : word_step (step, world);

      if (words != NULL && step.player > 0)
        {
          g_autofree char *deed = words;

          /* Translators: 1 or 2, and a step of a solution, such as "Wait here". */
          words = g_strdup_printf (_ ("Player %d — %s"), step.player, deed);
        }

      if (words != NULL)
        g_array_append_vals (
          clues,
          &(CaveClue){ step.object != NULL
                         ? cave_area_clamp (cave_object_area (step.object), step.cell)
                         : step.cell,
                       cave_flatten (words), step.player },
          1);
    }

  return clues;
}

char *
cave_clues_join (const GArray *clues)
{
  guint first = clues->len > MOST_JOINED ? clues->len - MOST_JOINED : 0;
  GString *text = g_string_new (first > 0 ? "…" : "");

  for (guint i = first; i < clues->len; i++)
    g_string_append_printf (text, "%s%u. %s", text->len > 0 ? "; " : "", i + 1,
                            g_array_index (clues, CaveClue, i).words);

  return g_string_free (text, FALSE);
}
