#include "app/share/share-view.h"

#include <glib/gi18n.h>

#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/focus.h"
#include "app/common/run-words.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/home/menu-backdrop.h"
#include "app/share/card-preview.h"
#include "base/files/file.h"
#include "base/files/png-chunks.h"
#include "base/worker.h"
#include "card/words.h"
#include "run/cards/card.h"

struct _CaveShareView
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  CaveCardPreview *preview;
  GtkCheckButton *include;
  GtkLabel *heading, *detail, *note;
  GtkWidget *back, *save, *spinner;

  CaveDungeon *dungeon;
  CaveWin *playtest;  /* Until the search takes it. */
  CaveWorker *search; /* NULL once it has ended. */
  CaveReplay *proof;  /* What it found; may be NULL. */
  CavePlace way_back;
  gboolean was_ready;
};

G_DEFINE_FINAL_TYPE (CaveShareView, cave_share_view, ADW_TYPE_BIN)

static void
show_readiness (CaveShareView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const GError *error = cave_card_preview_get_error (self->preview);
  gboolean is_ready = self->search == NULL && cave_card_preview_get_file (self->preview) != NULL;

  gtk_widget_action_set_enabled (widget, "share.save", is_ready);
  gtk_widget_action_set_enabled (widget, "share.copy", is_ready);
  gtk_spinner_set_spinning (GTK_SPINNER (self->spinner), !is_ready && error == NULL);
  if (error != NULL)
    cave_show_error (self, _ ("Could Not Make the Card"), error);

  if (is_ready && !self->was_ready && gtk_widget_is_focus (self->back))
    gtk_widget_grab_focus (self->save);

  self->was_ready |= is_ready;
}

static void
on_include_toggled (CaveShareView *self)
{
  cave_card_preview_set_proof (self->preview,
                               gtk_check_button_get_active (self->include) ? self->proof : NULL);
}

typedef struct
{
  CaveDungeon *dungeon;
  CaveWin *playtest;
  CaveReplay *proof;
} Search;

static gpointer
prepare_search (gpointer owner)
{
  CaveShareView *self = owner;
  Search search = { cave_record_copy (self->dungeon), g_steal_pointer (&self->playtest) };

  return g_memdup2 (&search, sizeof search);
}

static void
find_proof (gpointer data)
{
  Search *search = data;

  search->proof = cave_card_find_proof (search->dungeon, search->playtest);
}

static void
offer_proof (CaveShareView *self)
{
  g_autofree char *time = cave_format_ticks (self->proof->result->ticks);
  g_autofree char *label = g_strdup_printf (_ ("_Include my win in %s"), time);
  g_autofree char *terms = cave_describe_proof_terms (self->proof);
  g_autofree char *detail = CAVE_JOIN_FACTS (
    terms, _ ("Whoever opens the card has it checked, and can race your ghost for medals."));

  gtk_widget_set_visible (GTK_WIDGET (self->heading), FALSE);
  gtk_label_set_text (self->detail, detail);
  g_object_set (self->include, "label", label, "visible", TRUE, "active", TRUE, NULL);
}

static void
on_proof_found (gpointer owner, gpointer search)
{
  CaveShareView *self = owner;

  g_clear_pointer (&self->search, cave_worker_free);
  self->proof = g_steal_pointer (&((Search *) search)->proof);
  if (self->proof != NULL)
    offer_proof (self);
  else
    {
      g_autofree char *how =
        g_strjoin (" ",
                   _ ("To put your time on the card, win it from the first floor: in a run, "
                      "or in a playtest with no setup and no rewind."),
                   self->dungeon->needs_two ? NULL : _ ("A pair’s win does not count."), NULL);

      gtk_label_set_text (self->heading, _ ("You have not cleared this version yet"));
      gtk_label_set_text (self->detail, how);
    }

  show_readiness (self);
}

static void
free_search (gpointer data)
{
  Search *search = data;

  cave_record_free (search->dungeon);
  cave_record_free (search->playtest);
  cave_replay_free (search->proof);
  g_free (search);
}

typedef struct
{
  GBytes *file;
  char *path;
} Saving;

/* Through a link, or in a sandbox, where no extension can be added, any file may have been chosen.
 */
static void
write_card (gpointer data, GError **error)
{
  const Saving *saving = data;
  g_autoptr (CaveDungeon) there =
    g_file_test (saving->path, G_FILE_TEST_IS_REGULAR) && !cave_is_png_file (saving->path)
      ? cave_dungeon_load (saving->path, NULL, NULL)
      : NULL;

  if (there == NULL)
    cave_file_save (saving->path, saving->file, NULL, error);
  else
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                         _ ("That would replace the dungeon’s own file. Choose another name."));
}

static void
on_written (gpointer owner, gpointer saving, const GError *error)
{
  g_autofree char *file = g_path_get_basename (((Saving *) saving)->path);
  g_autofree char *name = cave_file_display_name (file);

  if (error == NULL)
    cave_show_toast (owner, cave_toast_new (_ ("“%s” saved"), name));
  else
    cave_show_error (owner, _ ("Could Not Save the Card"), error);
}

