#include "edit/preview.h"

#include "base/worker.h"
#include "generate/generate.h"

struct _CavePreview
{
  void (*func) (gpointer data);
  gpointer data;
  CaveWorker *worker;
  CaveDungeon *recipe;
  guint64 wanted, made; /* The hashes of that recipe and of the floor's; 0 for none. */
  CaveFloor *floor;
  GError *error;
};

typedef struct
{
  CaveDungeon *recipe;
  guint64 hash;
  CaveFloor *floor;
  GError *error;
} Job;

static gpointer
prepare (gpointer owner)
{
  const CavePreview *self = owner;

  return self->wanted != self->made
           ? g_memdup2 (&(Job){ cave_record_copy (self->recipe), self->wanted }, sizeof (Job))
           : NULL;
}

static void
paint (gpointer data)
{
  Job *job = data;

  job->floor = cave_recipe_paint (job->recipe, &job->error);
}

static void
show (CavePreview *self, CaveFloor *floor, GError *error, guint64 hash)
{
  g_clear_error (&self->error);
  self->error = error;
  cave_record_free (self->floor);
  self->floor = floor;
  self->made = hash;
}

static void
finish (gpointer owner, gpointer data)
{
  CavePreview *self = owner;
  Job *job = data;

  if (job->hash != self->wanted || job->hash == self->made)
    return;

  show (self, g_steal_pointer (&job->floor), g_steal_pointer (&job->error), job->hash);
  self->func (self->data);
}

static void
free_job (gpointer data)
{
  cave_record_free (((Job *) data)->recipe);
  cave_record_free (((Job *) data)->floor);
  g_clear_error (&((Job *) data)->error);
  g_free (data);
}

CavePreview *
cave_preview_new (void (*func) (gpointer data), gpointer data)
{
  static const CaveWork work = { prepare, paint, finish, free_job };
  CavePreview *self = g_new (CavePreview, 1);

  *self = (CavePreview){ func, data, cave_worker_new (&work, self, 0) };
  return self;
}

void
cave_preview_free (CavePreview *self)
{
  cave_worker_free (self->worker);
  cave_record_free (self->recipe);
  cave_record_free (self->floor);
  g_clear_error (&self->error);
  g_free (self);
}

void
cave_preview_order (CavePreview *self, CaveDungeon *recipe, gboolean keeps_last)
{
  cave_record_free (self->recipe);
  self->recipe = recipe;
  self->wanted = recipe != NULL ? cave_record_hash (recipe) : 0;

  if (self->wanted != self->made && (recipe == NULL || !keeps_last))
    show (self, NULL, NULL, 0);
  if (self->wanted != self->made)
    cave_worker_request (self->worker);
}

const CaveFloor *
cave_preview_get (const CavePreview *self)
{
  return self->floor;
}

const GError *
cave_preview_get_error (const CavePreview *self)
{
  return self->error;
}

gboolean
cave_preview_is_current (const CavePreview *self)
{
  return self->wanted == self->made;
}

const CaveFloor *
cave_preview_wait (CavePreview *self)
{
  if (self->wanted != self->made)
    {
      GError *error = NULL;
      CaveFloor *floor = cave_recipe_paint (self->recipe, &error);

      show (self, floor, error, self->wanted);
      self->func (self->data);
    }

  return self->floor;
}
