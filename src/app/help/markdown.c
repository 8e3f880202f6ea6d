#include "app/help/markdown.h"

#include <stdlib.h>

#define FENCE "```"

typedef struct
{
  GString *out;
  CaveLinkFunc resolve; /* NULL for plain text. */
  gconstpointer data;
} Writer;

static void
free_block (gpointer data)
{
  CaveBlock *self = data;

  g_string_free (self->text, TRUE);
  g_clear_pointer (&self->rows, g_ptr_array_unref);
  g_free (self);
}

static CaveBlock *
add_block (GPtrArray *blocks, CaveBlockType type, const char *text)
{
  CaveBlock *block = g_new (CaveBlock, 1);

  *block = (CaveBlock){ type, g_string_new (text) };
  if (type == CAVE_BLOCK_TABLE)
    block->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  g_ptr_array_add (blocks, block);
  return block;
}

static void
append_line (CaveBlock *block, const char *joint, const char *line)
{
  g_string_append_printf (block->text, "%s%s", block->text->len > 0 ? joint : "", line);
}

static void
add_row (CaveBlock *table, const char *line)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  g_autoptr (GString) cell = g_string_new (NULL);

  if (table->rows->len == 1 && line[strspn (line, "|-: ")] == '\0')
    return;

  for (const char *at = line + 1; *at != '\0'; at++)
    if (*at == '|')
      {
        g_strv_builder_add (cells, g_strstrip (cell->str));
        g_string_truncate (cell, 0);
      }
    else
      g_string_append_c (cell, g_str_has_prefix (at, "\\|") ? *++at : *at);

  g_ptr_array_add (table->rows, g_strv_builder_end (cells));
  append_line (table, "\n", line);
}

/* Returns the block that the next line may go on with, as `open` was for this one; or NULL. */
static CaveBlock *
read_line (GPtrArray *blocks, CaveBlock *open, const char *line)
{
  gsize hashes = strspn (line, "#"), digits = strspn (line, "0123456789");
  gboolean is_in_table = open != NULL && open->type == CAVE_BLOCK_TABLE;
  /* A sentence may end in a number at the start of a line. A picture ends no list. */
  gboolean is_in_prose =
    open != NULL && open->type == CAVE_BLOCK_PARAGRAPH && open->text->str[0] != '!';

  if (*line == '\0')
    return NULL;
  if (g_str_has_prefix (line, FENCE))
    return add_block (blocks, CAVE_BLOCK_CODE, NULL);
  if (g_str_has_prefix (line, "- "))
    return add_block (blocks, CAVE_BLOCK_ITEM, line + 2);

  if (hashes > 0 && line[hashes] == ' ')
    {
      add_block (blocks, CAVE_BLOCK_HEADING, line + hashes + 1)->level = (int) hashes;
      return NULL;
    }

  if (*line == '|')
    {
      open = is_in_table ? open : add_block (blocks, CAVE_BLOCK_TABLE, NULL);
      add_row (open, line);
    }
  else if (digits > 0 && g_str_has_prefix (line + digits, ". ") &&
           (!is_in_prose || g_str_has_prefix (line, "1.")))
    {
      open = add_block (blocks, CAVE_BLOCK_ITEM, line + digits + 2);
      open->number = (int) strtol (line, NULL, 10);
    }
  else if (open != NULL && !is_in_table)
    append_line (open, " ", line);
  else
    open = add_block (blocks, CAVE_BLOCK_PARAGRAPH, line);

  return open;
}

static gboolean
is_only_a_picture (const CaveBlock *block)
{
  g_autofree char *plain = NULL;

  if (block->type != CAVE_BLOCK_PARAGRAPH || block->text->str[0] != '!')
    return FALSE;

  plain = cave_markdown_to_plain (block->text->str);
  return *plain == '\0';
}

GPtrArray *
cave_markdown_parse (const char *text)
{
  GPtrArray *blocks = g_ptr_array_new_with_free_func (free_block);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  CaveBlock *open = NULL;

  for (char **line = lines; *line != NULL; line++)
    if (open == NULL || open->type != CAVE_BLOCK_CODE)
      open = read_line (blocks, open, g_strstrip (*line));
    else if (g_str_has_prefix (*line + strspn (*line, " "), FENCE))
      open = NULL;
    else
      append_line (open, "\n", *line);

  for (guint i = blocks->len; i-- > 0;)
    if (is_only_a_picture (blocks->pdata[i]))
      g_ptr_array_remove_index (blocks, i);

  return blocks;
}

