#include "app/common/long-list.h"

#include "app/common/next-frame.h"
#include "app/common/widgets.h"

struct _CaveLongList
{
  AdwBin parent_instance;

  GtkListBox *box;
  CaveLineModel *lines;
  GtkSliceListModel *shown;
  CaveRowFunc make_row;
};

G_DEFINE_FINAL_TYPE (CaveLongList, cave_long_list, ADW_TYPE_BIN)

GtkWidget *
cave_line_row_new (const CaveLine *line)
{
  GtkWidget *row = cave_plain_row_new (line->title, line->subtitle);

  if (line->action != NULL)
    g_object_set (row, "action-target", line->target, "action-name", line->action, "activatable",
                  TRUE, NULL);

  return row;
}

static GtkWidget *
on_row_wanted (gpointer line, gpointer self)
{
  return CAVE_LONG_LIST (self)->make_row (line);
}

/* Within a page of the view, so that scrolling and the focus always have somewhere to go. */
static gboolean
is_end_near (CaveLongList *self)
{
  GtkWidget *pane = gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_SCROLLED_WINDOW);
  graphene_rect_t bounds;

  return gtk_widget_get_mapped (GTK_WIDGET (self)) &&
         gtk_widget_compute_bounds (GTK_WIDGET (self), pane, &bounds) &&
         bounds.origin.y + bounds.size.height < 2.0 * gtk_widget_get_height (pane);
}

/* After a frame, every row has its place. */
static void
on_painted (CaveLongList *self)
{
  guint size = gtk_slice_list_model_get_size (self->shown);

  if (size < g_list_model_get_n_items (G_LIST_MODEL (self->lines)) && is_end_near (self))
    gtk_slice_list_model_set_size (self->shown, size + CAVE_NEW_ROWS_IN_A_FRAME);
}

void
cave_long_list_update (CaveLongList *self, guint count)
{
  guint kept = cave_line_model_count_unchanged (self->lines, count);
  GtkWidget *focus = gtk_widget_get_focus_child (GTK_WIDGET (self->box));

  if (focus != NULL && gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (focus)) >= (int) kept)
    cave_give_up_focus (focus);

  /* However far it had grown, only a frame's worth of rows is made anew at once. */
  gtk_slice_list_model_set_size (self->shown, MIN (gtk_slice_list_model_get_size (self->shown),
                                                   kept + CAVE_NEW_ROWS_IN_A_FRAME));
  cave_line_model_update (self->lines, count);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
cave_long_list_bind (CaveLongList *self, const char *name, CaveLineFunc make_line, gpointer owner,
                     CaveRowFunc make_row)
{
  self->make_row = make_row;
  self->lines = cave_line_model_new (make_line, owner);
  self->shown = gtk_slice_list_model_new (g_object_ref (G_LIST_MODEL (self->lines)), 0,
                                          CAVE_NEW_ROWS_IN_A_FRAME);
  gtk_list_box_bind_model (self->box, G_LIST_MODEL (self->shown), on_row_wanted, self, NULL);
  if (name != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->box), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                    -1);
}

static void
cave_long_list_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (cave_long_list_parent_class)->realize (widget);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (widget), "after-paint",
                            G_CALLBACK (on_painted), widget);
}

static void
cave_long_list_unrealize (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_func (gtk_widget_get_frame_clock (widget), on_painted, widget);
  GTK_WIDGET_CLASS (cave_long_list_parent_class)->unrealize (widget);
}

static void
cave_long_list_finalize (GObject *object)
{
  g_clear_object (&CAVE_LONG_LIST (object)->shown);
  g_clear_object (&CAVE_LONG_LIST (object)->lines);

  G_OBJECT_CLASS (cave_long_list_parent_class)->finalize (object);
}

static void
cave_long_list_class_init (CaveLongListClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_long_list_finalize;
  GTK_WIDGET_CLASS (klass)->realize = cave_long_list_realize;
  GTK_WIDGET_CLASS (klass)->unrealize = cave_long_list_unrealize;
}

static void
cave_long_list_init (CaveLongList *self)
{
  self->box = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->box), "boxed-list");
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}
