#include "edit/undo/tally.h"

#include "dungeon/parts/part.h"
#include "edit/objects/settings.h"

/* One edit may set many fields, and most of them only follow from another. */
typedef enum
{
  WEIGHT_NONE,
  WEIGHT_UNLABELLED,
  WEIGHT_LABELLED,
  WEIGHT_PLACE,
  WEIGHT_SIZE,
  WEIGHT_WIRE,
  WEIGHT_NAME,
  WEIGHT_TILES,
  WEIGHT_LAYOUT,
} Weight;

typedef struct
{
  CaveStepTally tally;
  const CaveDungeon *dungeon;
  gboolean is_done;
  GHashTable *arrivals; /* The records that the step adds. */
  GHashTable *counted;  /* Those in `fields`. */
  Weight weight;
  /* Sums over what is placed, less what is removed. */
  guint sorts, places;
} Count;

gboolean
cave_step_is_part (gconstpointer record)
{
  return cave_record_is (record, &cave_object_schema) || cave_record_is (record, &cave_room_schema);
}

static gboolean
is_definition (gconstpointer record)
{
  CAVE_FOREACH_SORT (sort)
    if (cave_record_is (record, sort->schema))
      return TRUE;

  return FALSE;
}

static void
mark (CaveStepTally *self, CaveArea area)
{
  self->bounds = self->marks->len > 0 ? cave_area_union (self->bounds, area) : area;
  if (self->marks->len <= CAVE_MOST_STEP_MARKS)
    g_array_append_val (self->marks, area);
}

static void
join (CaveStepGroup *group, const CaveHistoryEntry *entry)
{
  if (group->count++ == 0)
    group->first = *entry;
}

/* A run goes on from the end of one row to the start of the next. */
static void
count_tiles (CaveStepTally *self, const CaveHistoryEntry *entry)
{
  int width = ((const CaveGrid *) entry->target)->width;
  int end = (int) (entry->index + entry->length);

  self->tiles += entry->length;
  for (int at = (int) entry->index; at < end; at += width - at % width)
    mark (self, (CaveArea){ at % width, at / width, MIN (end - at, width - at % width), 1 });
}

static void
count_part (Count *self, const CaveHistoryEntry *entry)
{
  const CaveObject *object =
    cave_record_is (entry->member, &cave_object_schema) ? entry->member : NULL;
  gboolean is_placed = entry->type == CAVE_HISTORY_INSERT;
  CaveArea area = cave_part_area (entry->member);
  guint sort = object != NULL ? object->type + g_direct_hash (cave_object_get_name (object)) : 0;
  guint place = (guint) (area.y * CAVE_LONGEST_SIDE + area.x);

  join (is_placed ? &self->tally.placed : &self->tally.removed, entry);
  self->sorts += is_placed ? sort : -sort;
  self->places += is_placed ? place : -place;
  self->tally.doors += is_placed && object != NULL && object->type == CAVE_OBJECT_DOOR;
  if (is_placed && object == NULL)
    join (&self->tally.rooms, entry);

  /* Once undone, what was placed and dragged lies where the drag began. */
  if (self->is_done || !is_placed)
    mark (&self->tally, area);
}

static void
count_member (Count *self, const CaveHistoryEntry *entry)
{
  if (entry->type == CAVE_HISTORY_INSERT)
    g_hash_table_add (self->arrivals, (gpointer) entry->member);

  if (entry->target == self->dungeon->floors)
    join (&self->tally.floors, entry);
  else if (entry->target == self->dungeon->templates)
    join (&self->tally.templates, entry);
  else if (is_definition (entry->member))
    join (&self->tally.definitions, entry);
  else if (cave_step_is_part (entry->member) && entry->type != CAVE_HISTORY_MOVE)
    count_part (self, entry);
  else
    join (&self->tally.members, entry);

  /* A node's links go before it does. */
  if (cave_record_is (entry->member, &cave_flow_node_schema))
    self->tally.members.first = *entry;

  if (cave_record_is (entry->member, &cave_patch_schema))
    mark (&self->tally, cave_part_area (entry->member));
}