static void
write_tag (const Writer *writer, const char *tag)
{
  if (writer->resolve != NULL)
    g_string_append (writer->out, tag);
}

static void
write_words (const Writer *writer, const char *from, const char *to)
{
  g_autofree char *escaped = NULL;

  if (writer->resolve == NULL)
    {
      g_string_append_len (writer->out, from, to - from);
      return;
    }

  escaped = g_markup_escape_text (from, to - from);
  g_string_append (writer->out, escaped);
}

static void write_text (const Writer *writer, const char *from, const char *to);

/* This and the next two return where the text goes on, or NULL if no such thing begins here. */
static const char *
write_code (const Writer *writer, const char *from, const char *to)
{
  const char *end = *from == '`' ? g_strstr_len (from + 1, to - from - 1, "`") : NULL;

  if (end == NULL)
    return NULL;

  write_tag (writer, "<span font_family='monospace' size='92%'>");
  write_words (writer, from + 1, end);
  write_tag (writer, "</span>");
  return end + 1;
}

static const char *
write_stress (const Writer *writer, const char *from, const char *to)
{
  gboolean is_bold = to - from > 1 && from[1] == '*';
  int length = is_bold ? 2 : 1;
  const char *start = from + length;
  const char *end = *from == '*' ? g_strstr_len (start, to - start, is_bold ? "**" : "*") : NULL;

  if (end == NULL || *start == ' ')
    return NULL;

  write_tag (writer, is_bold ? "<b>" : "<i>");
  write_text (writer, start, end);
  write_tag (writer, is_bold ? "</b>" : "</i>");
  return end + length;
}

static const char *
write_link (const Writer *writer, const char *from, const char *to)
{
  gboolean is_picture = *from == '!';
  const char *start = from + is_picture;
  const char *middle = start < to && *start == '[' ? g_strstr_len (start, to - start, "]") : NULL;
  const char *end =
    middle != NULL && middle[1] == '(' ? g_strstr_len (middle, to - middle, ")") : NULL;
  g_autofree char *target = NULL;
  g_autofree char *address = NULL;
  g_autofree char *tag = NULL;

  if (end == NULL)
    return NULL;
  if (is_picture)
    return end + 1;

  target = g_strndup (middle + 2, (gsize) (end - middle - 2));
  address = writer->resolve != NULL ? writer->resolve (target, writer->data) : NULL;
  tag = address != NULL ? g_markup_printf_escaped ("<a href='%s'>", address) : NULL;
  write_tag (writer, tag != NULL ? tag : "");
  write_text (writer, start + 1, middle);
  write_tag (writer, tag != NULL ? "</a>" : "");
  return end + 1;
}

static void
write_text (const Writer *writer, const char *from, const char *to)
{
  while (from < to)
    {
      const char *next = write_code (writer, from, to);

      next = next != NULL ? next : write_stress (writer, from, to);
      next = next != NULL ? next : write_link (writer, from, to);
      if (next == NULL)
        {
          gsize plain = 1 + strcspn (from + 1, "`*![");

          next = MIN (from + plain, to);
          write_words (writer, from, next);
        }

      from = next;
    }
}

char *
cave_markdown_to_markup (const char *text, CaveLinkFunc resolve, gconstpointer data)
{
  Writer writer = { g_string_new (NULL), resolve, data };

  write_text (&writer, text, text + strlen (text));
  return g_strstrip (g_string_free (writer.out, FALSE));
}

char *
cave_markdown_to_plain (const char *text)
{
  return cave_markdown_to_markup (text, NULL, NULL);
}

char *
cave_markdown_anchor (const char *title)
{
  GString *anchor = g_string_new (NULL);

  for (const char *at = title; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == ' ')
      g_string_append_c (anchor, '-');
    else if (*at == '-' || *at == '_' || g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_unichar (anchor, g_unichar_tolower (g_utf8_get_char (at)));

  return g_string_free (anchor, FALSE);
}
