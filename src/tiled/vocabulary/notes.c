#include "tiled/vocabulary/notes.h"

#include <glib/gi18n.h>

#include "base/text.h"

#define MOST_LINES 50
#define MOST_LISTED 100

typedef struct
{
  char *kind, *first;
  guint more;
} Line;

struct _CaveNotes
{
  Line lines[MOST_LINES];
  guint n_lines;
  GHashTable *unknown;
  GString *unknown_list;
};

CaveNotes *
cave_notes_new (void)
{
  CaveNotes *self = g_new0 (CaveNotes, 1);

  self->unknown = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->unknown_list = g_string_new (NULL);
  return self;
}

void
cave_notes_free (CaveNotes *self)
{
  for (guint i = 0; i < self->n_lines; i++)
    {
      g_free (self->lines[i].kind);
      g_free (self->lines[i].first);
    }

  g_hash_table_unref (self->unknown);
  g_string_free (self->unknown_list, TRUE);
  g_free (self);
}

void
cave_notes_add (CaveNotes *self, const char *kind, const char *format, ...)
{
  va_list arguments;

  for (guint i = 0; i < self->n_lines; i++)
    if (g_str_equal (self->lines[i].kind, kind))
      {
        self->lines[i].more++;
        return;
      }

  if (self->n_lines == MOST_LINES)
    return;

  va_start (arguments, format);
  self->lines[self->n_lines++] = (Line){ g_strdup (kind), g_strdup_vprintf (format, arguments) };
  va_end (arguments);
}

void
cave_notes_list (GString *list, guint count, const char *name)
{
  if (count <= MOST_LISTED + 1)
    g_string_append_printf (list, "%s%s", count > 1 ? ", " : "", count > MOST_LISTED ? "…" : name);
}

void
cave_notes_add_unknown (CaveNotes *self, const char *property)
{
  g_autofree char *name = NULL;

  if (g_hash_table_contains (self->unknown, property))
    return;

  name = cave_excerpt (property);
  g_hash_table_add (self->unknown, g_strdup (property));
  cave_notes_list (self->unknown_list, g_hash_table_size (self->unknown), name);
}

void
cave_notes_write (const CaveNotes *self, const CaveNode *xml, GPtrArray *warnings)
{
  guint n_unknown = g_hash_table_size (self->unknown);

  for (const Line *line = self->lines; line < self->lines + self->n_lines; line++)
    {
      char *text = line->more == 0
                     ? g_strdup (line->first)
                     : g_strdup_printf (ngettext ("%s (and %u more like it)",
                                                  "%s (and %u more like it)", line->more),
                                        line->first, line->more);

      cave_node_locate (xml, &text);
      g_ptr_array_add (warnings, text);
    }

  if (n_unknown > 0)
    g_ptr_array_add (
      warnings,
      g_strdup_printf (ngettext ("%u unknown property is kept, but not used: %s",
                                 "%u unknown properties are kept, but not used: %s", n_unknown),
                       n_unknown, self->unknown_list->str));
}
