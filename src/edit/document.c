#include "edit/document.h"

#include "base/files/file.h"
#include "base/hash.h"
#include "dungeon/parts/ids.h"
#include "dungeon/twist.h"

struct _CaveDocument
{
  GObject parent_instance;

  CaveDungeon *dungeon;
  CaveCatalogue *catalogue; /* Made when it is asked for. */
  CaveHistory *history;
  /* For each floor, the ids that have left it in the open step, as cave_floor_redirect () takes
   * them. */
  GHashTable *departed;
  char *path;
  guint64 file_hash;
  guint gestures, edition, catalogue_edition;
  int place;
};

G_DEFINE_FINAL_TYPE (CaveDocument, cave_document, G_TYPE_OBJECT)

static guint changed_signal;

static void
cave_document_finalize (GObject *object)
{
  CaveDocument *self = CAVE_DOCUMENT (object);

  g_clear_pointer (&self->catalogue, cave_catalogue_free);
  cave_history_free (self->history);
  g_hash_table_unref (self->departed);
  cave_record_free (self->dungeon);
  g_free (self->path);

  G_OBJECT_CLASS (cave_document_parent_class)->finalize (object);
}

static void
cave_document_class_init (CaveDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_document_finalize;

  changed_signal = g_signal_new ("changed", CAVE_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
cave_document_init (CaveDocument *self)
{
  self->history = cave_history_new ();
  self->place = 1;
  self->departed = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
}

/* 0 if there is nothing to read. */
static guint64
hash_file (const char *path)
{
  g_autoptr (GBytes) bytes =
    path != NULL ? cave_file_read (path, CAVE_DOCUMENT_LIMITS.bytes, NULL) : NULL;

  return bytes != NULL
           ? cave_hash_add_bytes (0, g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
           : 0;
}

CaveDocument *
cave_document_new (CaveDungeon *dungeon, const char *path)
{
  CaveDocument *self = g_object_new (CAVE_TYPE_DOCUMENT, NULL);

  self->dungeon = dungeon;
  self->path = g_strdup (path);
  self->file_hash = hash_file (path);
  return self;
}

CaveDocument *
cave_document_new_recovered (CaveDungeon *dungeon, const char *path, guint64 file_hash)
{
  CaveDocument *self = cave_document_new (dungeon, path);

  self->file_hash = file_hash;
  cave_history_mark_unsaved (self->history);
  return self;
}

guint64
cave_document_get_file_hash (CaveDocument *self)
{
  return self->file_hash;
}

CaveDungeon *
cave_document_get_dungeon (CaveDocument *self)
{
  return self->dungeon;
}

const CaveCatalogue *
cave_document_get_catalogue (CaveDocument *self)
{
  if (self->catalogue == NULL)
    self->catalogue = cave_catalogue_new (self->dungeon);

  return self->catalogue;
}

const char *
cave_document_get_path (CaveDocument *self)
{
  return self->path;
}

guint
cave_document_get_catalogue_edition (CaveDocument *self)
{
  return self->catalogue_edition;
}

guint
cave_document_get_edition (CaveDocument *self)
{
  return self->edition;
}

gboolean
cave_document_is_modified (CaveDocument *self)
{
  return cave_history_is_modified (self->history);
}

gboolean
cave_document_has_changed_on_disk (CaveDocument *self)
{
  guint64 hash = hash_file (self->path);

  return hash != 0 && hash != self->file_hash;
}

void
cave_document_mark_saved (CaveDocument *self, const char *path)
{
  char *own_path = g_strdup (path);

  g_free (self->path);
  self->path = own_path;
  self->file_hash = hash_file (own_path);
  cave_history_mark_saved (self->history);
  cave_document_announce (self);
}

void
cave_document_announce (CaveDocument *self)
{
  CaveChanges touched = cave_history_take_touched (self->history);

  self->edition++;
  /* A stroke announces each tile, and the catalogue has nothing of a floor's contents. */
  if (!cave_history_is_open (self->history) || (touched & ~CAVE_CHANGE_CONTENTS) != 0)
    {
      g_clear_pointer (&self->catalogue, cave_catalogue_free);
      self->catalogue_edition++;
    }

  g_signal_emit (self, changed_signal, 0, touched);
}

void
cave_document_begin (CaveDocument *self)
{
  cave_history_begin (self->history);
}

void
cave_document_redirect (CaveDocument *self, CaveFloor *floor, const char *from, const char *to)
{
  GHashTable *changes = g_hash_table_lookup (self->departed, floor);

  g_return_if_fail (cave_history_is_open (self->history));

  if (from == NULL)
    return;

  if (changes == NULL)
    {
      changes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
      g_hash_table_insert (self->departed, floor, changes);
    }

  g_hash_table_insert (changes, g_strdup (from), g_strdup (to));
}

void
cave_document_set_field (gpointer record, const CaveField *field, CaveValue value,
                         gpointer document)
{
  cave_document_set (document, record, field->key, value);
}

/* This waits for the end of a step, since a part that is being moved leaves and comes back. */
static gboolean
mend_references (gpointer floor, gpointer changes, gpointer document)
{
  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    {
      const char *id = cave_part_id (cave_floor_part (floor, i));

      if (id != NULL)
        g_hash_table_remove (changes, id);
    }

  cave_floor_redirect (floor, changes, cave_document_set_field, document);
  return TRUE;
}

void
cave_document_end (CaveDocument *self)
{
  if (cave_history_get_nesting (self->history) == 1)
    g_hash_table_foreach_remove (self->departed, mend_references, self);

  cave_history_end (self->history);
  if (!cave_history_is_open (self->history))
    cave_document_announce (self);
}

gboolean
cave_document_prolong (CaveDocument *self, guint *gesture)
{
  if (*gesture == 0)
    *gesture = ++self->gestures;

  return cave_history_prolong (self->history, *gesture);
}

void
cave_document_revert (CaveDocument *self)
{
  g_hash_table_remove_all (self->departed);
  cave_history_revert (self->history);
}

static CaveChanges
parts_of_floor_field (const CaveField *field)
{
  if (field->type == CAVE_FIELD_LIST)
    return CAVE_CHANGE_CONTENTS;

  /* Another grid may have another size. */
  return g_str_equal (field->key, "tiles") ? CAVE_CHANGE_SETTINGS | CAVE_CHANGE_CONTENTS
                                           : CAVE_CHANGE_SETTINGS;
}

static CaveChanges
parts_of (const CaveRecord *record, const CaveField *field)
{
  const CaveSchema *schema = record->schema;

  if (schema == &cave_dungeon_schema && field->schema == &cave_floor_schema)
    return CAVE_CHANGE_FLOORS;
  if (schema == &cave_dungeon_schema)
    return field->type == CAVE_FIELD_MAP ? CAVE_CHANGE_DEFINITIONS : CAVE_CHANGE_DETAILS;
  if (schema == &cave_template_schema && field->flags & CAVE_FIELD_KEY)
    return CAVE_CHANGE_DEFINITIONS;
  if (schema == &cave_floor_schema || schema == &cave_template_schema)
    return parts_of_floor_field (field);
  if (cave_record_is (record, &cave_object_schema) || schema == &cave_room_schema ||
      schema == &cave_patch_schema || schema == &cave_page_schema)
    return CAVE_CHANGE_CONTENTS;
  if (schema == &cave_generator_schema || schema == &cave_share_schema ||
      schema == &cave_spawning_schema || schema == &cave_flow_schema ||
      schema == &cave_flow_node_schema || schema == &cave_flow_link_schema ||
      schema == &cave_prize_schema || schema == &cave_set_piece_schema ||
      schema == &cave_twist_schema)
    return CAVE_CHANGE_SETTINGS;

  return CAVE_CHANGE_DEFINITIONS;
}

/* Even an edit that changes nothing is announced, so that a form shows the true value again. */
static void
end_edit (CaveDocument *self, CaveChanges parts)
{
  cave_history_touch (self->history, parts);
  cave_document_end (self);
}

void
cave_document_set (CaveDocument *self, gpointer record, const char *key, CaveValue value)
{
  const CaveField *field = cave_record_field (record, key);

  cave_document_begin (self);
  cave_history_set (self->history, record, field, value);
  end_edit (self, parts_of (record, field));
}

void
cave_document_amend (CaveDocument *self, gpointer record, const char *key, CaveValue value)
{
  const CaveField *field = cave_record_field (record, key);

  cave_history_resume (self->history, record, field);
  cave_history_set (self->history, record, field, value);
  end_edit (self, parts_of (record, field));
}

/* Before a change to a list: its members if it is the dungeon's floors, and otherwise NULL. */
static GPtrArray *
note_floors (CaveDocument *self, const GPtrArray *list)
{
  GPtrArray *before = list == self->dungeon->floors ? g_ptr_array_new () : NULL;

  if (before != NULL)
    g_ptr_array_extend (before, self->dungeon->floors, NULL, NULL);

  return before;
}

/* After it: exits follow their floors, and one whose floor has gone leads to the next. */
static void
redirect_exits (CaveDocument *self, const GPtrArray *before)
{
  GPtrArray *floors = self->dungeon->floors;

  for (guint i = 0; before != NULL && i < floors->len; i++)
    {
      const GPtrArray *objects = ((const CaveFloor *) floors->pdata[i])->objects;

      for (guint j = 0; j < objects->len; j++)
        {
          CaveObject *exit = objects->pdata[j];
          guint index;
          int number;

          if (exit->type != CAVE_OBJECT_EXIT || exit->to_floor == 0 ||
              exit->to_floor > (int) before->len)
            continue;

          number = g_ptr_array_find (floors, before->pdata[exit->to_floor - 1], &index)
                     ? (int) index + 1
                     : 0;
          if (number != exit->to_floor)
            cave_document_set (self, exit, "to_floor", (CaveValue){ .integer = number });
        }
    }
}

gboolean
cave_document_insert (CaveDocument *self, gpointer owner, const char *key, guint index,
                      gpointer member)
{
  const CaveField *field = cave_record_field (owner, key);
  GPtrArray *list = cave_field_get (field, owner).list;
  g_autoptr (GPtrArray) floors = note_floors (self, list);

  if (list->len >= field->max)
    {
      cave_record_free (member);
      return FALSE;
    }

  cave_document_begin (self);
  cave_history_insert (self->history, list, MIN (index, list->len), member);
  redirect_exits (self, floors);
  end_edit (self, parts_of (owner, field));
  return TRUE;
}

gboolean
cave_document_remove (CaveDocument *self, gpointer owner, const char *key, gconstpointer member)
{
  const CaveField *field = cave_record_field (owner, key);
  GPtrArray *list = cave_field_get (field, owner).list;
  g_autoptr (GPtrArray) floors = note_floors (self, list);
  guint after = list->len;

  /* From the end, as those who remove many go that way. */
  while (after > 0 && list->pdata[after - 1] != member)
    after--;

  if (list->len <= field->min || after == 0)
    return FALSE;

  cave_document_begin (self);
  cave_document_redirect (self, owner, cave_part_id (member), NULL);
  cave_history_remove (self->history, list, after - 1);
  redirect_exits (self, floors);
  end_edit (self, parts_of (owner, field));
  return TRUE;
}

void
cave_document_move (CaveDocument *self, gpointer owner, const char *key, guint from, guint to)
{
  const CaveField *field = cave_record_field (owner, key);
  GPtrArray *list = cave_field_get (field, owner).list;
  g_autoptr (GPtrArray) floors = note_floors (self, list);

  g_return_if_fail (from < list->len);

  cave_document_begin (self);
  cave_history_move (self->history, list, from, MIN (to, list->len - 1));
  redirect_exits (self, floors);
  end_edit (self, parts_of (owner, field));
}

void
cave_document_paint (CaveDocument *self, CaveFloor *floor, CaveArea area, CaveTile tile)
{
  area = cave_area_overlap (area, cave_grid_area (floor->tiles));

  cave_document_begin (self);
  CAVE_FOREACH_CELL (cell, area)
    cave_history_paint (self->history, floor->tiles, cell, tile);
  end_edit (self, CAVE_CHANGE_CONTENTS);
}

void
cave_document_paint_grid (CaveDocument *self, CaveFloor *floor, const CaveGrid *grid,
                          CaveCell corner)
{
  CaveArea area = cave_area_overlap (cave_area_moved (cave_grid_area (grid), corner),
                                     cave_grid_area (floor->tiles));

  cave_document_begin (self);
  CAVE_FOREACH_CELL (cell, area)
    cave_history_paint (self->history, floor->tiles, cell,
                        cave_grid_get (grid, cave_cell_sub (cell, corner)));
  end_edit (self, CAVE_CHANGE_CONTENTS);
}

void
cave_document_set_place (CaveDocument *self, int place)
{
  self->place = place;
  cave_history_set_place (self->history, place);
}

int
cave_document_get_place (CaveDocument *self)
{
  return self->place;
}

CaveFloor *
cave_document_get_floor (CaveDocument *self)
{
  return self->place < 0 ? self->dungeon->templates->pdata[-self->place - 1]
                         : cave_dungeon_floor (self->dungeon, self->place);
}

gboolean
cave_document_can_undo (CaveDocument *self)
{
  return cave_history_can_undo (self->history);
}

gboolean
cave_document_can_redo (CaveDocument *self)
{
  return cave_history_can_redo (self->history);
}

int
cave_document_undo (CaveDocument *self)
{
  int place = cave_history_undo (self->history);

  cave_document_announce (self);
  return place;
}

int
cave_document_redo (CaveDocument *self)
{
  int place = cave_history_redo (self->history);

  cave_document_announce (self);
  return place;
}

void
cave_document_read_step (CaveDocument *self, gboolean is_done, CaveHistoryFunc func, gpointer data)
{
  cave_history_read_step (self->history, is_done, func, data);
}

gsize
cave_document_measure_history (CaveDocument *self)
{
  return cave_history_measure (self->history);
}
