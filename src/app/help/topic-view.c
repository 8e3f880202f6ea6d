#include "app/help/topic-view.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"

typedef struct
{
  const CaveManual *manual;
  const CaveTopic *topic;
  const char *const *marked;
  GtkWidget *first_marked;
} View;

static char *
resolve_link (const char *target, gconstpointer data)
{
  const View *view = data;
  const CaveTopic *topic = cave_manual_find (view->manual, view->topic, target);

  return topic != NULL ? g_strdup_printf ("%u", topic->index) : NULL;
}

static gboolean
on_link (GtkWidget *label, const char *address)
{
  gtk_widget_activate_action (label, "help.show", "u",
                              (guint) g_ascii_strtoull (address, NULL, 10));
  return TRUE;
}

static void
add_attribute (PangoAttrList *list, PangoAttribute *attribute, gsize start, gsize length)
{
  attribute->start_index = (guint) start;
  attribute->end_index = (guint) (start + length);
  pango_attr_list_insert (list, attribute);
}

/* Black on yellow, in either style. */
static void
mark_words (View *view, GtkWidget *label)
{
  g_autofree char *text = g_ascii_strdown (gtk_label_get_text (GTK_LABEL (label)), -1);
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();

  for (const char *const *word = view->marked; *word != NULL; word++)
    for (const char *at = strstr (text, *word); at != NULL; at = strstr (at + 1, *word))
      {
        gsize start = (gsize) (at - text), length = strlen (*word);

        add_attribute (list, pango_attr_background_new (0xf9f9, 0xf0f0, 0x6b6b), start, length);
        add_attribute (list, pango_attr_foreground_new (0, 0, 0), start, length);
        view->first_marked = view->first_marked != NULL ? view->first_marked : label;
      }

  gtk_label_set_attributes (GTK_LABEL (label), list);
}

static GtkWidget *
new_markup_label (const char *markup, const char *style)
{
  GtkWidget *label = cave_paragraph_new (NULL, style);

  gtk_label_set_markup (GTK_LABEL (label), markup);
  gtk_label_set_yalign (GTK_LABEL (label), 0);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), NULL);
  return label;
}

static GtkWidget *
new_text (View *view, const char *text, const char *style)
{
  g_autofree char *markup = cave_markdown_to_markup (text, resolve_link, view);
  GtkWidget *label = new_markup_label (markup, style);

  mark_words (view, label);
  return label;
}

static GtkWidget *
new_item (View *view, const CaveBlock *item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *text = new_text (view, item->text->str, "text");
  g_autofree char *mark = item->number > 0 ? g_strdup_printf ("%d.", item->number) : g_strdup ("•");

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", mark, "width-chars", 2,
                                               "xalign", 1.0, "yalign", 0.0, NULL));
  gtk_widget_set_hexpand (text, TRUE);
  gtk_box_append (GTK_BOX (box), text);
  return box;
}

static GtkWidget *
new_code (View *view, const CaveBlock *code)
{
  GtkWidget *label = cave_paragraph_new (code->text->str, "code");

  gtk_label_set_selectable (GTK_LABEL (label), TRUE);
  mark_words (view, label);
  return label;
}

static gboolean
is_blank (const char *cell)
{
  g_autofree char *plain = cave_markdown_to_plain (cell);

  return *plain == '\0';
}

static const char *
find_cell (const CaveBlock *table, guint row, guint column)
{
  GStrv cells = table->rows->pdata[row];

  return column < g_strv_length (cells) ? cells[column] : "";
}

/* A column of pictures has none, since the manual leaves those out. */
static gboolean
column_has_words (const CaveBlock *table, guint column)
{
  for (guint row = 0; row < table->rows->len; row++)
    if (!is_blank (find_cell (table, row, column)))
      return TRUE;

  return FALSE;
}

static gboolean
head_has_words (const CaveBlock *table)
{
  for (GStrv cell = table->rows->pdata[0]; *cell != NULL; cell++)
    if (!is_blank (*cell))
      return TRUE;

  return FALSE;
}

static GtkWidget *
new_table (View *view, const CaveBlock *table)
{
  GtkWidget *grid = gtk_grid_new ();
  guint columns = g_strv_length (table->rows->pdata[0]);
  g_autofree gboolean *shows = g_new (gboolean, columns);

  for (guint column = 0; column < columns; column++)
    shows[column] = column_has_words (table, column);

  for (guint row = head_has_words (table) ? 0 : 1; row < table->rows->len; row++)
    for (guint column = 0; column < columns; column++)
      if (shows[column])
        {
          GtkWidget *cell = new_text (view, find_cell (table, row, column), "cell");

          /* A table that cannot be narrower scrolls, rather than break its words. */
          gtk_label_set_wrap_mode (GTK_LABEL (cell), PANGO_WRAP_WORD);
          gtk_widget_set_hexpand (cell, column + 1 == columns);
          if (row == 0)
            gtk_widget_add_css_class (cell, "heading");
          gtk_grid_attach (GTK_GRID (grid), cell, (int) column, (int) row, 1, 1);
        }

  return grid;
}

static GtkWidget *
new_block (View *view, const CaveBlock *block)
{
  if (block->type == CAVE_BLOCK_ITEM)
    return new_item (view, block);
  if (block->type == CAVE_BLOCK_CODE)
    return new_code (view, block);

  return block->type == CAVE_BLOCK_TABLE ? new_table (view, block)
                                         : new_text (view, block->text->str, "text");
}

static GtkWidget *
new_link (const CaveTopic *topic, const char *words)
{
  g_autofree char *markup = g_markup_printf_escaped ("<a href='%u'>%s</a>", topic->index, words);
  GtkWidget *label = new_markup_label (markup, "text");

  gtk_widget_set_halign (label, GTK_ALIGN_START);
  return label;
}

/* To the topics under its heading or, if there are none, to the next. */
static void
add_ways_on (const View *view, GtkBox *box)
{
  const GPtrArray *topics = view->manual->topics;
  guint first = view->topic->index + 1, end = first;

  while (end < topics->len && ((const CaveTopic *) topics->pdata[end])->level > view->topic->level)
    end++;

  for (guint i = first; i < end; i++)
    {
      const CaveTopic *topic = topics->pdata[i];
      GtkWidget *link = new_link (topic, topic->title);

      gtk_widget_set_margin_start (link, 18 * (topic->level - view->topic->level - 1));
      gtk_box_append (box, link);
    }

  if (end == first && first < topics->len)
    {
      const CaveTopic *next = topics->pdata[first];
      g_autofree char *words = g_strdup_printf (_ ("Next: %s"), next->title);

      gtk_box_append (box, new_link (next, words));
    }
}

GtkWidget *
cave_topic_view_new (const CaveManual *manual, const CaveTopic *topic, const char *const *marked,
                     GtkWidget **first_marked)
{
  View view = { manual, topic, marked };
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));
  GtkBox *ways = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 6));

  gtk_widget_add_css_class (GTK_WIDGET (box), "topic");
  gtk_box_append (box, cave_paragraph_new (topic->title, "title-2"));
  for (guint i = 0; i < topic->n_blocks; i++)
    gtk_box_append (box, new_block (&view, topic->blocks[i]));

  add_ways_on (&view, ways);
  gtk_box_append (box, GTK_WIDGET (ways));
  *first_marked = view.first_marked;
  return GTK_WIDGET (box);
}
