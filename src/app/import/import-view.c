#include "app/import/import-view.h"

#include <glib/gi18n.h>

#include "app/choosers.h"
#include "app/dialogs.h"
#include "app/focus.h"
#include "app/forms/inputs.h"
#include "app/import/map-folder.h"
#include "app/import/piece-cell.h"
#include "app/import/piece-pictures.h"
#include "app/navigation.h"
#include "app/thumbnails.h"
#include "app/widgets.h"
#include "base/worker.h"

#define PREVIEW_WIDTH 960
#define PREVIEW_HEIGHT 720

struct _CaveImportView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkGridView *grid;
  GtkSelectionModel *selection;
  GtkStringList *ids; /* Of the pieces, in their order. */
  GtkBox *answer_box;
  GtkDropDown *chooser;
  GtkLabel *selected, *summary;
  GtkPicture *preview;
  GtkWidget *find_folder;

  char *path;
  CaveTiledMap **map;   /* In a box that a preview in another thread shares. */
  GHashTable *meanings; /* The designer's, from a piece's id. */
  CavePiecePictures *pictures;
  CaveWorker *worker;
};

G_DEFINE_FINAL_TYPE (CaveImportView, cave_import_view, ADW_TYPE_BIN)

static guint changed_signal;

typedef struct
{
  CaveTiledMap **map;
  GHashTable *meanings;
  GdkTexture *picture;
  GError *error;
} Job;

static void
clear_map (gpointer box)
{
  cave_tiled_map_free (*(CaveTiledMap **) box);
}

static gpointer
prepare (gpointer owner)
{
  CaveImportView *self = owner;
  Job job = { g_atomic_rc_box_acquire (self->map), g_hash_table_new (g_str_hash, g_str_equal) };
  GHashTableIter iter;
  gpointer id, meaning;

  g_hash_table_iter_init (&iter, self->meanings);
  while (g_hash_table_iter_next (&iter, &id, &meaning))
    g_hash_table_insert (job.meanings, id, meaning);

  return g_memdup2 (&job, sizeof job);
}

static void
draw_preview (gpointer data)
{
  Job *job = data;
  g_autoptr (CaveDungeon) dungeon =
    cave_tiled_map_to_dungeon (*job->map, job->meanings, NULL, &job->error);
  g_autoptr (CaveStage) stage = cave_stage_new ();

  if (dungeon != NULL)
    job->picture = cave_preview_of_dungeon (stage, dungeon, PREVIEW_WIDTH, PREVIEW_HEIGHT);
}

static const CaveTiledPiece *
piece_at (CaveImportView *self, guint position)
{
  return cave_tiled_map_get_pieces (*self->map)->pdata[position];
}

/* NULL if nobody has said. */
static const char *
meaning_of (CaveImportView *self, const CaveTiledPiece *piece)
{
  const char *meaning = g_hash_table_lookup (self->meanings, piece->id);

  return meaning != NULL ? meaning : piece->meaning;
}

static void
show_preview (gpointer owner, gpointer data)
{
  CaveImportView *self = owner;
  const Job *job = data;
  guint unnamed = 0;

  for (guint i = 0; i < cave_tiled_map_get_pieces (*self->map)->len; i++)
    unnamed += meaning_of (self, piece_at (self, i)) == NULL;

  gtk_picture_set_paintable (self->preview, GDK_PAINTABLE (job->picture));

  if (job->error != NULL)
    gtk_label_set_text (self->summary, job->error->message);
  else if (unnamed > 0)
    cave_label_printf (self->summary,
                       ngettext ("%u tile has no meaning yet, and will be open ground",
                                 "%u tiles have no meaning yet, and will be open ground", unnamed),
                       unnamed);
  else
    gtk_label_set_text (self->summary, _ ("Every tile has a meaning"));
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_hash_table_unref (job->meanings);
  g_atomic_rc_box_release_full (job->map, clear_map);
  g_clear_object (&job->picture);
  g_clear_error (&job->error);
  g_free (job);
}

/* The first line is for a selection that has no one meaning. */
static void
show_answer (CaveImportView *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  guint count = (guint) gtk_bitset_get_size (selected), line = 0;
  const char *shared =
    count > 0 ? meaning_of (self, piece_at (self, gtk_bitset_get_minimum (selected))) : NULL;

  for (guint i = 1; i < count; i++)
    if (meaning_of (self, piece_at (self, gtk_bitset_get_nth (selected, i))) != shared)
      shared = NULL;

  g_ptr_array_add (labels, _ ("Choose…"));
  for (const char *const *meaning = cave_tiled_list_meanings (); *meaning != NULL; meaning++)
    {
      line = *meaning == shared ? labels->len : line;
      g_ptr_array_add (labels, (gpointer) cave_tiled_meaning_title (*meaning));
    }

  cave_chooser_show (self->chooser, (const char *const *) labels->pdata, line);
  cave_label_printf (self->selected,
                     ngettext ("%u selected tile is", "%u selected tiles are", count), count);
  gtk_widget_set_sensitive (GTK_WIDGET (self->answer_box), count > 0);
}

