/* A list model of the rows of a list that is edited in place. A row is kept, with the focus, and is
 * told what to show. A dungeon can call for hundreds, so the model grows by a few in each frame. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  guint (*count) (gpointer owner);
  GtkWidget *(*make) (gpointer owner);
  void (*show) (gpointer owner, GtkWidget *row, guint index);
  void (*grown) (gpointer owner); /* Rows have been added in a later frame. May be NULL. */
} CaveRowClass;

typedef struct _CaveRowList CaveRowList;

/* Transfer none: the view keeps the list, which starts empty. */
CaveRowList *cave_row_list_for_list_box (GtkListBox *view, const CaveRowClass *klass,
                                         gpointer owner);
CaveRowList *cave_row_list_for_grid (GtkGrid *view, int columns, const CaveRowClass *klass,
                                     gpointer owner);

/* Call it when the owner has other things to show. */
void cave_row_list_update (CaveRowList *self);

/* Of those that have been made so far. */
guint cave_row_list_count (const CaveRowList *self);
/* Transfer none. NULL if it has not been made. */
gpointer cave_row_list_get (const CaveRowList *self, guint index);
