#include "app/editor/background/checker.h"

#include "analyze/check.h"
#include "app/common/widgets.h"
#include "base/worker.h"
#include "dungeon/extract.h"

#define SETTLE_MILLISECONDS 100

struct _CaveChecker
{
  GObject parent_instance;

  CaveWorkspace *workspace;
  CaveWorker *worker, *template_worker;
  GPtrArray *problems, *warnings;
  const CaveProblem *worst[CAVE_MOST_FLOORS + 1]; /* By floor. */
};

G_DEFINE_FINAL_TYPE (CaveChecker, cave_checker, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct
{
  CaveDungeon *dungeon;
  GPtrArray *warnings, *problems;
  const char *template; /* The only one that it is about; or NULL. */
} Job;

/* Nothing is checked during a stroke, whose end asks for another check. */
static gpointer
prepare (gpointer owner)
{
  CaveWorkspace *workspace = ((CaveChecker *) owner)->workspace;

  return cave_workspace_get_stroke (workspace) == NULL
           ? g_memdup2 (&(Job){ cave_record_copy (cave_workspace_get_dungeon (workspace)),
                                g_ptr_array_ref (((CaveChecker *) owner)->warnings) },
                        sizeof (Job))
           : NULL;
}

/* A hundred templates take seconds to check, so the one that is open is also checked by itself. The
 * generators say what it is used for. */
static gpointer
prepare_template (gpointer owner)
{
  CaveWorkspace *workspace = ((CaveChecker *) owner)->workspace;
  const CaveDungeon *dungeon = cave_workspace_get_dungeon (workspace);
  const CaveTemplate *template = cave_workspace_get_template (workspace);
  CaveDungeon *part;

  if (template == NULL || dungeon->templates->len == 1 ||
      cave_workspace_get_stroke (workspace) != NULL)
    return NULL;

  part = cave_dungeon_extract_definitions (dungeon);
  part->start = dungeon->start != NULL ? cave_record_copy (dungeon->start) : NULL;
  g_ptr_array_add (part->templates, cave_record_copy (template));
  g_ptr_array_add (part->floors, cave_floor_new_room ());
  for (guint i = 0; i < dungeon->floors->len && part->floors->len < CAVE_MOST_FLOORS; i++)
    {
      const CaveFloor *floor = dungeon->floors->pdata[i];

      if (floor->generator != NULL && cave_generator_may_use (floor->generator, template))
        g_ptr_array_add (part->floors, cave_record_copy (floor));
    }

  return g_memdup2 (&(Job){ part, g_ptr_array_new (), .template = template->name }, sizeof (Job));
}

static void
check (gpointer data)
{
  Job *job = data;

  job->problems = cave_check_dungeon (job->dungeon);
  cave_check_add_warnings (job->problems, job->warnings);
  g_clear_pointer (&job->dungeon, cave_record_free);
}

static gboolean
are_the_same (const GPtrArray *these, const GPtrArray *those)
{
  for (guint i = 0; i < these->len && these->len == those->len; i++)
    {
      const CaveProblem *a = these->pdata[i], *b = those->pdata[i];

      if (a->severity != b->severity || a->floor != b->floor || a->template != b->template ||
          !cave_cell_equal (a->cell, b->cell) || !g_str_equal (a->message, b->message))
        return FALSE;
    }

  return these->len == those->len;
}

static const CaveProblem *
worse_of (const CaveProblem *worst, const CaveProblem *problem)
{
  return worst == NULL || problem->severity > worst->severity ? problem : worst;
}

static void
publish (CaveChecker *self, GPtrArray *problems)
{
  if (are_the_same (problems, self->problems))
    return;

  g_ptr_array_unref (self->problems);
  self->problems = g_ptr_array_ref (problems);
  memset (self->worst, 0, sizeof self->worst);

  for (guint i = 0; i < self->problems->len; i++)
    {
      const CaveProblem *problem = self->problems->pdata[i];

      self->worst[problem->floor] = worse_of (self->worst[problem->floor], problem);
    }

  g_signal_emit (self, changed_signal, 0);
}

static void
finish (gpointer owner, gpointer job)
{
  publish (owner, ((Job *) job)->problems);
}

static void
add_copy (GPtrArray *problems, const CaveProblem *problem)
{
  CaveProblem *copy = g_memdup2 (problem, sizeof *problem);

  copy->message = g_strdup (problem->message);
  copy->steps = problem->steps != NULL ? g_array_ref (problem->steps) : NULL;
  g_ptr_array_add (problems, copy);
}

/* Its problems take the place of those that it had, until the whole check ends. */
static void
finish_template (gpointer owner, gpointer data)
{
  CaveChecker *self = owner;
  const Job *job = data;
  g_autoptr (GPtrArray) merged = cave_problems_new ();

  if (!cave_worker_is_busy (self->worker))
    return;

  for (guint i = 0; i < job->problems->len; i++)
    if (((const CaveProblem *) job->problems->pdata[i])->template == job->template)
      add_copy (merged, job->problems->pdata[i]);

  for (guint i = 0; i < self->problems->len; i++)
    if (((const CaveProblem *) self->problems->pdata[i])->template != job->template)
      add_copy (merged, self->problems->pdata[i]);

  publish (self, merged);
}

static void
free_job (gpointer data)
{
  g_ptr_array_unref (((Job *) data)->problems);
  g_ptr_array_unref (((Job *) data)->warnings);
  g_free (data);
}

/* A check that is under way is of a dungeon that is no more, and is given up. */
static void
request_check (CaveChecker *self)
{
  static const CaveWork work = { prepare, check, finish, free_job };

  g_clear_pointer (&self->worker, cave_worker_free);
  self->worker = cave_worker_new (&work, self, SETTLE_MILLISECONDS);
  cave_worker_request (self->worker);
  cave_worker_request (self->template_worker);
}

GPtrArray *
cave_checker_get_problems (CaveChecker *self)
{
  return self->problems;
}

const CaveProblem *
cave_checker_find (CaveChecker *self, int floor)
{
  return self->worst[floor];
}

const CaveProblem *
cave_checker_find_in (CaveChecker *self, const CaveTemplate *template)
{
  const CaveProblem *worst = NULL;

  for (guint i = 0; i < self->problems->len; i++)
    if (((const CaveProblem *) self->problems->pdata[i])->template == template->name)
      worst = worse_of (worst, self->problems->pdata[i]);

  return worst;
}

const CaveProblem *
cave_checker_find_at (CaveChecker *self, CaveCell cell)
{
  const CaveProblem *worst = NULL;

  for (guint i = 0; i < self->problems->len; i++)
    {
      const CaveProblem *problem = self->problems->pdata[i];

      if (cave_cell_equal (problem->cell, cell) && cave_problem_shows (problem, self->workspace))
        worst = worse_of (worst, problem);
    }

  return worst;
}

static void
cave_checker_finalize (GObject *object)
{
  CaveChecker *self = CAVE_CHECKER (object);

  cave_worker_free (self->worker);
  cave_worker_free (self->template_worker);
  g_object_unref (self->workspace);
  g_ptr_array_unref (self->warnings);
  g_ptr_array_unref (self->problems);

  G_OBJECT_CLASS (cave_checker_parent_class)->finalize (object);
}

static void
cave_checker_class_init (CaveCheckerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_checker_finalize;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_CHECKER);
}

static void
cave_checker_init (CaveChecker *self)
{
  static const CaveWork work = { prepare_template, check, finish_template, free_job };

  self->template_worker = cave_worker_new (&work, self, SETTLE_MILLISECONDS);
  self->problems = cave_problems_new ();
}

CaveChecker *
cave_checker_new (CaveWorkspace *workspace, GPtrArray *warnings)
{
  CaveChecker *self = g_object_new (CAVE_TYPE_CHECKER, NULL);

  self->workspace = g_object_ref (workspace);
  self->warnings = g_ptr_array_ref (warnings);
  cave_workspace_follow (workspace, CAVE_CHANGE_DUNGEON, self, G_CALLBACK (request_check));
  return self;
}
