#include "dungeon/problems/problem.h"

#include <glib/gi18n.h>

#include "base/text.h"

/* Past this many, a list takes no more problems of a sort that is among its latest few. */
#define PLENTY 20000
#define LATEST 16

static void
clear_clue (gpointer clue)
{
  g_free (((CaveClue *) clue)->words);
}

GArray *
cave_clues_new (void)
{
  GArray *clues = g_array_new (FALSE, FALSE, sizeof (CaveClue));

  g_array_set_clear_func (clues, clear_clue);
  return clues;
}

static void
free_problem (gpointer data)
{
  CaveProblem *self = data;

  g_free (self->message);
  g_clear_pointer (&self->steps, g_array_unref);
  g_free (self);
}

GPtrArray *
cave_problems_new (void)
{
  return g_ptr_array_new_with_free_func (free_problem);
}

static gboolean
has_enough_like (const GPtrArray *problems, CaveSeverity severity, const char *code, int floor)
{
  for (guint i = 1; problems->len >= PLENTY && i <= LATEST; i++)
    {
      const CaveProblem *other = problems->pdata[problems->len - i];

      if (other->floor == floor && other->severity == severity && g_str_equal (other->code, code))
        return TRUE;
    }

  return FALSE;
}

void
cave_problems_add (GPtrArray *problems, CaveSeverity severity, const char *code, int floor,
                   CaveCell cell, const char *format, ...)
{
  CaveProblem *problem;
  g_autofree char *message = NULL;
  va_list arguments;

  if (has_enough_like (problems, severity, code, floor))
    return;

  problem = g_new (CaveProblem, 1);
  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  /* It may quote a name. */
  *problem = (CaveProblem){ severity, code, floor, cell, cave_flatten (message) };
  g_ptr_array_add (problems, problem);
}

const CaveProblem *
cave_problems_find (const GPtrArray *problems, CaveSeverity least)
{
  for (guint i = 0; i < problems->len; i++)
    {
      const CaveProblem *problem = problems->pdata[i];

      if (problem->severity >= least)
        return problem;
    }

  return NULL;
}

char *
cave_problem_describe (const CaveProblem *self)
{
  if (self->template != NULL && cave_cell_equal (self->cell, CAVE_NOWHERE))
    return g_strdup_printf (_ ("Template “%s”: %s"), cave_one_line (self->template), self->message);
  if (self->template != NULL)
    return g_strdup_printf (_ ("Template “%s” at %d, %d: %s"), cave_one_line (self->template),
                            self->cell.x, self->cell.y, self->message);
  if (self->floor == 0)
    return g_strdup (self->message);
  if (cave_cell_equal (self->cell, CAVE_NOWHERE))
    return g_strdup_printf (_ ("Floor %d: %s"), self->floor, self->message);

  return g_strdup_printf (_ ("Floor %d at %d, %d: %s"), self->floor, self->cell.x, self->cell.y,
                          self->message);
}
