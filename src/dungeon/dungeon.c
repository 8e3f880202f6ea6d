#include "dungeon/dungeon.h"

#include <glib/gi18n.h>

#include "base/files/card-file.h"
#include "base/files/file.h"
#include "base/schema/migration.h"
#include "base/text.h"
#include "dungeon/definitions/shipped.h"

#define LONGEST_BLURB 600

static const char *const formats[] = { "cave-aged/dungeon", NULL };

#define FIELD(member, kind) CAVE_FIELD (CaveDungeon, member, #member, kind)
#define DEFINITIONS(member, of)                                                                    \
  FIELD (member, MAP), .max = CAVE_MOST_KEYS, .schema = &(of),                                     \
                       .about = "By name; they shadow the built-in ones"
#define MEDIA(member, of, most)                                                                    \
  FIELD (member, MAP), .max = (most), .schema = &(of), .since = 2, .about = "Its own, by name"

static const CaveField fields[] = {
  { CAVE_FORMAT_FIELD (CaveDungeon, formats) },
  { CAVE_VERSION_FIELD (CaveDungeon, CAVE_DUNGEON_VERSION) },
  { FIELD (name, TEXT), .max = CAVE_LONGEST_TITLE, .label = N_ ("Name") },
  { FIELD (author, TEXT), .max = CAVE_LONGEST_TITLE, .label = N_ ("Author") },
  { FIELD (description, TEXT), .max = 10000, .flags = CAVE_FIELD_PROSE,
    .label = N_ ("Description") },
  { FIELD (intro, TEXT), .max = 400, .flags = CAVE_FIELD_PROSE, .label = N_ ("Opening words") },
  { FIELD (ending, TEXT), .max = 400, .flags = CAVE_FIELD_PROSE, .label = N_ ("Closing words") },
  { FIELD (endless, FLAG), .label = N_ ("Repeat the last floor for ever") },
  { FIELD (needs_two, FLAG), .label = N_ ("Needs two players"), .since = 2 },
  { CAVE_DIFFICULTY_FIELD (CaveDungeon) },
  { FIELD (floors, LIST), CAVE_RANGE (1, CAVE_MOST_FLOORS), .schema = &cave_floor_schema,
    .flags = CAVE_FIELD_REQUIRED, .about = "In order of play" },
  { DEFINITIONS (loot_tables, cave_loot_table_schema) },
  { DEFINITIONS (enemy_kinds, cave_enemy_kind_schema) },
  { DEFINITIONS (weapons, cave_weapon_schema), .since = 2 },
  { DEFINITIONS (items, cave_item_schema), .since = 2 },
  { DEFINITIONS (characters, cave_character_schema), .since = 2 },
  { FIELD (templates, MAP), .max = CAVE_MOST_KEYS, .schema = &cave_template_schema, .since = 2,
    .about = "Painted rooms for generators to lay, by name" },
  { FIELD (start, RECORD), .schema = &cave_start_schema, .since = 2, .label = N_ ("Starting gear"),
    .unset_label = N_ ("The player’s choice"),
    .about = "What players begin with, whatever they chose" },
  { MEDIA (themes, cave_own_theme_schema, CAVE_MOST_THEMES) },
  { MEDIA (scores, cave_own_score_schema, CAVE_MOST_SCORES) },
  { MEDIA (pictures, cave_picture_schema, CAVE_MOST_PICTURES) },
  /* Unhashed, so that records know a dungeon again after the library has been tuned. */
  { FIELD (carried, RECORD), .schema = &cave_library_schema, .flags = CAVE_FIELD_UNHASHED,
    .since = 2, .about = "In a save or a replay: its copies of the library's definitions" },
};

const CaveSchema cave_dungeon_schema = { CAVE_SCHEMA (CaveDungeon, fields),
                                         .migration = &cave_dungeon_migration };

static gboolean
is_cave (gconstpointer generator)
{
  return ((const CaveGenerator *) generator)->type == CAVE_GENERATOR_CAVE;
}

static gboolean
is_seen_from_above (gconstpointer record)
{
  const CaveFloor *floor = record;

  return !cave_floor_is_side_on (floor) &&
         (floor->generator == NULL || floor->generator->type != CAVE_GENERATOR_LEDGES);
}

