#include "app/home/replays-page.h"

#include <glib/gi18n.h>

#include "app/dialogs.h"
#include "app/home/replay-row.h"
#include "app/toasts.h"
#include "app/widgets.h"
#include "base/file.h"
#include "base/worker.h"
#include "run/shelf.h"

/* The last and the best come first, whether or not they have files. */
#define N_OWN 2

struct _CaveReplaysPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkListBox *last, *best, *imported;

  int slot;
  gboolean is_stale;
  CaveWorker *worker;
};

G_DEFINE_FINAL_TYPE (CaveReplaysPage, cave_replays_page, ADW_TYPE_BIN)

static void
clear_shelved (gpointer data)
{
  CaveShelved *shelved = data;

  g_free (shelved->path);
  g_clear_pointer (&shelved->replay, cave_replay_free);
  g_clear_error (&shelved->error);
}

static gpointer
list_files (gpointer owner)
{
  int slot = CAVE_REPLAYS_PAGE (owner)->slot;
  g_autoptr (GPtrArray) imported = cave_shelf_list_imported (slot);
  GArray *shelf = g_array_new (FALSE, FALSE, sizeof (CaveShelved));

  g_array_set_clear_func (shelf, clear_shelved);
  g_array_append_vals (
    shelf, (CaveShelved[N_OWN]){ { cave_shelf_last_path (slot) }, { cave_shelf_best_path (slot) } },
    N_OWN);
  for (guint i = 0; i < imported->len; i++)
    g_array_append_vals (shelf, &(CaveShelved){ g_strdup (imported->pdata[i]), TRUE }, 1);

  return shelf;
}

static void
read_files (gpointer job)
{
  GArray *shelf = job;

  for (guint i = 0; i < shelf->len; i++)
    {
      CaveShelved *shelved = &g_array_index (shelf, CaveShelved, i);

      if (cave_file_exists (shelved->path))
        shelved->replay = cave_replay_load (shelved->path, NULL, &shelved->error);
    }
}

static void
show_files (gpointer owner, gpointer job)
{
  CaveReplaysPage *self = owner;
  GtkListBox *lists[N_OWN + 1] = { self->last, self->best, self->imported };
  g_autoptr (CaveStage) stage = cave_stage_new ();
  GArray *shelf = job;
  gboolean has_any = FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    {
      cave_list_box_clear (lists[i]);
      gtk_widget_set_visible (GTK_WIDGET (lists[i]), FALSE);
    }

  for (guint i = 0; i < shelf->len; i++)
    {
      CaveShelved *shelved = &g_array_index (shelf, CaveShelved, i);
      GtkListBox *list = lists[MIN (i, N_OWN)];

      if (shelved->replay == NULL && shelved->error == NULL)
        continue;

      gtk_list_box_append (list, cave_replay_row_new (shelved, stage));
      gtk_widget_set_visible (GTK_WIDGET (list), TRUE);
      has_any = TRUE;
    }

  gtk_stack_set_visible_child_name (self->stack, has_any ? "replays" : "empty");
}

static void
refresh (CaveReplaysPage *self)
{
  if (!self->is_stale || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->is_stale = FALSE;
  cave_worker_request (self->worker);
}

void
cave_replays_page_load (CaveReplaysPage *self, int slot)
{
  self->slot = slot;
  self->is_stale = TRUE;
  refresh (self);
}

void
cave_replays_page_import (CaveReplaysPage *self, const char *source)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveReplay) replay = cave_replay_load (source, NULL, &error);
  g_autofree char *path = replay != NULL ? cave_shelf_import (self->slot, replay, &error) : NULL;

  if (path == NULL)
    {
      cave_show_error (self, _ ("Could Not Import the Replay"), error);
      return;
    }

  cave_show_toast (
    self, cave_toast_new (_ ("“%s” imported"), cave_dungeon_title (replay->dungeon->name)));
  cave_replays_page_load (self, self->slot);
}

static void
cave_replays_page_dispose (GObject *object)
{
  g_clear_pointer (&CAVE_REPLAYS_PAGE (object)->worker, cave_worker_free);

  G_OBJECT_CLASS (cave_replays_page_parent_class)->dispose (object);
}

static void
cave_replays_page_class_init (CaveReplaysPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cave_replays_page_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("replays-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveReplaysPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveReplaysPage, last);
  gtk_widget_class_bind_template_child (widget_class, CaveReplaysPage, best);
  gtk_widget_class_bind_template_child (widget_class, CaveReplaysPage, imported);
}

static void
cave_replays_page_init (CaveReplaysPage *self)
{
  static const CaveWork work = { list_files, read_files, show_files,
                                 (GDestroyNotify) g_array_unref };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->worker = cave_worker_new (&work, self, 0);
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}
