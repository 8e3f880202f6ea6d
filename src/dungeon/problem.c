#include "dungeon/problem.h"

#include <glib/gi18n.h>

#include "base/text.h"

static void
free_problem (gpointer data)
{
  CaveProblem *self = data;

  g_free (self->message);
  g_free (self);
}

GPtrArray *
cave_problems_new (void)
{
  return g_ptr_array_new_with_free_func (free_problem);
}

void
cave_problems_add (GPtrArray *problems, CaveSeverity severity, const char *code, int floor,
                   CaveCell cell, const char *format, ...)
{
  CaveProblem *problem = g_new (CaveProblem, 1);
  g_autofree char *message = NULL;
  va_list arguments;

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
  if (self->floor == 0)
    return g_strdup (self->message);
  if (cave_cell_equal (self->cell, CAVE_NOWHERE))
    return g_strdup_printf (_ ("Floor %d: %s"), self->floor, self->message);

  return g_strdup_printf (_ ("Floor %d at %d, %d: %s"), self->floor, self->cell.x, self->cell.y,
                          self->message);
}