/* This describes release 0.1, so it never changes. A new key needs only a `since`. */
static const CaveLooseKey loose_keys[] = {
  { &cave_dungeon_schema, "intro" },
  { &cave_dungeon_schema, "ending" },
  { &cave_floor_schema, "gravity", is_seen_from_above },
  { &cave_floor_schema, "title" },
  { &cave_floor_schema, "theme", .n_choices = CAVE_THEME_ABYSS + 1 },
  { &cave_floor_schema, "painted_from" },
  { &cave_floor_schema, "locked_areas" },
  { &cave_generator_schema, "mix", is_cave },
  { &cave_object_schema, "wave" },
  { &cave_object_schema, "names_keys" },
  { &cave_enemy_kind_schema, "chase_haste" },
  { &cave_enemy_kind_schema, "sight_range" },
  { &cave_enemy_kind_schema, "jump_height" },
};

const CaveMigration cave_dungeon_migration = { loose_keys, G_N_ELEMENTS (loose_keys) };

CaveDungeon *
cave_dungeon_new (const char *name)
{
  CaveDungeon *self = cave_record_new (&cave_dungeon_schema, 0);

  self->name = g_strdup (name);
  return self;
}

CaveDungeon *
cave_dungeon_new_with (CaveFloor *floor)
{
  CaveDungeon *self = cave_dungeon_new (_ ("New Dungeon"));

  g_ptr_array_add (self->floors, floor);
  return self;
}

gboolean
cave_dungeon_is_shipped (const char *source)
{
  return g_strv_contains (cave_shipped_dungeons, source);
}

/* It may be a card, which is known by its content. */
static CaveDungeon *
load_file (const char *path, GPtrArray *warnings, GError **error)
{
  g_autoptr (GBytes) file = cave_file_read (path, CAVE_DOCUMENT_LIMITS.bytes, error);
  g_autoptr (GBytes) text = file != NULL ? cave_card_file_unpack (file, NULL, error) : NULL;
  CaveDungeon *self =
    text != NULL ? cave_record_parse (&cave_dungeon_schema, text, warnings, error) : NULL;

  if (file != NULL && self == NULL)
    cave_file_name_error (error, path);

  return self;
}

CaveDungeon *
cave_dungeon_load (const char *source, GPtrArray *warnings, GError **error)
{
  g_autofree char *name = NULL;
  g_autoptr (GBytes) bytes = NULL;

  if (!cave_dungeon_is_shipped (source))
    return load_file (source, warnings, error);

  name = g_strdup_printf ("dungeons/%s.json", source);
  bytes = cave_shipped_file (name);
  return cave_record_parse (&cave_dungeon_schema, bytes, warnings, error);
}

const char *
cave_dungeon_title (const char *name)
{
  if (cave_is_blank (name))
    return _ ("Untitled Dungeon");

  return cave_one_line (cave_shipped_translate (name));
}

char *
cave_dungeon_describe_length (const CaveDungeon *self)
{
  guint floors = self->floors->len;

  return self->endless ? g_strdup (_ ("Endless"))
                       : g_strdup_printf (ngettext ("%u floor", "%u floors", floors), floors);
}

char *
cave_dungeon_blurb (const CaveDungeon *self)
{
  const char *whole = cave_shipped_translate (self->description != NULL ? self->description : "");
  g_autofree char *start = cave_truncate (whole, LONGEST_BLURB);

  return cave_flatten (start);
}

void
cave_dungeon_set_name (CaveDungeon *self, const char *name)
{
  char *kept = cave_truncate (name, CAVE_LONGEST_TITLE);

  g_free (self->name);
  self->name = kept;
}

void
cave_dungeon_name_as_copy (CaveDungeon *self)
{
  g_autofree char *name = g_strdup_printf (_ ("%s (Copy)"), cave_dungeon_title (self->name));

  cave_dungeon_set_name (self, name);
}

CaveFloor *
cave_dungeon_floor (const CaveDungeon *self, int number)
{
  int last = (int) self->floors->len;

  if (number < 1 || (number > last && !self->endless))
    return NULL;

  return self->floors->pdata[MIN (number, last) - 1];
}

int
cave_dungeon_depth (const CaveDungeon *self, int number)
{
  int own = cave_dungeon_floor (self, number)->depth;
  int repeats = CLAMP (number - (int) self->floors->len, 0, CAVE_DEEPEST);

  return MIN (own > 0 ? own + repeats : number, CAVE_DEEPEST);
}
