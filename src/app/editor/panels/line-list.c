#include "app/editor/panels/line-list.h"

static void
on_row_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);

  gtk_box_append (GTK_BOX (row), gtk_image_new ());
  gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                               "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
  gtk_list_item_set_child (item, row);
}

static void
on_row_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  const CaveLine *line = gtk_list_item_get_item (item);
  GtkWidget *row = gtk_list_item_get_child (item);

  g_object_set (gtk_widget_get_first_child (row), "icon-name", line->icon, "visible",
                line->icon != NULL, "css-classes", (const char *[]){ line->style, NULL }, NULL);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), line->title);
  gtk_list_item_set_activatable (item, line->action != NULL);

  /* The parent is what takes the focus. Before GTK 4.12 the item cannot name it. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (row)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, line->title, -1);
}

static void
on_row_activated (GtkListView *list, guint index)
{
  g_autoptr (CaveLine) line =
    g_list_model_get_item (G_LIST_MODEL (gtk_list_view_get_model (list)), index);

  if (line->action != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (list), line->action, line->target);
}

void
cave_line_list_set_up (GtkListView *list, CaveLineModel *lines)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_autoptr (GtkNoSelection) model = gtk_no_selection_new (g_object_ref (G_LIST_MODEL (lines)));

  g_signal_connect (factory, "setup", G_CALLBACK (on_row_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_row_bind), NULL);
  g_signal_connect (list, "activate", G_CALLBACK (on_row_activated), NULL);
  g_object_set (list, "factory", factory, "model", model, "single-click-activate", TRUE, NULL);
}
