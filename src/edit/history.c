#include "edit/history.h"

#define NEVER G_MAXUINT
/* A drag sets no more fields than this. To look further back would slow a large edit down. */
#define MOST_DRAGGED_FIELDS 8

typedef enum
{
  CHANGE_FIELD,
  CHANGE_MEMBER,
  CHANGE_ORDER,
  CHANGE_TILES,
} ChangeType;

typedef struct
{
  ChangeType type;
  guint index;     /* In the list or the grid. */
  gpointer target; /* The record, the list or the grid. */
  union
  {
    const CaveField *field;
    gconstpointer member;
  };
  /* The value, index or tile that is not in place; the member, while it is out. */
  CaveValue other;
  guint length; /* Of a run, whose tiles are all alike before and all alike after. */
} Change;

typedef struct
{
  int place;
  CaveChanges parts;
} StepNote;

struct _CaveHistory
{
  GPtrArray *steps; /* Each a GArray of Change. */
  GArray *notes;    /* A StepNote for each step. */
  int place;
  guint position; /* How many of them are done. */
  guint saved;    /* The position that is on disk, or NEVER. */
  GArray *open;
  CaveChanges open_parts, touched;
  int nesting;
  guint gesture; /* That began the open step, or the last one; or 0. */
};

static void
clear_change (gpointer data)
{
  Change *change = data;

  if (change->type == CHANGE_FIELD)
    cave_value_free (change->field, change->other);
  else if (change->type == CHANGE_MEMBER)
    cave_record_free (change->other.pointer);
}

static void
swap (Change *change)
{
  CaveValue coming = change->other;

  if (change->type == CHANGE_FIELD)
    {
      change->other = cave_field_get (change->field, change->target);
      cave_field_put (change->field, change->target, coming);
    }
  else if (change->type == CHANGE_TILES)
    {
      guint8 *tiles = &((CaveGrid *) change->target)->tiles[change->index];

      change->other.integer = *tiles;
      memset (tiles, coming.integer, change->length);
    }
  else if (change->type == CHANGE_ORDER)
    {
      g_ptr_array_insert (change->target, coming.integer,
                          g_ptr_array_steal_index (change->target, change->index));
      change->other.integer = (int) change->index;
      change->index = (guint) coming.integer;
    }
  else if (coming.pointer != NULL)
    g_ptr_array_insert (change->target, (int) change->index,
                        g_steal_pointer (&change->other.pointer));
  else
    change->other.pointer = g_ptr_array_steal_index (change->target, change->index);
}

CaveHistory *
cave_history_new (void)
{
  CaveHistory *self = g_new0 (CaveHistory, 1);

  self->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  self->notes = g_array_new (FALSE, FALSE, sizeof (StepNote));
  return self;
}

void
cave_history_free (CaveHistory *self)
{
  g_clear_pointer (&self->open, g_array_unref);
  g_ptr_array_unref (self->steps);
  g_array_unref (self->notes);
  g_free (self);
}

void
cave_history_begin (CaveHistory *self)
{
  if (self->nesting++ > 0)
    return;

  self->gesture = 0;
  self->open_parts = 0;
  self->open = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->open, clear_change);
}

/* The last step, if it may still grow; otherwise NULL. */
static const GArray *
get_growing_step (const CaveHistory *self)
{
  return cave_history_can_undo (self) && !cave_history_can_redo (self) &&
             self->saved != self->position
           ? self->steps->pdata[self->position - 1]
           : NULL;
}

static void
open_step (CaveHistory *self, gboolean goes_on)
{
  if (!goes_on)
    {
      cave_history_begin (self);
      return;
    }

  self->open = g_ptr_array_steal_index (self->steps, --self->position);
  self->open_parts = g_array_index (self->notes, StepNote, self->position).parts;
  self->nesting = 1;
}

void
cave_history_resume (CaveHistory *self, gconstpointer record, const CaveField *field)
{
  const GArray *last = get_growing_step (self);
  const Change *only = last != NULL && last->len == 1 ? &g_array_index (last, Change, 0) : NULL;

  open_step (self, only != NULL && only->target == record && only->field == field);
}