static void
free_saving (gpointer data)
{
  g_bytes_unref (((Saving *) data)->file);
  g_free (((Saving *) data)->path);
  g_free (data);
}

static void
save_to (gpointer owner, const char *path)
{
  static const CaveWait wait = { N_ ("Saving…"), FALSE, write_card, on_written, free_saving };
  Saving saving = { g_bytes_ref (g_object_get_data (owner, "chosen-card")), g_strdup (path) };

  cave_wait_for (owner, &wait, g_memdup2 (&saving, sizeof saving));
}

/* The card is held, since a portal's chooser may leave the view free to change meanwhile. */
static void
on_save (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveShareView *self = CAVE_SHARE_VIEW (widget);

  g_object_set_data_full (G_OBJECT (self), "chosen-card",
                          g_bytes_ref (cave_card_preview_get_file (self->preview)),
                          (GDestroyNotify) g_bytes_unref);
  cave_choose_file_to_write (self, _ ("Save Card"), cave_dungeon_title (self->dungeon->name),
                             CAVE_FILE_PICTURE, save_to);
}

/* As bytes: a texture would be encoded anew, without the dungeon. */
static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_for_bytes (
    "image/png", cave_card_preview_get_file (CAVE_SHARE_VIEW (widget)->preview));

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), content);
  cave_show_toast (widget, cave_toast_new (_ ("Card copied")));
}

static void
on_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_go (widget, &(CaveDestination){ CAVE_SHARE_VIEW (widget)->way_back });
}

static gboolean
cave_share_view_grab_focus (GtkWidget *widget)
{
  CaveShareView *self = CAVE_SHARE_VIEW (widget);

  return gtk_widget_grab_focus (gtk_widget_is_sensitive (self->save) ? self->save : self->back);
}

static void
cave_share_view_unroot (GtkWidget *widget)
{
  g_clear_pointer (&CAVE_SHARE_VIEW (widget)->search, cave_worker_free);

  GTK_WIDGET_CLASS (cave_share_view_parent_class)->unroot (widget);
}

static void
cave_share_view_finalize (GObject *object)
{
  CaveShareView *self = CAVE_SHARE_VIEW (object);

  cave_record_free (self->dungeon);
  cave_replay_free (self->proof);

  G_OBJECT_CLASS (cave_share_view_parent_class)->finalize (object);
}

static void
cave_share_view_class_init (CaveShareViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_share_view_finalize;
  widget_class->unroot = cave_share_view_unroot;
  cave_focus_install (widget_class, cave_share_view_grab_focus);

  gtk_widget_class_install_action (widget_class, "share.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "share.copy", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "share.save", NULL, on_save);

  g_type_ensure (CAVE_TYPE_CARD_PREVIEW);
  g_type_ensure (CAVE_TYPE_MENU_BACKDROP);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("share-view"));
  gtk_widget_class_bind_template_child (widget_class, CaveShareView, title);
  gtk_widget_class_bind_template_child (widget_class, CaveShareView, preview);
  gtk_widget_class_bind_template_child (widget_class, CaveShareView, include);
  gtk_widget_class_bind_template_child (widget_class, CaveShareView, heading);
  gtk_widget_class_bind_template_child (widget_class, CaveShareView, detail);
  gtk_widget_class_bind_template_child (widget_class, CaveShareView, note);
  gtk_widget_class_bind_template_child (widget_class, CaveShareView, back);
  gtk_widget_class_bind_template_child (widget_class, CaveShareView, save);
  gtk_widget_class_bind_template_child (widget_class, CaveShareView, spinner);
  gtk_widget_class_bind_template_callback (widget_class, on_include_toggled);
}

static void
cave_share_view_init (CaveShareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

CaveShareView *
cave_share_view_new (CaveDungeon *dungeon, CaveWin *playtest, CavePlace way_back)
{
  static const CaveWork work = { prepare_search, find_proof, on_proof_found, free_search };
  CaveShareView *self = g_object_new (CAVE_TYPE_SHARE_VIEW, NULL);
  g_autofree char *author = cave_describe_author (dungeon);

  self->dungeon = dungeon;
  self->playtest = playtest;
  self->way_back = way_back;
  adw_window_title_set_subtitle (self->title, cave_dungeon_title (dungeon->name));
  if (author == NULL && way_back == CAVE_PLACE_BACK_TO_EDITOR)
    cave_label_printf (self->note, "%s %s", gtk_label_get_text (self->note),
                       _ ("To sign it, fill in Author on the Dungeon page."));

  self->search = cave_worker_new (&work, self, 0);
  cave_worker_start (self->search);
  cave_card_preview_show (self->preview, dungeon, TRUE);
  cave_follow (self->preview, self, G_CALLBACK (show_readiness));
  return self;
}
