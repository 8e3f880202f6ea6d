#include "edit/versions/differences.h"

#include <glib/gi18n.h>

#include "base/abandon.h"
#include "base/text.h"
#include "edit/versions/floor-changes.h"
#include "edit/versions/kinship.h"

/* For the floors, and for the definitions. */
#define MOST_LINES 4
/* From this likeness, a floor is known again wherever it has gone. */
#define LIKE_ENOUGH 0.4
#define UNPAIRED (-1)

typedef struct
{
  const CaveDungeon *before, *after;
  const CaveCatalogue *old_catalogue, *new_catalogue;
  GPtrArray *lines;
} Comparison;

/* Takes the line, which may be NULL. */
static void
add_line (Comparison *self, char *line)
{
  if (line != NULL)
    g_ptr_array_add (self->lines, line);
}

/* Cuts the lines from `first` on down to a few, with room for one that counts the rest. Returns how
 * many went. */
static guint
cut_lines (Comparison *self, guint first)
{
  guint count = self->lines->len - first;

  if (count <= MOST_LINES)
    return 0;

  g_ptr_array_set_size (self->lines, (int) first + MOST_LINES - 1);
  return count - (MOST_LINES - 1);
}

static gboolean
has_own_lines (const CaveField *field)
{
  return field->type == CAVE_FIELD_MAP || field->schema == &cave_floor_schema ||
         g_str_equal (field->key, "name");
}

static void
compare_settings (Comparison *self)
{
  g_auto (CaveClauses) clauses = cave_clauses_new ();
  g_autofree char *earlier = cave_excerpt (cave_dungeon_title (self->before->name));
  g_autofree char *later = cave_excerpt (cave_dungeon_title (self->after->name));

  if (!g_str_equal (earlier, later))
    add_line (self, g_strdup_printf (_ ("Renamed from “%s” to “%s”"), earlier, later));
  else if (g_strcmp0 (self->before->name, self->after->name) != 0)
    cave_clauses_add (&clauses, _ ("%s changed"), _ ("Name"));

  cave_clauses_add_fields (&clauses, self->before, self->after, has_own_lines);
  add_line (self, cave_clauses_sum_up (&clauses, _ ("Dungeon")));
}

/* Which earlier floor each later one is. */
typedef struct
{
  int n_old, n_new;
  int origin[CAVE_MOST_FLOORS];
  gboolean is_taken[CAVE_MOST_FLOORS];
} Pairing;

static void
pair (Pairing *self, int earlier, int later)
{
  self->origin[later] = earlier;
  self->is_taken[earlier] = TRUE;
}

typedef struct
{
  double likeness;
  int earlier, later;
} Candidate;

/* The most alike first, and of those the nearest. */
static int
compare_candidates (gconstpointer first, gconstpointer second)
{
  const Candidate *a = first, *b = second;

  if (a->likeness != b->likeness)
    return a->likeness > b->likeness ? -1 : 1;

  return ABS (a->earlier - a->later) - ABS (b->earlier - b->later);
}

static GArray *
list_candidates (const GPtrArray *before, const GPtrArray *after)
{
  GArray *candidates = g_array_new (FALSE, FALSE, sizeof (Candidate));
  g_autoptr (GPtrArray) old_marks = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  guint64 old_digests[CAVE_MOST_FLOORS];

  for (guint i = 0; i < before->len; i++)
    {
      g_ptr_array_add (old_marks, cave_floor_marks_new (before->pdata[i]));
      old_digests[i] = cave_digest_record (before->pdata[i], NULL);
    }

  for (guint j = 0; j < after->len && !cave_is_abandoned (); j++)
    {
      g_autoptr (GArray) marks = cave_floor_marks_new (after->pdata[j]);
      guint64 digest = cave_digest_record (after->pdata[j], NULL);

      for (guint i = 0; i < before->len; i++)
        {
          /* The marks leave the settings out, so the very same floor counts for more. */
          Candidate candidate = { digest == old_digests[i]
                                    ? 2
                                    : cave_marks_likeness (old_marks->pdata[i], marks),
                                  (int) i, (int) j };

          if (candidate.likeness >= LIKE_ENOUGH)
            g_array_append_val (candidates, candidate);
        }
    }

  g_array_sort (candidates, compare_candidates);
  return candidates;
}

