#include "edit/versions/kinship.h"

#include <glib/gi18n.h>

#include "base/abandon.h"
#include "base/hash.h"
#include "base/text.h"
#include "dungeon/parts/part.h"
#include "edit/versions/digest.h"

/* The likeness from which two are versions, under different names and under one that proves
 * nothing: the editor's first, or one that two authors have used. */
#define LIKE_STRANGERS 0.5
#define LIKE_NAMESAKES 0.25

static void
add_mark (GArray *marks, guint64 mark)
{
  g_array_append_val (marks, mark);
}

static void
add_floor_marks (GArray *marks, const CaveFloor *floor)
{
  const CaveGrid *grid = floor->tiles;

  if (floor->generator != NULL)
    add_mark (marks, cave_digest_record (floor->generator, NULL));
  for (int y = 0; grid != NULL && y < grid->height; y++)
    add_mark (marks, cave_hash_add_bytes (0, &grid->tiles[(gsize) y * (gsize) grid->width],
                                          (gsize) grid->width));
  for (guint i = 0; i < cave_floor_count_parts (floor); i++)
    add_mark (marks, cave_digest_record (cave_floor_part (floor, i), NULL));
}

static int
compare_marks (gconstpointer first, gconstpointer second)
{
  guint64 a = *(const guint64 *) first, b = *(const guint64 *) second;

  return (a > b) - (a < b);
}

/* Sorts them, and leaves one of each that is not in `common`, which may be NULL. */
static GArray *
make_set (GArray *marks, GArray *common)
{
  guint kept = 0;

  g_array_sort (marks, compare_marks);
  for (guint i = 0; i < marks->len; i++)
    {
      guint64 mark = g_array_index (marks, guint64, i);

      if ((kept == 0 || mark != g_array_index (marks, guint64, kept - 1)) &&
          (common == NULL || !g_array_binary_search (common, &mark, compare_marks, NULL)))
        g_array_index (marks, guint64, kept++) = mark;
    }

  return g_array_set_size (marks, kept);
}

GArray *
cave_floor_marks_new (const CaveFloor *floor)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (guint64));

  add_floor_marks (marks, floor);
  return make_set (marks, NULL);
}

double
cave_marks_likeness (const GArray *a, const GArray *b)
{
  guint shared = 0;

  for (guint i = 0, j = 0; i < a->len && j < b->len;)
    {
      int order = compare_marks (&g_array_index (a, guint64, i), &g_array_index (b, guint64, j));

      shared += order == 0;
      i += order <= 0;
      j += order >= 0;
    }

  return shared > 0 ? 2.0 * shared / (a->len + b->len) : 0;
}

static void
add_blueprint_marks (GArray *marks, const char *const *blueprints)
{
  for (; *blueprints != NULL; blueprints++)
    {
      g_autoptr (CaveFloor) floor = cave_floor_new_from (*blueprints);

      add_floor_marks (marks, floor);
    }
}

/* What the editor starts everyone with makes no two dungeons kin. */
static GArray *
new_common_marks (void)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (guint64));

  add_blueprint_marks (marks, cave_view_names);
  add_blueprint_marks (marks, cave_generator_schema.fields[0].choices);
  return make_set (marks, NULL);
}

static GArray *
new_dungeon_marks (const CaveDungeon *dungeon, GArray *common)
{
  GArray *marks = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < dungeon->floors->len; i++)
    add_floor_marks (marks, dungeon->floors->pdata[i]);

  for (guint i = 0; i < cave_dungeon_schema.n_fields; i++)
    {
      const CaveField *field = &cave_dungeon_schema.fields[i];
      CaveValue value = cave_field_get (field, dungeon);

      if (field->flags & CAVE_FIELD_PROSE && value.text != NULL && *value.text != '\0')
        add_mark (marks, cave_digest_field (field, dungeon));
      for (guint j = 0; field->type == CAVE_FIELD_MAP && j < value.list->len; j++)
        add_mark (marks, cave_digest_record (value.list->pdata[j], NULL));
    }

  return make_set (marks, common);
}

static gboolean
is_same_text (const char *a, const char *b)
{
  g_autofree char *first = cave_fold_name (a != NULL ? a : "");
  g_autofree char *second = cave_fold_name (b != NULL ? b : "");

  return g_str_equal (first, second);
}

static gboolean
is_chosen_name (const char *name)
{
  return !is_same_text (name, NULL) && !is_same_text (name, "New Dungeon") &&
         !is_same_text (name, _ ("New Dungeon"));
}

static gboolean
have_different_authors (const CaveDungeon *a, const CaveDungeon *b)
{
  return !is_same_text (a->author, b->author) && !is_same_text (a->author, NULL) &&
         !is_same_text (b->author, NULL);
}

/* 0 unless they are versions of each other. A namesake comes before any other. */
static double
measure_closeness (const CaveDungeon *a, const CaveDungeon *b, double likeness)
{
  if (!is_same_text (a->name, b->name))
    return likeness >= LIKE_STRANGERS ? likeness : 0;

  if (!is_chosen_name (a->name) || have_different_authors (a, b))
    return likeness >= LIKE_NAMESAKES ? 1 + likeness : 0;

  return 1 + likeness;
}

CaveRelative
cave_find_relative (const CaveDungeon *dungeon, const GPtrArray *sources)
{
  g_autoptr (GArray) common = new_common_marks ();
  g_autoptr (GArray) marks = new_dungeon_marks (dungeon, common);
  guint64 digest = cave_digest_record (dungeon, NULL);
  CaveRelative found = { CAVE_KIN_NONE };
  double closest = 0;

  for (guint i = 0; i < sources->len && found.kin != CAVE_KIN_SAME && !cave_is_abandoned (); i++)
    {
      const char *source = sources->pdata[i];
      g_autoptr (CaveDungeon) other = cave_dungeon_load (source, NULL, NULL);
      gboolean is_same = other != NULL && cave_digest_record (other, NULL) == digest;
      g_autoptr (GArray) other_marks = NULL;
      double closeness;

      if (other == NULL || (!is_same && cave_dungeon_is_shipped (source)))
        continue;

      other_marks = new_dungeon_marks (other, common);
      closeness = measure_closeness (dungeon, other, cave_marks_likeness (marks, other_marks));
      if (is_same || closeness > closest)
        {
          closest = closeness;
          cave_relative_clear (&found);
          found = (CaveRelative){ is_same ? CAVE_KIN_SAME : CAVE_KIN_VERSION, g_strdup (source),
                                  g_steal_pointer (&other) };
        }
    }

  return found;
}

void
cave_relative_clear (CaveRelative *self)
{
  g_clear_pointer (&self->source, g_free);
  g_clear_pointer (&self->dungeon, cave_record_free);
}
