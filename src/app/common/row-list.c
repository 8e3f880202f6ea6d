#include "app/common/row-list.h"

#include "app/common/next-frame.h"
#include "app/common/widgets.h"

struct _CaveRowList
{
  const CaveRowClass *klass;
  gpointer owner;
  GtkWidget *view;
  GListStore *rows;
  int columns; /* Of a grid. */
};

guint
cave_row_list_count (const CaveRowList *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->rows));
}

gpointer
cave_row_list_get (const CaveRowList *self, guint index)
{
  g_autoptr (GObject) row = g_list_model_get_item (G_LIST_MODEL (self->rows), index);

  return row;
}

/* An owner that is hidden need not know that what it showed has gone, so it is not asked. */
static void
grow (CaveRowList *self)
{
  if (!gtk_widget_get_mapped (self->view))
    return;

  cave_row_list_update (self);
  if (self->klass->grown != NULL)
    self->klass->grown (self->owner);
}

static void
grow_in_next_frame (CaveRowList *self)
{
  cave_call_next_frame (self->view, G_CALLBACK (grow), self);
}

void
cave_row_list_update (CaveRowList *self)
{
  guint count = self->klass->count (self->owner), made = cave_row_list_count (self);

  for (; made > count; made--)
    {
      cave_give_up_focus (cave_row_list_get (self, made - 1));
      g_list_store_remove (self->rows, made - 1);
    }

  for (guint most = MIN (count, made + CAVE_NEW_ROWS_IN_A_FRAME); made < most; made++)
    {
      g_autoptr (GtkWidget) row = g_object_ref_sink (self->klass->make (self->owner));

      g_list_store_append (self->rows, row);
    }

  for (guint i = 0; i < made; i++)
    self->klass->show (self->owner, cave_row_list_get (self, i), i);

  if (made < count)
    grow_in_next_frame (self);
}

static void
free_list (gpointer data)
{
  CaveRowList *self = data;

  g_object_unref (self->rows);
  g_free (self);
}

static CaveRowList *
new_list (gpointer view, const CaveRowClass *klass, gpointer owner)
{
  CaveRowList *self = g_new (CaveRowList, 1);

  *self = (CaveRowList){ klass, owner, view, g_list_store_new (GTK_TYPE_WIDGET) };
  g_object_set_data_full (view, "row-list", self, free_list);
  g_signal_connect_swapped (view, "map", G_CALLBACK (grow_in_next_frame), self);
  return self;
}

static GtkWidget *
on_row_wanted (gpointer row, gpointer data)
{
  return g_object_ref (row);
}

CaveRowList *
cave_row_list_for_list_box (GtkListBox *view, const CaveRowClass *klass, gpointer owner)
{
  CaveRowList *self = new_list (view, klass, owner);

  gtk_list_box_bind_model (view, G_LIST_MODEL (self->rows), on_row_wanted, NULL, NULL);
  return self;
}

/* Rows come and go one at a time, at the end. */
static void
follow_in_grid (CaveRowList *self, guint position, guint removed, guint added)
{
  GtkGrid *grid = GTK_GRID (self->view);
  int column = (int) position % self->columns, line = (int) position / self->columns;

  if (removed > 0)
    gtk_grid_remove (grid, gtk_grid_get_child_at (grid, column, line));
  if (added > 0)
    gtk_grid_attach (grid, cave_row_list_get (self, position), column, line, 1, 1);
}

CaveRowList *
cave_row_list_for_grid (GtkGrid *view, int columns, const CaveRowClass *klass, gpointer owner)
{
  CaveRowList *self = new_list (view, klass, owner);

  self->columns = columns;
  g_signal_connect_swapped (self->rows, "items-changed", G_CALLBACK (follow_in_grid), self);
  return self;
}