static Pairing
pair_floors (const GPtrArray *before, const GPtrArray *after)
{
  g_autoptr (GArray) candidates = list_candidates (before, after);
  Pairing self = { (int) before->len, (int) after->len };

  for (int i = 0; i < CAVE_MOST_FLOORS; i++)
    self.origin[i] = UNPAIRED;

  for (guint i = 0; i < candidates->len; i++)
    {
      const Candidate *candidate = &g_array_index (candidates, Candidate, i);

      if (self.origin[candidate->later] == UNPAIRED && !self.is_taken[candidate->earlier])
        pair (&self, candidate->earlier, candidate->later);
    }

  /* A floor that has changed beyond recognition is paired with the one whose place it has. */
  for (int later = 0, next = 0; later < self.n_new; later++)
    {
      if (self.origin[later] == UNPAIRED && next < self.n_old && !self.is_taken[next])
        pair (&self, next, later);
      if (self.origin[later] != UNPAIRED)
        next = self.origin[later] + 1;
    }

  return self;
}

/* The most floors that are still in their order have not moved, whatever their numbers are now. */
static void
find_unmoved (const Pairing *self, gboolean *is_unmoved)
{
  int length[CAVE_MOST_FLOORS] = { 0 }, previous[CAVE_MOST_FLOORS], last = UNPAIRED;

  for (int i = 0; i < self->n_new; i++)
    {
      previous[i] = UNPAIRED;
      if (self->origin[i] == UNPAIRED)
        continue;

      length[i] = 1;
      for (int j = 0; j < i; j++)
        if (self->origin[j] < self->origin[i] && length[j] >= length[i])
          {
            length[i] = length[j] + 1;
            previous[i] = j;
          }

      if (last == UNPAIRED || length[i] > length[last])
        last = i;
    }

  for (; last != UNPAIRED; last = previous[last])
    is_unmoved[last] = TRUE;
}

static void
add_floor_clauses (Comparison *self, CaveClauses *clauses, gconstpointer earlier,
                   gconstpointer later)
{
  cave_clauses_add_floor (clauses, (CaveFloorVersion){ earlier, self->old_catalogue },
                          (CaveFloorVersion){ later, self->new_catalogue });
}

static void
compare_floor (Comparison *self, int earlier, int later, gboolean has_moved)
{
  g_auto (CaveClauses) clauses = cave_clauses_new ();
  g_autofree char *subject = earlier == later
                               ? g_strdup_printf (_ ("Floor %d"), later + 1)
                               : g_strdup_printf (_ ("Floor %d (your %d)"), later + 1, earlier + 1);

  if (has_moved)
    cave_clauses_add (&clauses, "%s", _ ("moved"));

  add_floor_clauses (self, &clauses, self->before->floors->pdata[earlier],
                     self->after->floors->pdata[later]);
  add_line (self, cave_clauses_sum_up (&clauses, subject));
}

static void
compare_floors (Comparison *self)
{
  Pairing pairing = pair_floors (self->before->floors, self->after->floors);
  gboolean is_unmoved[CAVE_MOST_FLOORS] = { FALSE };
  guint first = self->lines->len, rest;

  /* What would be lost comes first, so that it is never among what is only counted. */
  for (int i = 0; i < pairing.n_old; i++)
    if (!pairing.is_taken[i])
      add_line (self, g_strdup_printf (_ ("Your floor %d is gone"), i + 1));

  find_unmoved (&pairing, is_unmoved);
  for (int i = 0; i < pairing.n_new; i++)
    if (pairing.origin[i] == UNPAIRED)
      add_line (self, g_strdup_printf (_ ("Floor %d is new"), i + 1));
    else
      compare_floor (self, pairing.origin[i], i, !is_unmoved[i]);

  rest = cut_lines (self, first);
  if (rest > 0)
    add_line (self, g_strdup_printf (
                      ngettext ("%u more floor differs", "%u more floors differ", rest), rest));
}

static char *
mention (const CaveField *map, gconstpointer record)
{
  g_autofree char *name = cave_excerpt (cave_map_spelling (record));

  CAVE_FOREACH_SORT (sort)
    if (sort->schema == map->schema)
      return cave_sort_phrase (sort->mention, name);

  return g_strdup_printf (map->schema == &cave_template_schema ? _ ("Template “%s”") : _ ("“%s”"),
                          name);
}

