#include "run/save.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "base/file.h"
#include "run/run-private.h"
#include "sim/world-state.h"

#define FORMAT "cave-aged/save"
#define VERSION 1

#define FIELD(member, kind) CAVE_FIELD (CaveRun, member, #member, kind)

static const CaveField fields[] = {
  { FIELD (seed, BITS), .flags = CAVE_FIELD_REQUIRED },
  { FIELD (floor, INTEGER), CAVE_RANGE (1, CAVE_MOST_OF_ANYTHING), .flags = CAVE_FIELD_REQUIRED },
  { FIELD (tick, INTEGER), .max = CAVE_MOST_OF_ANYTHING, .flags = CAVE_FIELD_REQUIRED },
  { FIELD (aged, FLAG) },
  { FIELD (character, NAME), .fallback_name = "caver" },
  { FIELD (weapon, NAME), .fallback_name = "launcher" },
  { FIELD (rerolls, INTEGER), .max = CAVE_MOST_OF_ANYTHING },
  CAVE_ASSIST_FIELDS (CaveRun),
};

static const CaveSchema schema = { CAVE_SCHEMA (CaveRun, fields) };

guint64
cave_run_hash (const CaveRun *self)
{
  return cave_world_hash (cave_fields_hash (0, &schema, self), self->world);
}

static gboolean
can_read (GBytes *contents, gconstpointer data)
{
  g_autoptr (CaveRun) run = cave_run_parse (contents, NULL);

  return run != NULL;
}

gboolean
cave_run_save (const CaveRun *self, const char *path, GError **error)
{
  CaveWriter writer = cave_writer_new ();

  cave_writer_begin_object (&writer, NULL, CAVE_LAYOUT_BLOCK);
  cave_writer_text (&writer, "format", FORMAT);
  cave_writer_number (&writer, "version", VERSION);
  cave_writer_number (&writer, "rules_revision", self->catalogue->rules->revision);
  cave_fields_write (&writer, &schema, self);
  cave_world_write (&writer, "world", self->world);
  cave_record_write (&writer, "dungeon", self->dungeon);
  cave_writer_end_object (&writer);

  return cave_writer_save (&writer, path, CAVE_SAVE_LIMITS,
                           &(CaveFileKind){ CAVE_SAVE_LIMITS.bytes, can_read }, error);
}

/* The state is whole, so a save from older rules simply plays on under today's. */
static gboolean
check_revision (CaveReader *reader, JsonObject *object)
{
  gsize mark = cave_reader_enter_key (reader, "rules_revision");
  int revision;

  if (!cave_reader_integer (reader, cave_json_member (object, "rules_revision"), 1, G_MAXINT,
                            &revision))
    return FALSE;

  if (revision > cave_rules_get ()->revision)
    {
      g_set_error (reader->error, CAVE_ERROR, CAVE_ERROR_NEWER,
                   _ ("%s: revision %d of the rules is from a newer Cave Aged"), reader->path->str,
                   revision);
      return FALSE;
    }

  cave_reader_leave (reader, mark);
  return TRUE;
}

static CaveRun *
read_run (CaveReader *reader, JsonNode *root)
{
  JsonObject *object = cave_reader_header (reader, root, FORMAT, VERSION);
  g_autoptr (CaveRun) self = NULL;
  CaveDungeon *dungeon;
  gsize mark;

  if (object == NULL || !check_revision (reader, object))
    return NULL;

  mark = cave_reader_enter_key (reader, "dungeon");
  dungeon = cave_record_read (reader, &cave_dungeon_schema, cave_json_member (object, "dungeon"));
  if (dungeon == NULL)
    return NULL;
  cave_reader_leave (reader, mark);

  self = cave_run_new_empty (dungeon);
  if (!cave_fields_read (reader, &schema, object, self) || !cave_run_check (self, reader->error))
    return NULL;

  cave_reader_enter_key (reader, "world");
  self->world = cave_world_read (reader, cave_json_member (object, "world"), self->catalogue);
  return self->world != NULL ? g_steal_pointer (&self) : NULL;
}

CaveRun *
cave_run_parse (GBytes *bytes, GError **error)
{
  static const CaveField dungeon = { CAVE_FIELD (CaveRun, dungeon, "dungeon", RECORD),
                                     .schema = &cave_dungeon_schema };
  static const CaveSchema outline = { .fields = &dungeon, .n_fields = 1 };
  g_autoptr (JsonNode) root =
    cave_json_parse (bytes, cave_limits_for (CAVE_SAVE_LIMITS, &outline), error);
  g_auto (CaveReader) reader = cave_reader_new (NULL, error);
  CaveRun *self = root != NULL ? read_run (&reader, root) : NULL;

  if (self != NULL)
    cave_run_reroll (self);

  return self;
}

CaveRun *
cave_run_load (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = cave_file_read (path, CAVE_SAVE_LIMITS.bytes, error);
  CaveRun *self = bytes != NULL ? cave_run_parse (bytes, error) : NULL;

  if (bytes != NULL && self == NULL)
    cave_file_name_error (error, path);

  return self;
}