static Weight
weigh (const CaveHistoryEntry *entry)
{
  const CaveField *field = entry->field;

  if (field->schema == &cave_object_schema)
    return WEIGHT_LAYOUT;
  if (field->codec == &cave_grid_codec)
    return WEIGHT_TILES;
  /* An id that is given only so that a wire can have it is no new name. */
  if (field->flags & CAVE_FIELD_KEY || (field->type == CAVE_FIELD_ID && entry->other.text != NULL &&
                                        cave_field_get (field, entry->target).text != NULL))
    return WEIGHT_NAME;
  if (field->type == CAVE_FIELD_REFERENCE || field->type == CAVE_FIELD_REFERENCES)
    return WEIGHT_WIRE;
  if (g_str_equal (field->key, "width") || g_str_equal (field->key, "height"))
    return WEIGHT_SIZE;
  if (cave_field_is_place (field))
    return cave_step_is_part (entry->target) ? WEIGHT_PLACE : WEIGHT_UNLABELLED;

  return field->label != NULL ? WEIGHT_LABELLED : WEIGHT_UNLABELLED;
}

static void
count_field (Count *self, const CaveHistoryEntry *entry)
{
  Weight weight = weigh (entry);

  if (g_hash_table_contains (self->arrivals, entry->target))
    return;

  if (cave_step_is_part (entry->target))
    mark (&self->tally, cave_part_area (entry->target));

  if (weight > self->weight)
    {
      self->weight = weight;
      self->tally.fields.count = 0;
      g_hash_table_remove_all (self->counted);
    }

  if (weight == self->weight && g_hash_table_add (self->counted, (gpointer) entry->target))
    join (&self->tally.fields, entry);
}

static void
count_entry (const CaveHistoryEntry *entry, gpointer data)
{
  Count *self = data;

  if (entry->type == CAVE_HISTORY_PAINT)
    count_tiles (&self->tally, entry);
  else if (entry->type == CAVE_HISTORY_SET)
    count_field (self, entry);
  else
    count_member (self, entry);
}

CaveStepTally
cave_step_tally (CaveDocument *document, gboolean is_done)
{
  g_autoptr (GHashTable) arrivals = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) counted = g_hash_table_new (NULL, NULL);
  Count count = { { .marks = g_array_new (FALSE, FALSE, sizeof (CaveArea)) },
                  cave_document_get_dungeon (document),
                  is_done,
                  arrivals,
                  counted };
  CaveStepTally *tally = &count.tally;

  cave_document_read_step (document, is_done, count_entry, &count);
  tally->is_carried =
    tally->placed.count == tally->removed.count && count.sorts == 0 && count.places != 0;

  /* With another grid, all has changed, and no part of it more than the rest. */
  if (count.weight >= WEIGHT_TILES)
    g_array_set_size (tally->marks, 0);
  else if (tally->marks->len > CAVE_MOST_STEP_MARKS)
    g_array_append_val (g_array_set_size (tally->marks, 0), tally->bounds);

  return *tally;
}

void
cave_step_tally_clear (CaveStepTally *self)
{
  g_clear_pointer (&self->marks, g_array_unref);
}

static gboolean search (const CaveRecord *record, gconstpointer target, CaveStepOwner *owner);

static gboolean
search_field (const CaveRecord *record, const CaveField *field, gconstpointer target,
              CaveStepOwner *owner)
{
  CaveValue value = cave_field_get (field, record);

  if (field->type == CAVE_FIELD_RECORD)
    return value.pointer != NULL && search (value.pointer, target, owner);
  if ((field->type != CAVE_FIELD_LIST && field->type != CAVE_FIELD_MAP) || value.list == NULL)
    return FALSE;

  for (guint i = 0; i < value.list->len; i++)
    if (search (value.list->pdata[i], target, owner))
      return TRUE;

  return value.list == target;
}

static gboolean
search (const CaveRecord *record, gconstpointer target, CaveStepOwner *owner)
{
  const CaveSchema *schema = record->schema;
  gboolean is_found = record == target;

  for (guint i = 0; i < schema->n_fields && !is_found; i++)
    {
      is_found = search_field (record, &schema->fields[i], target, owner);
      if (is_found && owner->field == NULL)
        owner->field = &schema->fields[i];
    }

  if (!is_found)
    return FALSE;

  if (schema == &cave_floor_schema || schema == &cave_template_schema)
    owner->floor = (const CaveFloor *) record;
  else if (cave_step_is_part (record))
    owner->part = record;
  else if (is_definition (record))
    owner->definition = record;

  return TRUE;
}

CaveStepOwner
cave_step_find_owner (CaveDocument *document, gconstpointer target)
{
  CaveStepOwner owner = { NULL };

  search (&cave_document_get_dungeon (document)->record, target, &owner);
  return owner;
}