static gboolean
is_key (const CaveField *field)
{
  return (field->flags & CAVE_FIELD_KEY) != 0;
}

static void
compare_definition (Comparison *self, const CaveField *map, gconstpointer earlier,
                    gconstpointer later)
{
  g_auto (CaveClauses) clauses = cave_clauses_new ();
  g_autofree char *subject = mention (map, earlier);
  g_autofree char *name = cave_excerpt (cave_map_spelling (later));

  if (!g_str_equal (cave_map_spelling (earlier), cave_map_spelling (later)))
    cave_clauses_add (&clauses, _ ("now called “%s”"), name);

  clauses.inherits = map->schema != &cave_template_schema;
  if (map->schema == &cave_template_schema)
    add_floor_clauses (self, &clauses, earlier, later);
  else
    cave_clauses_add_fields (&clauses, earlier, later, is_key);

  add_line (self, cave_clauses_sum_up (&clauses, subject));
}

/* Takes out of `arrivals` one that is the same but for its name; or returns NULL. */
static gconstpointer
take_renamed (GPtrArray *arrivals, GArray *digests, gconstpointer earlier)
{
  guint64 digest = cave_digest_record (earlier, is_key);

  for (guint i = 0; i < arrivals->len; i++)
    if (g_array_index (digests, guint64, i) == digest)
      {
        g_array_remove_index (digests, i);
        return g_ptr_array_steal_index (arrivals, i);
      }

  return NULL;
}

static void
compare_map (Comparison *self, const CaveField *map)
{
  const GPtrArray *before = cave_field_get (map, self->before).list;
  const GPtrArray *after = cave_field_get (map, self->after).list;
  g_autoptr (GPtrArray) arrivals = g_ptr_array_new ();
  g_autoptr (GArray) digests = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < after->len; i++)
    if (cave_map_find (before, cave_map_key (after->pdata[i])) == NULL)
      {
        guint64 digest = cave_digest_record (after->pdata[i], is_key);

        g_ptr_array_add (arrivals, after->pdata[i]);
        g_array_append_val (digests, digest);
      }

  for (guint i = 0; i < before->len; i++)
    {
      gconstpointer earlier = before->pdata[i],
                    later = cave_map_find (after, cave_map_key (earlier));
      g_autofree char *subject = mention (map, earlier);

      if (later == NULL)
        later = take_renamed (arrivals, digests, earlier);

      if (later != NULL)
        compare_definition (self, map, earlier, later);
      else
        add_line (self, g_strdup_printf (_ ("%s is gone"), subject));
    }

  for (guint i = 0; i < arrivals->len; i++)
    {
      g_autofree char *subject = mention (map, arrivals->pdata[i]);

      add_line (self, g_strdup_printf (_ ("%s is new"), subject));
    }
}

static void
compare_definitions (Comparison *self)
{
  guint first = self->lines->len, rest;

  for (guint i = 0; i < cave_dungeon_schema.n_fields; i++)
    if (cave_dungeon_schema.fields[i].type == CAVE_FIELD_MAP)
      compare_map (self, &cave_dungeon_schema.fields[i]);

  rest = cut_lines (self, first);
  if (rest > 0)
    add_line (self,
              g_strdup_printf (
                ngettext ("%u more definition differs", "%u more definitions differ", rest), rest));
}

GPtrArray *
cave_list_differences (const CaveDungeon *before, const CaveDungeon *after)
{
  g_autoptr (CaveCatalogue) old_catalogue = cave_catalogue_new (before);
  g_autoptr (CaveCatalogue) new_catalogue = cave_catalogue_new (after);
  Comparison self = { before, after, old_catalogue, new_catalogue,
                      g_ptr_array_new_with_free_func (g_free) };

  compare_settings (&self);
  compare_floors (&self);
  compare_definitions (&self);

  if (self.lines->len == 0 && cave_digest_record (before, NULL) != cave_digest_record (after, NULL))
    add_line (&self, g_strdup (_ ("Only the order of its objects or its definitions")));

  return self.lines;
}
