#include "run/script.h"

#include <json-glib/json-glib.h>

#include "base/files/file.h"
#include "base/schema/migration.h"

#define LONGEST_STEP 100000000
#define LONGEST_DIRECTION 1000000

typedef struct _WrittenStep
{
  CaveRecord record;
  int ticks;
  CaveVec *move, *aim;
  gboolean fire, jump, dash, use, go_on, retry, ability, swap;
  struct _WrittenStep *second; /* May be NULL. It has no ticks, and no second. */
} WrittenStep;

static gpointer
read_direction (CaveReader *reader, JsonNode *node)
{
  JsonArray *pair = cave_reader_array (reader, node, 2, 2);
  CaveVec direction;

  if (pair == NULL ||
      !cave_reader_number (reader, json_array_get_element (pair, 0), -LONGEST_DIRECTION,
                           LONGEST_DIRECTION, &direction.x) ||
      !cave_reader_number (reader, json_array_get_element (pair, 1), -LONGEST_DIRECTION,
                           LONGEST_DIRECTION, &direction.y))
    return NULL;

  return g_memdup2 (&direction, sizeof direction);
}

/* Scripts are only ever read. */
static const CaveCodec direction_codec = { .read = read_direction, .free = g_free };

#define FIELD(member, kind) CAVE_FIELD (WrittenStep, member, #member, kind)

#define COMMAND_FIELDS                                                                             \
  { FIELD (move, CUSTOM), .codec = &direction_codec },                                             \
    { FIELD (aim, CUSTOM), .codec = &direction_codec }, { FIELD (fire, FLAG) },                    \
    { FIELD (jump, FLAG) }, { FIELD (dash, FLAG) }, { FIELD (use, FLAG) },                         \
    { FIELD (go_on, FLAG) }, { FIELD (retry, FLAG) }, { FIELD (ability, FLAG) },                   \
  {                                                                                                \
    FIELD (swap, FLAG)                                                                             \
  }

static const CaveField second_fields[] = { COMMAND_FIELDS };
static const CaveSchema second_schema = { CAVE_SCHEMA (WrittenStep, second_fields) };

static const CaveField fields[] = {
  { FIELD (ticks, INTEGER), .max = LONGEST_STEP, .fallback = 1 },
  COMMAND_FIELDS,
  { FIELD (second, RECORD), .schema = &second_schema },
};

static const CaveSchema schema = { CAVE_SCHEMA (WrittenStep, fields) };

/* A script has no header, so it is of version 1 for good. */
static const CaveLooseKey later_keys[] = {
  { &schema, "retry" }, { &schema, "ability" }, { &schema, "swap" }, { &schema, "second" }
};
static const CaveMigration migration = { later_keys, G_N_ELEMENTS (later_keys) };

static CaveCommand
compile_command (const WrittenStep *written)
{
  CaveCommand command = { 0 };

  if (written->move != NULL)
    command.move = cave_stick (*written->move);
  if (written->aim != NULL)
    command.aim = cave_stick (cave_vec_unit (*written->aim));

  command.buttons =
    (guint8) ((written->fire ? CAVE_BUTTON_FIRE : 0) | (written->jump ? CAVE_BUTTON_JUMP : 0) |
              (written->dash ? CAVE_BUTTON_DASH : 0) | (written->use ? CAVE_BUTTON_USE : 0) |
              (written->go_on ? CAVE_BUTTON_GO_ON : 0) | (written->retry ? CAVE_BUTTON_RETRY : 0) |
              (written->ability ? CAVE_BUTTON_ABILITY : 0) |
              (written->swap ? CAVE_BUTTON_SWAP : 0));
  return command;
}

GArray *
cave_script_load (const char *path, GPtrArray *warnings, GError **error)
{
  static const CaveField list = { .type = CAVE_FIELD_LIST, .max = G_MAXINT, .schema = &schema };
  g_auto (CaveReader) reader = cave_reader_new (warnings, error);
  JsonNode *root = cave_reader_load (&reader, path, CAVE_DOCUMENT_LIMITS);
  CaveValue written;
  GArray *script;

  if (root == NULL)
    return NULL;

  reader.version = 1;
  reader.migration = &migration;
  if (!cave_value_read (&reader, &list, root, &written))
    {
      cave_file_name_error (error, path);
      return NULL;
    }

  script = g_array_new (FALSE, FALSE, sizeof (CaveScriptStep));
  for (guint i = 0; i < written.list->len; i++)
    {
      const WrittenStep *source = written.list->pdata[i];
      CaveScriptStep step = { source->ticks, { compile_command (source) }, source->second != NULL };

      if (step.has_second)
        step.commands[1] = compile_command (source->second);

      g_array_append_val (script, step);
    }

  cave_value_free (&list, written);
  return script;
}

void
cave_script_play (const GArray *script, CaveRun *run)
{
  for (guint i = 0; i < script->len; i++)
    {
      const CaveScriptStep *step = &g_array_index (script, CaveScriptStep, i);

      if (!cave_run_would_step (run, step->commands))
        return;

      for (int tick = 0; tick < step->ticks; tick++)
        {
          int before = run->tick;

          cave_run_step (run, step->commands);
          if (run->tick == before)
            break;
        }
    }
}
