#include "app/import/import-view.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/focus.h"
#include "app/common/navigation.h"
#include "app/common/widgets.h"
#include "app/forms/inputs.h"
#include "app/import/map-folder.h"
#include "app/import/map-previews.h"
#include "app/import/piece-cell.h"
#include "app/import/piece-groups.h"
#include "app/import/piece-pictures.h"

struct _CaveImportView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *find_folder, *finish, *add_floor;
  CaveMapPreviews *previews;
  GtkWidget *group_list;
  GtkSingleSelection *group_selection;
  GtkStringList *titles; /* Of the groups. */
  GtkSelectionModel *selection;
  GtkStringList *ids; /* Of the pieces. */
  GtkBox *answer_box;
  GtkDropDown *chooser;
  GtkLabel *selected;

  char *path;
  CaveTiledMap *map;
  CaveTiledLegend *legend;
  GPtrArray *groups;
  const GPtrArray *pieces; /* Of the group that shows. */
  CavePiecePictures *pictures;
  CavePlace way_back;
};

G_DEFINE_FINAL_TYPE (CaveImportView, cave_import_view, ADW_TYPE_BIN)

static guint changed_signal;

static const CaveTiledPiece *
piece_at (CaveImportView *self, guint position)
{
  return self->pieces->pdata[position];
}

/* NULL if nobody has said. */
static const char *
meaning_at (CaveImportView *self, guint position)
{
  return cave_tiled_legend_get (self->legend, piece_at (self, position));
}

/* The first line is for a selection that has no one meaning. */
static void
show_answer (CaveImportView *self)
{
  g_autoptr (GtkBitset) selected = gtk_selection_model_get_selection (self->selection);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (0, NULL, TRUE);
  guint count = (guint) gtk_bitset_get_size (selected), line = 0;
  const char *shared = count > 0 ? meaning_at (self, gtk_bitset_get_minimum (selected)) : NULL;

  for (guint i = 0; shared != NULL && i < self->pieces->len; i++)
    if (gtk_bitset_contains (selected, i) && meaning_at (self, i) != shared)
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

/* All of it is selected, so that one choice can say what a whole layer is. */
static void
show_group (CaveImportView *self)
{
  const CavePieceGroup *group =
    self->groups->pdata[gtk_single_selection_get_selected (self->group_selection)];
  g_autofree const char **ids = g_new0 (const char *, group->pieces->len + 1);

  for (guint i = 0; i < group->pieces->len; i++)
    ids[i] = ((const CaveTiledPiece *) group->pieces->pdata[i])->id;

  gtk_string_list_splice (self->ids, 0, g_list_model_get_n_items (G_LIST_MODEL (self->ids)), NULL);
  self->pieces = group->pieces;
  gtk_string_list_splice (self->ids, 0, 0, ids);
  gtk_selection_model_select_all (self->selection);
}

/* Tab would pass every tile on the way. */
static void
ask_for_meaning (CaveImportView *self)
{
  if (gtk_widget_grab_focus (GTK_WIDGET (self->chooser)))
    gtk_widget_activate (GTK_WIDGET (self->chooser));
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

  for (guint i = 0; line > 0 && i < self->pieces->len; i++)
    if (gtk_bitset_contains (selected, i))
      self->legend->meanings[piece_at (self, i)->index] = cave_tiled_list_meanings ()[line - 1];

  update_cells (self);
  cave_map_previews_update (self->previews);
}

static void
show_cell (GtkListItem *item, CaveImportView *self)
{
  const CaveTiledPiece *piece;

  if (gtk_list_item_get_item (item) == NULL)
    return;

  piece = piece_at (self, gtk_list_item_get_position (item));
  cave_piece_cell_show (CAVE_PIECE_CELL (gtk_list_item_get_child (item)), piece,
                        cave_tiled_legend_get (self->legend, piece),
                        cave_piece_pictures_get (self->pictures, piece));
}

static void
on_cell_setup (CaveImportView *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (CAVE_TYPE_PIECE_CELL, NULL));
  g_signal_connect_object (self, "changed", G_CALLBACK (show_cell), item, G_CONNECT_SWAPPED);
}

static void
on_cell_bind (CaveImportView *self, GtkListItem *item)
{
  show_cell (item, self);
}

static void
show_row (GtkListItem *item, CaveImportView *self)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  g_autofree char *state = NULL;
  const CavePieceGroup *group;

  if (gtk_list_item_get_item (item) == NULL)
    return;

  group = self->groups->pdata[gtk_list_item_get_position (item)];
  state = cave_piece_group_describe (group, self->legend);
  cave_label_printf (GTK_LABEL (gtk_widget_get_first_child (row)), "%s", group->title);
  cave_label_printf (GTK_LABEL (gtk_widget_get_last_child (row)), "%s", state);
}

static GtkWidget *
make_line (const char *const *classes)
{
  return g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_MIDDLE,
                       "max-width-chars", 1, "css-classes", classes, NULL);
}

static void
on_row_setup (CaveImportView *self, GtkListItem *item)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_add_css_class (row, "piece");
  gtk_box_append (GTK_BOX (row), make_line ((const char *[]){ NULL }));
  gtk_box_append (GTK_BOX (row), make_line ((const char *[]){ "caption", "dim-label", NULL }));
  gtk_list_item_set_child (item, row);
  g_signal_connect_object (self, "changed", G_CALLBACK (show_row), item, G_CONNECT_SWAPPED);
}

static void
on_row_bind (CaveImportView *self, GtkListItem *item)
{
  show_row (item, self);
}

