#include "edit/guide/first-steps.h"

static gboolean
is_key (const CaveCatalogue *catalogue, const char *name)
{
  const CaveItem *item = name != NULL ? cave_map_find (catalogue->items, name) : NULL;

  return item != NULL && item->effect == CAVE_EFFECT_KEY;
}

static gboolean
gives_key (const CaveCatalogue *catalogue, const CaveObject *object)
{
  const CaveEnemyKind *kind =
    object->kind != NULL ? cave_map_find (catalogue->enemy_kinds, object->kind) : NULL;

  return is_key (catalogue, kind != NULL ? kind->carries : object->item);
}

static void
count_on_floor (const CaveFloor *floor, const CaveCatalogue *catalogue, int *counts)
{
  counts[CAVE_FIRST_ROOM] += (int) floor->rooms->len;
  counts[CAVE_FIRST_ENEMY] += cave_floor_count (floor, CAVE_OBJECT_ENEMY);
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *object = floor->objects->pdata[i];

      counts[CAVE_FIRST_LOCK] += object->type == CAVE_OBJECT_DOOR && object->locked;
      counts[CAVE_FIRST_KEY] += gives_key (catalogue, object);
    }
}

void
cave_first_steps_update (CaveFirstSteps *self, CaveDocument *document)
{
  const GPtrArray *floors = cave_document_get_dungeon (document)->floors;
  gboolean is_saved =
    cave_document_get_path (document) != NULL && !cave_document_is_modified (document);
  int counts[G_N_ELEMENTS (self->fewest)] = { 0 };

  if (cave_first_steps_next (self) == CAVE_N_FIRST_STEPS)
    return;

  for (guint i = 0; i < floors->len; i++)
    count_on_floor (floors->pdata[i], cave_document_get_catalogue (document), counts);

  for (guint step = 0; step < G_N_ELEMENTS (counts); step++)
    {
      self->fewest[step] = MIN (self->fewest[step], counts[step]);
      self->is_done[step] = counts[step] > self->fewest[step];
    }

  self->was_unsaved |= !is_saved;
  self->is_done[CAVE_FIRST_SAVE] = is_saved && self->was_unsaved;
}

void
cave_first_steps_begin (CaveFirstSteps *self, CaveDocument *document)
{
  *self = (CaveFirstSteps){ 0 };
  for (guint step = 0; step < G_N_ELEMENTS (self->fewest); step++)
    self->fewest[step] = G_MAXINT;

  cave_first_steps_update (self, document);
}

CaveFirstStep
cave_first_steps_next (const CaveFirstSteps *self)
{
  CaveFirstStep step = 0;

  while (step < CAVE_N_FIRST_STEPS && self->is_done[step])
    step++;

  return step;
}
