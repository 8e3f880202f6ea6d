#include "edit/versions/clauses.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/definitions/catalogue.h"
#include "dungeon/floor.h"

#define MOST_CLAUSES 4

CaveClauses
cave_clauses_new (void)
{
  return (CaveClauses){ g_ptr_array_new_with_free_func (g_free) };
}

void
cave_clauses_clear (CaveClauses *self)
{
  g_clear_pointer (&self->said, g_ptr_array_unref);
}

void
cave_clauses_add (CaveClauses *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->said, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

/* Translated; NULL if it has none. Some lists are edited without a form, and so have no label. */
static const char *
find_label (const CaveField *field)
{
  if (field->label != NULL)
    return _ (field->label);
  if (field->schema == &cave_loot_entry_schema)
    return _ ("Entries");
  if (field->schema == &cave_flow_schema)
    return _ ("Flows");
  if (field->schema == &cave_spawning_schema)
    return _ ("Timed Spawns");

  return g_str_equal (field->key, "based_on") ? _ ("Based on") : NULL;
}

static char *
quote (const char *text)
{
  g_autofree char *start = cave_excerpt (text);

  return g_strdup_printf (_ ("“%s”"), start);
}

static gboolean
is_unset (const CaveField *field, CaveValue value)
{
  switch (field->type)
    {
    case CAVE_FIELD_FLAG:
    case CAVE_FIELD_CHOICE:
    case CAVE_FIELD_COLOUR:
      return value.integer < 0;
    case CAVE_FIELD_INTEGER:
      return value.integer < field->min || value.integer > field->max;
    case CAVE_FIELD_NUMBER:
      return value.number < field->min || value.number > field->max;
    case CAVE_FIELD_SPAN:
      return value.span.low < field->min;
    case CAVE_FIELD_SEED:
      return !value.seed.fixed;
    case CAVE_FIELD_NAME:
    case CAVE_FIELD_TEXT:
      return value.name == NULL;
    default:
      return FALSE;
    }
}

/* Not for a seed, whose label for that is a whole sentence. */
static const char *
find_unset_label (const CaveClauses *self, const CaveField *field)
{
  return field->unset_label != NULL && field->type != CAVE_FIELD_SEED && !self->inherits
           ? _ (field->unset_label)
           : NULL;
}

/* As a form shows it; NULL for a value that is too long to say. */
static char *
say_value (const CaveClauses *self, const CaveField *field, CaveValue value)
{
  if (field->flags & CAVE_FIELD_PROSE)
    return NULL;

  if (is_unset (field, value))
    return g_strdup (find_unset_label (self, field) != NULL ? find_unset_label (self, field)
                                                            : _ ("not set"));

  switch (field->type)
    {
    case CAVE_FIELD_FLAG:
      return g_strdup (value.integer ? _ ("yes") : _ ("no"));
    case CAVE_FIELD_INTEGER:
      return field->choices == NULL ? g_strdup_printf ("%d", value.integer) : NULL;
    case CAVE_FIELD_NUMBER:
      return g_strdup_printf ("%.10g", value.number * (field->flags & CAVE_FIELD_SHARE ? 100 : 1));
    case CAVE_FIELD_SPAN:
      return g_strdup_printf ("%d–%d", value.span.low, value.span.high);
    case CAVE_FIELD_CHOICE:
      return g_strdup (field->choice_labels != NULL ? _ (field->choice_labels[value.integer])
                                                    : field->choices[value.integer]);
    case CAVE_FIELD_SEED:
      return g_strdup_printf ("%" G_GUINT64_FORMAT, value.seed.value);
    case CAVE_FIELD_NAME:
    case CAVE_FIELD_TEXT:
      return quote (value.name);
    default:
      return NULL;
    }
}

static void
add_values (CaveClauses *self, const CaveField *field, CaveValue before, CaveValue after)
{
  const char *label = find_label (field);
  g_autofree char *earlier = say_value (self, field, before),
                  *later = say_value (self, field, after);

  if (label == NULL)
    self->has_more = TRUE;
  else if (later != NULL && is_unset (field, before) && find_unset_label (self, field) == NULL)
    cave_clauses_add (self, _ ("%s set to %s"), label, later);
  else if (earlier != NULL && later != NULL && !g_str_equal (earlier, later))
    /* Translators: a setting, what it was, and what it is. */
    cave_clauses_add (self, _ ("%s %s → %s"), label, earlier, later);
  else if (earlier == NULL && cave_value_is_default (field, before) &&
           field->type != CAVE_FIELD_INTEGER && field->type != CAVE_FIELD_COLOUR)
    cave_clauses_add (self, _ ("%s added"), label);
  else
    cave_clauses_add (self, _ ("%s changed"), label);
}

static gboolean
have_same_fields (const CaveRecord *a, const CaveRecord *b)
{
  const CaveField *first = &a->schema->fields[0];

  return a->schema == b->schema &&
         (!(first->flags & CAVE_FIELD_SELECTS) ||
          cave_field_get (first, a).integer == cave_field_get (first, b).integer);
}

static char *
say_variant (const CaveClauses *self, const CaveRecord *record)
{
  const CaveField *first = &record->schema->fields[0];

  return cave_record_is (record, &cave_generator_schema)
           ? g_strdup (cave_generator_title ((const CaveGenerator *) record))
           : say_value (self, first, cave_field_get (first, record));
}

void
cave_clauses_add_fields (CaveClauses *self, gconstpointer before, gconstpointer after,
                         CaveFieldTest ignores)
{
  const CaveSchema *schema = ((const CaveRecord *) after)->schema;

  if (!have_same_fields (before, after))
    {
      g_autofree char *earlier = say_variant (self, before);
      g_autofree char *later = say_variant (self, after);

      cave_clauses_add (self, "%s → %s", earlier, later);
      return;
    }

  self->has_more |= cave_digest_unknown (before) != cave_digest_unknown (after);
  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    {
      CaveValue earlier = cave_field_get (field, before), later = cave_field_get (field, after);

      if (!cave_field_applies (schema, field, after) || (ignores != NULL && ignores (field)) ||
          cave_digest_field (field, before) == cave_digest_field (field, after))
        continue;

      if (field->flags & CAVE_FIELD_MEMO)
        self->has_more = TRUE;
      else if (field->type == CAVE_FIELD_RECORD && earlier.pointer != NULL && later.pointer != NULL)
        cave_clauses_add_fields (self, earlier.pointer, later.pointer, NULL);
      else
        add_values (self, field, earlier, later);
    }
}

char *
cave_clauses_sum_up (const CaveClauses *self, const char *subject)
{
  guint count = self->said->len, shown = count > MOST_CLAUSES ? MOST_CLAUSES - 1 : count;
  guint rest = count - shown + (guint) self->has_more;
  g_autoptr (GString) list = g_string_new (NULL);

  if (count == 0)
    return self->has_more ? g_strdup_printf (_ ("%s changed"), subject) : NULL;

  for (guint i = 0; i < shown; i++)
    g_string_append_printf (list, "%s%s", i > 0 ? " · " : "", (char *) self->said->pdata[i]);

  if (shown < count || self->has_more)
    g_string_append (list, " · ");
  if (shown < count)
    g_string_append_printf (list, ngettext ("%u more change", "%u more changes", rest), rest);
  else if (self->has_more)
    g_string_append (list, _ ("other details"));

  /* Translators: a floor or a definition, and how it has changed. */
  return g_strdup_printf (_ ("%s: %s"), subject, list->str);
}
