#include "app/forms/fold-row.h"

#include <glib/gi18n.h>

#include "app/forms/field-row.h"

struct _CaveFoldRow
{
  GtkListBoxRow parent_instance;

  const char *title;
  GHashTable *open;
  GPtrArray *rows;
  GtkWidget *button;
  GtkImage *arrow;
  GtkLabel *heading, *note;
};

G_DEFINE_FINAL_TYPE (CaveFoldRow, cave_fold_row, GTK_TYPE_LIST_BOX_ROW)

/* Empty if there are none. */
static char *
describe_changes (CaveFoldRow *self)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *list = NULL;

  for (guint i = 0; i < self->rows->len; i++)
    if (cave_field_row_is_changed (self->rows->pdata[i]))
      g_ptr_array_add (labels, (gpointer) cave_field_row_get_label (self->rows->pdata[i]));

  if (labels->len == 0)
    return g_strdup ("");

  list = g_strjoinv (", ", (char **) labels->pdata);
  /* Translators: a count of fields, and their names. */
  return g_strdup_printf (ngettext ("%u changed: %s", "%u changed: %s", labels->len), labels->len,
                          list);
}

void
cave_fold_row_refresh (CaveFoldRow *self)
{
  gboolean is_open = g_hash_table_contains (self->open, self->title), has_rows = FALSE;
  g_autofree char *note = is_open ? g_strdup ("") : describe_changes (self);

  for (guint i = 0; i < self->rows->len; i++)
    {
      gboolean has_effect = cave_field_row_has_effect (self->rows->pdata[i]);

      gtk_widget_set_visible (self->rows->pdata[i], is_open && has_effect);
      has_rows |= has_effect;
    }

  gtk_widget_set_visible (GTK_WIDGET (self), has_rows);
  gtk_image_set_from_icon_name (self->arrow, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  gtk_label_set_text (self->note, note);
  gtk_widget_set_visible (GTK_WIDGET (self->note), *note != '\0');
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_STATE_EXPANDED,
                               is_open, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, note, -1);
}

static void
on_clicked (CaveFoldRow *self)
{
  if (!g_hash_table_remove (self->open, self->title))
    g_hash_table_add (self->open, (gpointer) self->title);

  cave_fold_row_refresh (self);
}

void
cave_fold_row_add (CaveFoldRow *self, GtkWidget *row)
{
  g_ptr_array_add (self->rows, row);
}

static void
cave_fold_row_finalize (GObject *object)
{
  g_ptr_array_unref (CAVE_FOLD_ROW (object)->rows);
  g_hash_table_unref (CAVE_FOLD_ROW (object)->open);

  G_OBJECT_CLASS (cave_fold_row_parent_class)->finalize (object);
}

static void
cave_fold_row_class_init (CaveFoldRowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_fold_row_finalize;
}

static void
cave_fold_row_init (CaveFoldRow *self)
{
  GtkGrid *grid =
    g_object_new (GTK_TYPE_GRID, "column-spacing", 6, "valign", GTK_ALIGN_CENTER, NULL);

  self->rows = g_ptr_array_new ();
  self->arrow =
    g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  self->heading = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                PANGO_ELLIPSIZE_END, NULL);
  self->note = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                             "max-width-chars", 1, "css-classes",
                             (const char *[]){ "caption", "accent", NULL }, NULL);
  gtk_grid_attach (grid, GTK_WIDGET (self->arrow), 0, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->heading), 1, 0, 1, 1);
  gtk_grid_attach (grid, GTK_WIDGET (self->note), 1, 1, 1, 1);

  self->button = g_object_new (GTK_TYPE_BUTTON, "child", grid, "has-frame", FALSE, NULL);
  g_signal_connect_swapped (self->button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_list_box_row_set_child (GTK_LIST_BOX_ROW (self), self->button);
  gtk_widget_add_css_class (GTK_WIDGET (self), "fold");
}

CaveFoldRow *
cave_fold_row_new (const char *title, GHashTable *open)
{
  CaveFoldRow *self =
    g_object_new (CAVE_TYPE_FOLD_ROW, "activatable", FALSE, "focusable", FALSE, NULL);

  self->title = title;
  self->open = g_hash_table_ref (open);
  gtk_label_set_text (self->heading, _ (title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (title), -1);
  return self;
}