gboolean
cave_history_prolong (CaveHistory *self, guint gesture)
{
  gboolean goes_on = get_growing_step (self) != NULL && self->gesture == gesture;

  open_step (self, goes_on);
  self->gesture = gesture;
  return goes_on;
}

void
cave_history_end (CaveHistory *self)
{
  g_return_if_fail (self->nesting > 0);

  if (--self->nesting > 0)
    return;

  if (self->open->len == 0)
    {
      g_clear_pointer (&self->open, g_array_unref);
      self->gesture = 0;
      return;
    }

  if (self->saved > self->position)
    self->saved = NEVER;

  g_array_set_size (self->notes, self->position);
  g_array_append_vals (self->notes, &(StepNote){ self->place, self->open_parts }, 1);
  g_ptr_array_set_size (self->steps, (int) self->position++);
  g_ptr_array_add (self->steps, g_steal_pointer (&self->open));
}

gboolean
cave_history_is_open (const CaveHistory *self)
{
  return self->open != NULL;
}

int
cave_history_get_nesting (const CaveHistory *self)
{
  return self->nesting;
}

static void
make (CaveHistory *self, Change change)
{
  g_assert (self->open != NULL);

  swap (&change);
  g_array_append_val (self->open, change);
}

/* A drag sets the same fields again and again. Only their first values are worth keeping, and none
 * at all if it ends where it began. Returns whether the step had set this field already. */
static gboolean
set_again (CaveHistory *self, gpointer record, const CaveField *field, CaveValue value)
{
  for (guint i = self->open->len; i > 0 && self->open->len - i < MOST_DRAGGED_FIELDS; i--)
    {
      const Change *change = &g_array_index (self->open, Change, i - 1);

      if (change->type != CHANGE_FIELD)
        break;
      if (change->target != record || change->field != field)
        continue;

      cave_value_free (field, cave_field_get (field, record));
      cave_field_put (field, record, value);
      if (cave_value_equal (field, value, change->other))
        g_array_remove_index (self->open, i - 1);
      return TRUE;
    }

  return FALSE;
}

void
cave_history_set (CaveHistory *self, gpointer record, const CaveField *field, CaveValue value)
{
  /* Other changes may point into a record, a list or a grid, so those are never dropped. */
  gboolean is_plain = field->type != CAVE_FIELD_RECORD && !cave_field_is_collection (field);

  if (cave_value_equal (field, value, cave_field_get (field, record)))
    {
      if (is_plain)
        cave_value_free (field, value);
    }
  else if (!is_plain || !set_again (self, record, field, value))
    make (self, (Change){ CHANGE_FIELD, 0, record, .field = field, .other = value });
}

void
cave_history_insert (CaveHistory *self, GPtrArray *list, guint index, gpointer record)
{
  make (self, (Change){ CHANGE_MEMBER, index, list, .member = record, .other.pointer = record });
}

void
cave_history_remove (CaveHistory *self, GPtrArray *list, guint index)
{
  make (self, (Change){ CHANGE_MEMBER, index, list, .member = list->pdata[index] });
}

void
cave_history_move (CaveHistory *self, GPtrArray *list, guint from, guint to)
{
  if (from != to)
    make (self, (Change){ CHANGE_ORDER, from, list, .member = list->pdata[from],
                          .other.integer = (int) to });
}

/* Makes the last change one tile longer, if that does the same to the tile before this one. */
static gboolean
lengthen_run (CaveHistory *self, CaveGrid *grid, guint index, CaveTile tile)
{
  Change *last =
    self->open->len > 0 ? &g_array_index (self->open, Change, self->open->len - 1) : NULL;

  if (last == NULL || last->type != CHANGE_TILES || last->target != grid ||
      last->index + last->length != index || last->other.integer != grid->tiles[index] ||
      grid->tiles[last->index] != tile)
    return FALSE;

  grid->tiles[index] = (guint8) tile;
  last->length++;
  return TRUE;
}

