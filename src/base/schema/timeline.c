#include "base/schema/timeline.h"

#include "base/fold.h"

#include <glib/gi18n.h>

/* A character holds five bits of a number, and a sixth that says whether more follow. */
#define DIGIT_BITS 5
#define MORE (1 << DIGIT_BITS)
/* Enough for the difference of two ints, with its sign and the mark below. */
#define MOST_BITS 35
/* The lowest bit of a number: the rest is how often the last difference comes again. */
#define REPEAT 1

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/* One member of every row. */
typedef struct
{
  char *rows;
  gsize stride, offset;
  guint count;
} Column;

static Column
column_of (const GArray *self, gsize offset)
{
  return (Column){ self->data, g_array_get_element_size ((GArray *) self), offset, self->len };
}

static int *
cell_at (Column column, guint row)
{
  return G_STRUCT_MEMBER_P (column.rows, row * column.stride + column.offset);
}

GArray *
cave_timeline_new (gsize row_size)
{
  return g_array_new (FALSE, FALSE, (guint) row_size);
}

guint
cave_timeline_count_to (const GArray *self, int tick)
{
  Column ticks = column_of (self, 0);
  guint low = 0, high = self->len;

  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (*cell_at (ticks, middle) <= tick)
        low = middle + 1;
      else
        high = middle;
    }

  return low;
}

void
cave_timeline_cut (GArray *self, int tick)
{
  g_array_set_size (self, cave_timeline_count_to (self, tick));
}

static void
put_number (GString *text, guint64 number)
{
  for (; number >= MORE; number >>= DIGIT_BITS)
    g_string_append_c (text, digits[MORE | number % MORE]);

  g_string_append_c (text, digits[number]);
}

static gboolean
take_number (const char **text, guint64 *number)
{
  *number = 0;

  for (int shift = 0; shift < MOST_BITS && **text != '\0'; shift += DIGIT_BITS)
    {
      const char *digit = strchr (digits, *(*text)++);

      if (digit == NULL)
        return FALSE;

      *number |= (guint64) ((digit - digits) % MORE) << shift;
      if (digit - digits < MORE)
        return TRUE;
    }

  return FALSE;
}

static gint64
difference_at (Column column, guint row)
{
  return (gint64) *cell_at (column, row) - (row > 0 ? *cell_at (column, row - 1) : 0);
}

static char *
pack (Column column)
{
  GString *text = g_string_new (NULL);

  for (guint row = 0; row < column.count;)
    {
      gint64 difference = difference_at (column, row++);
      guint64 repeats = 0;

      for (; row < column.count && difference_at (column, row) == difference; row++)
        repeats++;

      put_number (text, cave_fold_sign (difference) << 1);
      if (repeats > 0)
        put_number (text, repeats << 1 | REPEAT);
    }

  return g_string_free (text, FALSE);
}

static gboolean
unpack (Column column, const CaveField *field, const char *text)
{
  gint64 value = 0, difference = 0;
  guint row = 0;

  while (*text != '\0')
    {
      guint64 number, times = 1;

      if (!take_number (&text, &number))
        return FALSE;

      if (number & REPEAT)
        times = number >> 1;
      else
        difference = cave_unfold_sign (number >> 1);

      for (; times > 0; times--)
        {
          value += difference;
          if (row == column.count || value < (gint64) field->min || value > (gint64) field->max)
            return FALSE;

          *cell_at (column, row++) = (int) value;
        }
    }

  return row == column.count;
}

static gboolean
is_worth_writing (Column column, const CaveField *field)
{
  for (guint row = 0; row < column.count; row++)
    if (*cell_at (column, row) != (int) field->fallback)
      return TRUE;

  return FALSE;
}

void
cave_timeline_write (CaveWriter *writer, const char *key, const CaveSchema *schema,
                     const GArray *self)
{
  cave_writer_begin_object (writer, key, CAVE_LAYOUT_BLOCK);
  cave_writer_number (writer, "count", self->len);

  for (const CaveField *field = schema->fields; field < schema->fields + schema->n_fields; field++)
    if (is_worth_writing (column_of (self, field->offset), field))
      {
        g_autofree char *text = pack (column_of (self, field->offset));

        cave_writer_text (writer, field->key, text);
      }

  cave_writer_end_object (writer);
}

static gboolean
read_field (CaveReader *reader, JsonObject *object, const CaveField *field, Column column)
{
  JsonNode *node = cave_json_member (object, field->key);
  gsize mark = cave_reader_enter_key (reader, field->key);
  const char *text = node != NULL ? cave_reader_text (reader, node, G_MAXINT) : NULL;

  if (node == NULL)
    for (guint row = 0; row < column.count; row++)
      *cell_at (column, row) = (int) field->fallback;
  else if (text == NULL)
    return FALSE;
  else if (!unpack (column, field, text))
    return cave_reader_fail (reader, _ ("these packed numbers are damaged"));

  cave_reader_leave (reader, mark);
  return TRUE;
}

GArray *
cave_timeline_read (CaveReader *reader, JsonObject *parent, const char *key,
                    const CaveSchema *schema, CaveSpan count)
{
  gsize outer = cave_reader_enter_key (reader, key);
  JsonObject *object = cave_reader_object (reader, cave_json_member (parent, key));
  gsize inner = cave_reader_enter_key (reader, "count");
  g_autoptr (GArray) self = cave_timeline_new (schema->size);
  int length;

  if (object == NULL || !cave_reader_integer (reader, cave_json_member (object, "count"), count.low,
                                              count.high, &length))
    return NULL;
  cave_reader_leave (reader, inner);

  g_array_set_size (self, (guint) length);
  for (guint i = 0; i < schema->n_fields; i++)
    if (!read_field (reader, object, &schema->fields[i],
                     column_of (self, schema->fields[i].offset)))
      return NULL;

  for (guint row = 1; row < self->len; row++)
    if (difference_at (column_of (self, 0), row) < 0)
      {
        cave_reader_fail (reader, _ ("its ticks are out of order"));
        return NULL;
      }

  cave_reader_leave (reader, outer);
  return g_steal_pointer (&self);
}
