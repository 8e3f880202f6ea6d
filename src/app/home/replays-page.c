#include "app/home/replays-page.h"

#include "app/common/widgets.h"
#include "app/home/replay-row.h"

struct _CaveReplaysPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  CaveFileList *last, *best, *imported;
  int slot;
};

G_DEFINE_FINAL_TYPE (CaveReplaysPage, cave_replays_page, ADW_TYPE_BIN)

static void
on_list_changed (CaveReplaysPage *self)
{
  int last = cave_file_list_count (self->last), best = cave_file_list_count (self->best),
      imported = cave_file_list_count (self->imported);

  if (last >= 0 && best >= 0 && imported >= 0)
    gtk_stack_set_visible_child_name (self->stack,
                                      last + best + imported > 0 ? "replays" : "empty");
}

static void
load_if_shown (CaveReplaysPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  cave_file_list_load (self->last, &cave_last_replay_rows, self->slot);
  cave_file_list_load (self->best, &cave_best_replay_rows, self->slot);
  cave_file_list_load (self->imported, &cave_imported_replay_rows, self->slot);
}

void
cave_replays_page_load (CaveReplaysPage *self, int slot)
{
  self->slot = slot;
  load_if_shown (self);
}

static void
cave_replays_page_class_init (CaveReplaysPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (CAVE_TYPE_FILE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("replays-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveReplaysPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveReplaysPage, last);
  gtk_widget_class_bind_template_child (widget_class, CaveReplaysPage, best);
  gtk_widget_class_bind_template_child (widget_class, CaveReplaysPage, imported);
  gtk_widget_class_bind_template_callback (widget_class, on_list_changed);
}

static void
cave_replays_page_init (CaveReplaysPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_after (self, "map", G_CALLBACK (load_if_shown), NULL);
}