void
cave_history_paint (CaveHistory *self, CaveGrid *grid, CaveCell cell, CaveTile tile)
{
  guint index = (guint) cave_grid_index (grid, cell);

  if (grid->tiles[index] != tile && !lengthen_run (self, grid, index, tile))
    make (self, (Change){ CHANGE_TILES, index, grid, .other.integer = (int) tile, .length = 1 });
}

void
cave_history_touch (CaveHistory *self, CaveChanges parts)
{
  self->open_parts |= parts;
  self->touched |= parts;
}

CaveChanges
cave_history_take_touched (CaveHistory *self)
{
  CaveChanges touched = self->touched;

  self->touched = 0;
  return touched;
}

static void
take_back (GArray *step)
{
  for (guint i = step->len; i > 0; i--)
    swap (&g_array_index (step, Change, i - 1));
}

void
cave_history_revert (CaveHistory *self)
{
  take_back (self->open);
  self->touched |= self->open_parts;
  g_array_set_size (self->open, 0);
}

void
cave_history_set_place (CaveHistory *self, int place)
{
  self->place = place;
}

gboolean
cave_history_can_undo (const CaveHistory *self)
{
  return self->open == NULL && self->position > 0;
}

gboolean
cave_history_can_redo (const CaveHistory *self)
{
  return self->open == NULL && self->position < self->steps->len;
}

/* For a step that has been undone or redone. Returns its place. */
static int
pass_step (CaveHistory *self, guint index)
{
  const StepNote *note = &g_array_index (self->notes, StepNote, index);

  self->touched |= note->parts;
  return note->place;
}

int
cave_history_undo (CaveHistory *self)
{
  g_return_val_if_fail (cave_history_can_undo (self), self->place);

  self->gesture = 0;
  take_back (self->steps->pdata[--self->position]);

  return pass_step (self, self->position);
}

int
cave_history_redo (CaveHistory *self)
{
  GArray *step;

  g_return_val_if_fail (cave_history_can_redo (self), self->place);

  step = self->steps->pdata[self->position++];
  for (guint i = 0; i < step->len; i++)
    swap (&g_array_index (step, Change, i));

  return pass_step (self, self->position - 1);
}

static CaveHistoryEntry
read_change (const Change *change, gboolean is_done)
{
  CaveHistoryEntry entry = { CAVE_HISTORY_PAINT, change->target, .index = change->index,
                             .length = change->length };

  if (change->type == CHANGE_FIELD)
    return (CaveHistoryEntry){ CAVE_HISTORY_SET, change->target, change->field, change->other };
  if (change->type == CHANGE_TILES)
    return entry;

  entry.member = change->member;
  if (change->type == CHANGE_ORDER)
    entry.type = CAVE_HISTORY_MOVE;
  else
    entry.type =
      (change->other.pointer != NULL) == is_done ? CAVE_HISTORY_REMOVE : CAVE_HISTORY_INSERT;

  return entry;
}

void
cave_history_read_step (const CaveHistory *self, gboolean is_done, CaveHistoryFunc func,
                        gpointer data)
{
  const GArray *step;

  g_return_if_fail (is_done ? cave_history_can_undo (self) : cave_history_can_redo (self));

  step = self->steps->pdata[is_done ? self->position - 1 : self->position];
  for (guint i = 0; i < step->len; i++)
    {
      CaveHistoryEntry entry = read_change (&g_array_index (step, Change, i), is_done);

      func (&entry, data);
    }
}

gsize
cave_history_measure (const CaveHistory *self)
{
  gsize changes = 0;

  for (guint i = 0; i < self->steps->len; i++)
    changes += ((const GArray *) self->steps->pdata[i])->len;

  return changes * sizeof (Change);
}

void
cave_history_mark_unsaved (CaveHistory *self)
{
  self->saved = NEVER;
}

void
cave_history_mark_saved (CaveHistory *self)
{
  /* Half a step is no position that undo could come back to. */
  self->saved = self->open != NULL && self->open->len > 0 ? NEVER : self->position;
}

gboolean
cave_history_is_modified (const CaveHistory *self)
{
  return self->position != self->saved || (self->open != NULL && self->open->len > 0);
}