static void
update_cells (gpointer self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_answered (CaveImportView *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  guint line = gtk_drop_down_get_selected (self->chooser);

  for (guint i = 0; line > 0 && i < gtk_bitset_get_size (selected); i++)
    g_hash_table_insert (self->meanings, piece_at (self, gtk_bitset_get_nth (selected, i))->id,
                         (gpointer) cave_tiled_list_meanings ()[line - 1]);

  update_cells (self);
  cave_worker_request (self->worker);
}

static void
show_cell (GtkListItem *item, CaveImportView *self)
{
  const CaveTiledPiece *piece;

  if (gtk_list_item_get_item (item) == NULL)
    return;

  piece = piece_at (self, gtk_list_item_get_position (item));
  cave_piece_cell_show (CAVE_PIECE_CELL (gtk_list_item_get_child (item)), piece,
                        meaning_of (self, piece), cave_piece_pictures_get (self->pictures, piece));
}

static void
on_setup (CaveImportView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (CAVE_TYPE_PIECE_CELL, NULL));
  g_signal_connect_object (self, "changed", G_CALLBACK (show_cell), item, G_CONNECT_SWAPPED);
}

static void
on_bind (CaveImportView *self, GtkListItem *item)
{
  show_cell (item, self);
}

static void
on_import (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveImportView *self = CAVE_IMPORT_VIEW (widget);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon =
    cave_tiled_map_to_dungeon (*self->map, self->meanings, NULL, &error);

  if (dungeon != NULL)
    cave_go (widget, &(CaveDestination){ CAVE_PLACE_EDITOR, .imported = dungeon });
  else
    cave_show_error (self, _ ("Could Not Import the Dungeon"), error);
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_go (widget, &(CaveDestination){ CAVE_PLACE_DUNGEONS });
}

static void
on_find_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_reopen_map_in_folder (widget, CAVE_IMPORT_VIEW (widget)->path);
}

static gboolean
cave_import_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (GTK_WIDGET (CAVE_IMPORT_VIEW (widget)->grid), GTK_DIR_TAB_FORWARD);
}

static void
cave_import_view_finalize (GObject *object)
{
  CaveImportView *self = CAVE_IMPORT_VIEW (object);

  cave_worker_free (self->worker);
  cave_piece_pictures_free (self->pictures);
  g_hash_table_unref (self->meanings);
  g_atomic_rc_box_release_full (self->map, clear_map);
  g_free (self->path);

  G_OBJECT_CLASS (cave_import_view_parent_class)->finalize (object);
}

static void
cave_import_view_class_init (CaveImportViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_import_view_finalize;
  cave_focus_install (widget_class, cave_import_view_grab_focus);
  changed_signal = cave_changed_signal_new (CAVE_TYPE_IMPORT_VIEW);

  gtk_widget_class_install_action (widget_class, "import.finish", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "import.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "import.find-folder", NULL, on_find_folder);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("import-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, title);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, grid);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, selection);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, ids);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, answer_box);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, selected);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, summary);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, preview);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, find_folder);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, show_answer);
}

static void
cave_import_view_init (CaveImportView *self)
{
  static const CaveWork work = { prepare, draw_preview, show_preview, free_job };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->meanings = g_hash_table_new (g_str_hash, g_str_equal);
  self->pictures = cave_piece_pictures_new (update_cells, self);
  self->worker = cave_worker_new (&work, self, 0);
  self->chooser = cave_chooser_new (_ ("Meaning"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->chooser), TRUE);
  gtk_box_append (self->answer_box, GTK_WIDGET (self->chooser));
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (on_answered), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
lacks_pictures (const GPtrArray *pieces)
{
  g_autoptr (GHashTable) tried = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < pieces->len; i++)
    {
      const char *picture = ((const CaveTiledPiece *) pieces->pdata[i])->picture;

      if (picture != NULL && g_hash_table_add (tried, (gpointer) picture) &&
          !g_file_test (picture, G_FILE_TEST_EXISTS))
        return TRUE;
    }

  return FALSE;
}

CaveImportView *
cave_import_view_new (const char *path, CaveTiledMap *map)
{
  CaveImportView *self = g_object_new (CAVE_TYPE_IMPORT_VIEW, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  const GPtrArray *pieces = cave_tiled_map_get_pieces (map);
  g_autofree const char **ids = g_new0 (const char *, pieces->len + 1);

  self->path = g_strdup (path);
  self->map = g_atomic_rc_box_dup (sizeof map, &map);

  for (guint i = 0; i < pieces->len; i++)
    ids[i] = piece_at (self, i)->id;

  gtk_string_list_splice (self->ids, 0, 0, ids);
  adw_window_title_set_subtitle (self->title, name);
  gtk_widget_set_visible (self->find_folder, cave_is_sandboxed () && lacks_pictures (pieces));
  gtk_selection_model_select_item (self->selection, 0, TRUE);
  show_answer (self);
  cave_worker_request (self->worker);
  return self;
}
