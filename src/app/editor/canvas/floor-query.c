#include "app/editor/canvas/floor-query.h"

#include "base/worker.h"
#include "edit/play/played.h"

struct _CaveFloorQuery
{
  const CaveFloorQuestion *question;
  CaveWorkspace *workspace;
  gpointer owner;
  CaveWorker *worker;
  gboolean is_wanted;
  gconstpointer floor;   /* Only to tell when another comes. */
  guint asked, answered; /* They count the changes. */
  GArray *answer;
};

typedef struct
{
  const CaveFloorQuestion *question;
  guint asked;
  int number;
  CaveCell offset;
  CaveDungeon *dungeon;
  CaveFloor *painted; /* NULL if its generator has failed. */
  GArray *answer;
} Job;

static gpointer
prepare (gpointer owner)
{
  CaveFloorQuery *self = owner;
  Job job = { self->question, self->asked, cave_played_number (self->workspace),
              cave_played_offset (self->workspace) };

  /* The end of a stroke asks again, and so does a preview that comes. */
  if (!self->is_wanted || cave_workspace_get_stroke (self->workspace) != NULL ||
      !cave_workspace_preview_is_current (self->workspace))
    return NULL;

  job.dungeon = cave_played_dungeon_new (self->workspace);
  job.painted = cave_played_floor_new (self->workspace, job.dungeon);
  return g_memdup2 (&job, sizeof job);
}

static void
work (gpointer data)
{
  Job *job = data;

  if (job->painted != NULL)
    job->answer = job->question->ask (job->dungeon, job->number, job->painted, job->offset);

  g_clear_pointer (&job->dungeon, cave_record_free);
  g_clear_pointer (&job->painted, cave_record_free);
}

static void
finish (gpointer owner, gpointer data)
{
  CaveFloorQuery *self = owner;
  Job *job = data;

  if (job->asked != self->asked)
    return;

  g_clear_pointer (&self->answer, g_array_unref);
  self->answer = g_steal_pointer (&job->answer);
  self->answered = job->asked;
  self->question->answered (self->owner);
}

static void
free_job (gpointer data)
{
  g_clear_pointer (&((Job *) data)->answer, g_array_unref);
  g_free (data);
}

CaveFloorQuery *
cave_floor_query_new (const CaveFloorQuestion *question, CaveWorkspace *workspace, gpointer owner)
{
  static const CaveWork steps = { prepare, work, finish, free_job };
  CaveFloorQuery *self = g_new (CaveFloorQuery, 1);

  *self =
    (CaveFloorQuery){ question, workspace, owner, cave_worker_new (&steps, self, question->delay) };
  return self;
}

void
cave_floor_query_free (CaveFloorQuery *self)
{
  cave_worker_free (self->worker);
  g_clear_pointer (&self->answer, g_array_unref);
  g_free (self);
}

void
cave_floor_query_renew (CaveFloorQuery *self, gboolean is_wanted)
{
  if (!is_wanted || self->floor != cave_workspace_get_floor (self->workspace))
    g_clear_pointer (&self->answer, g_array_unref);

  self->floor = cave_workspace_get_floor (self->workspace);
  self->is_wanted = is_wanted;
  self->asked++;
  cave_worker_abandon (self->worker);
  if (is_wanted)
    cave_worker_request (self->worker);
}

GArray *
cave_floor_query_get_answer (const CaveFloorQuery *self)
{
  return self->answer;
}

gboolean
cave_floor_query_is_fresh (const CaveFloorQuery *self)
{
  return self->answered == self->asked;
}