typedef struct
{
  CaveTiledMap *map;
  CaveTiledLegend *legend;
  CavePlace place;
  CaveDungeon *dungeon;
} Import;

static void
make_dungeon (gpointer data, GError **error)
{
  Import *import = data;

  import->dungeon = cave_tiled_map_to_dungeon (import->map, import->legend, NULL, error);
}

static void
on_made (gpointer owner, gpointer data, const GError *error)
{
  const Import *import = data;

  if (error == NULL)
    cave_go (owner, &(CaveDestination){ import->place, .imported = import->dungeon });
  else
    cave_show_error (owner, _ ("Could Not Import the Dungeon"), error);
}

static void
free_import (gpointer data)
{
  Import *import = data;

  cave_tiled_map_unref (import->map);
  g_free (import->legend);
  g_clear_pointer (&import->dungeon, cave_record_free);
  g_free (import);
}

static void
on_import (GtkWidget *widget, const char *action, GVariant *parameter)
{
  static const CaveWait wait = { N_ ("Opening…"), TRUE, make_dungeon, on_made, free_import };
  CaveImportView *self = CAVE_IMPORT_VIEW (widget);
  Import import = { cave_tiled_map_ref (self->map), cave_tiled_legend_copy (self->legend),
                    g_str_equal (action, "import.add-floor") ? CAVE_PLACE_BACK_TO_EDITOR
                                                             : CAVE_PLACE_EDITOR };

  cave_wait_for (self, &wait, g_memdup2 (&import, sizeof import));
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_go (widget, &(CaveDestination){ CAVE_IMPORT_VIEW (widget)->way_back });
}

static void
on_find_folder (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_reopen_map_in_folder (widget, CAVE_IMPORT_VIEW (widget)->path);
}

static gboolean
cave_import_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (CAVE_IMPORT_VIEW (widget)->group_list, GTK_DIR_TAB_FORWARD) ||
         gtk_widget_grab_focus (CAVE_IMPORT_VIEW (widget)->finish);
}

static void
cave_import_view_finalize (GObject *object)
{
  CaveImportView *self = CAVE_IMPORT_VIEW (object);

  cave_piece_pictures_free (self->pictures);
  g_ptr_array_unref (self->groups);
  g_free (self->legend);
  cave_tiled_map_unref (self->map);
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
  gtk_widget_class_install_action (widget_class, "import.add-floor", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "import.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "import.find-folder", NULL, on_find_folder);

  g_type_ensure (CAVE_TYPE_MAP_PREVIEWS);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("import-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, title);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, find_folder);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, finish);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, add_floor);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, previews);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, group_list);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, group_selection);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, titles);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, selection);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, ids);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, answer_box);
  gtk_widget_class_bind_template_child (widget_class, CaveImportView, selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_row_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_cell_bind);
  gtk_widget_class_bind_template_callback (widget_class, show_group);
  gtk_widget_class_bind_template_callback (widget_class, show_answer);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_meaning);
}

static void
cave_import_view_init (CaveImportView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->pictures = cave_piece_pictures_new (update_cells, self);
  self->chooser = cave_chooser_new (_ ("Meaning"));
  gtk_widget_set_hexpand (GTK_WIDGET (self->chooser), TRUE);
  gtk_box_append (self->answer_box, GTK_WIDGET (self->chooser));
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (on_answered), self,
                           G_CONNECT_SWAPPED);
}

static gboolean
lacks_pictures (const GPtrArray *pieces)
{
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < pieces->len; i++)
    {
      const CaveTiledPicture *picture = ((const CaveTiledPiece *) pieces->pdata[i])->picture;

      if (picture != NULL && picture->path != NULL &&
          g_hash_table_add (tried, (gpointer) picture->path) &&
          !g_file_test (picture->path, G_FILE_TEST_EXISTS))
        return TRUE;
    }

  return FALSE;
}

static void
offer_ways_on (CaveImportView *self, const CaveDungeon *host)
{
  self->way_back = host != NULL ? CAVE_PLACE_BACK_TO_EDITOR : CAVE_PLACE_DUNGEONS;
  gtk_widget_set_visible (self->add_floor, host != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "import.add-floor",
                                 host != NULL && host->floors->len < CAVE_MOST_FLOORS);

  if (host != NULL)
    {
      gtk_button_set_label (GTK_BUTTON (self->finish), _ ("_New Dungeon"));
      gtk_widget_remove_css_class (self->finish, "suggested-action");
    }
}

CaveImportView *
cave_import_view_new (const char *path, CaveTiledMap *map, GPtrArray *groups,
                      const CaveDungeon *host)
{
  CaveImportView *self = g_object_new (CAVE_TYPE_IMPORT_VIEW, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree const char **titles = g_new0 (const char *, groups->len + 1);

  self->path = g_strdup (path);
  self->map = cave_tiled_map_ref (map);
  self->legend = cave_tiled_legend_new (map);
  self->groups = g_ptr_array_ref (groups);

  for (guint i = 0; i < groups->len; i++)
    titles[i] = ((const CavePieceGroup *) groups->pdata[i])->title;

  gtk_string_list_splice (self->titles, 0, 0, titles);
  if (groups->len > 0)
    show_group (self);

  adw_window_title_set_subtitle (self->title, name);
  gtk_widget_set_visible (self->find_folder,
                          cave_is_sandboxed () && lacks_pictures (cave_tiled_map_get_pieces (map)));
  offer_ways_on (self, host);
  show_answer (self);
  cave_map_previews_open (self->previews, map, self->legend);
  return self;
}
