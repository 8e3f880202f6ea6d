#include "app/editor/definitions/score-panel.h"

#include <glib/gi18n.h>

#include "app/common/counter.h"
#include "app/common/curtain.h"
#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/editor/definitions/late-scrollbar.h"
#include "app/forms/inputs.h"
#include "app/pad/preview-button.h"
#include "dungeon/media/tracks.h"
#include "edit/media/scores.h"

#define CAVE_TYPE_SCORE_PANEL (cave_score_panel_get_type ())
G_DECLARE_FINAL_TYPE (CaveScorePanel, cave_score_panel, CAVE, SCORE_PANEL, AdwBin)

struct _CaveScorePanel
{
  AdwBin parent_instance;

  CavePreviewButton *preview;
  GMenu *tracks;
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkLabel *figures, *cause;
  GtkWidget *mistake, *use, *counter;
  GtkBox *sheet, *footer;

  CaveWorkspace *workspace;
  CaveOwnScore *score; /* May be NULL. */
  int faulty_line;     /* 0 for none. */
  gint64 last_edit;
  gboolean is_busy; /* The buffer is being set. */
};

G_DEFINE_FINAL_TYPE (CaveScorePanel, cave_score_panel, ADW_TYPE_BIN)

/* A template has the music of the floor that it is laid on. */
static gboolean
can_use (CaveScorePanel *self)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);

  return self->score != NULL && cave_record_field (floor, "score") != NULL &&
         floor->score != self->score->name;
}

static void
on_use_clicked (CaveScorePanel *self)
{
  cave_give_up_focus (self->use);
  if (can_use (self))
    cave_document_set (cave_workspace_get_document (self->workspace),
                       cave_workspace_get_floor (self->workspace), "score",
                       (CaveValue){ .name = self->score->name });
}

static void
mark_faulty_line (CaveScorePanel *self)
{
  GtkTextIter start, end;

  gtk_text_buffer_get_bounds (self->buffer, &start, &end);
  gtk_text_buffer_remove_tag_by_name (self->buffer, "mistake", &start, &end);
  if (self->faulty_line == 0)
    return;

  gtk_text_buffer_get_iter_at_line (self->buffer, &start, self->faulty_line - 1);
  gtk_text_buffer_get_iter_at_line (self->buffer, &end, self->faulty_line);
  gtk_text_buffer_apply_tag_by_name (self->buffer, "mistake", &start, &end);
}

static void
go_to (CaveScorePanel *self, const GtkTextIter *place)
{
  gtk_text_buffer_place_cursor (self->buffer, place);

  /* A view that has no size yet would scroll past its first line. */
  if (gtk_text_iter_is_start (place))
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
  else
    gtk_text_view_scroll_mark_onscreen (self->view, gtk_text_buffer_get_insert (self->buffer));
}

static void
on_mistake_clicked (CaveScorePanel *self)
{
  GtkTextIter place;

  if (self->faulty_line > 0)
    gtk_text_buffer_get_iter_at_line (self->buffer, &place, self->faulty_line - 1);
  else
    gtk_text_buffer_get_end_iter (self->buffer, &place);

  go_to (self, &place);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static void
judge (CaveScorePanel *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveScore) score = cave_bank_parse_score (text, &self->faulty_line, &error);

  if (score != NULL)
    {
      cave_give_up_focus (self->mistake);
      cave_label_printf (self->figures, _ ("Intro %.0f s, loop %.0f s"),
                         score->loop_start * CAVE_BLOCK_SECONDS,
                         (score->end - score->loop_start) * CAVE_BLOCK_SECONDS);
    }
  else
    {
      gtk_label_set_text (self->figures, "");
      gtk_label_set_text (self->cause, error->message);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self->mistake), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      error->message, -1);
    }

  gtk_widget_set_visible (self->mistake, score == NULL);
  cave_counter_show (self->counter, g_utf8_strlen (text, -1));
}

static char *
read_buffer (CaveScorePanel *self)
{
  char *text;

  g_object_get (self->buffer, "text", &text, NULL);
  return text;
}

/* Where two texts first differ, in characters. */
static int
find_difference (const char *a, const char *b)
{
  int offset = 0;

  for (; *a != '\0' && g_utf8_get_char (a) == g_utf8_get_char (b); offset++)
    {
      a = g_utf8_next_char (a);
      b = g_utf8_next_char (b);
    }

  return offset;
}

/* After an undo, the cursor is at what changed. */
static void
show_text (CaveScorePanel *self, const char *text, gboolean is_same_score)
{
  g_autofree char *shown = read_buffer (self);
  GtkTextIter place;

  if (g_str_equal (shown, text))
    return;

  self->is_busy = TRUE;
  gtk_text_buffer_set_text (self->buffer, text, -1);
  self->is_busy = FALSE;
  self->last_edit = 0;

  gtk_text_buffer_get_iter_at_offset (self->buffer, &place,
                                      is_same_score ? find_difference (shown, text) : 0);
  go_to (self, &place);
}

static void
show (GtkWidget *widget, gpointer score)
{
  CaveScorePanel *self = CAVE_SCORE_PANEL (widget);
  gboolean is_same = score == self->score;

  self->score = score;
  gtk_widget_set_visible (self->use, can_use (self));
  if (!is_same)
    cave_preview_button_stop (self->preview);
  if (score == NULL)
    return;

  show_text (self, self->score->text, is_same);
  if (!cave_preview_button_set_score (self->preview, self->score->text))
    return;

  judge (self, self->score->text);
  mark_faulty_line (self);
}

/* A pause in the typing begins a new undo step. */
static void
on_typed (CaveScorePanel *self)
{
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  gint64 now = g_get_monotonic_time ();
  gboolean goes_on = self->last_edit > 0 && now - self->last_edit < CAVE_SAME_GESTURE;

  if (self->is_busy || self->score == NULL)
    return;

  self->last_edit = now;
  if (goes_on)
    cave_document_amend (document, self->score, "text", (CaveValue){ .text = read_buffer (self) });
  else
    cave_document_set (document, self->score, "text", (CaveValue){ .text = read_buffer (self) });
}

/* The view takes no more than a dungeon can keep, so what it shows is always what is saved. */
static void
on_inserting (CaveScorePanel *self, const GtkTextIter *place, const char *text, int size)
{
  if (gtk_text_buffer_get_char_count (self->buffer) + g_utf8_strlen (text, size) <=
      CAVE_LONGEST_OWN_SCORE)
    return;

  cave_show_toast (self, cave_toast_new (_ ("Too long: a score has at most %d characters"),
                                         CAVE_LONGEST_OWN_SCORE));
  g_signal_stop_emission_by_name (self->buffer, "insert-text");
}

/* Takes the text. */
static void
replace (CaveScorePanel *self, char *text)
{
  if (self->score == NULL)
    {
      g_free (text);
      return;
    }

  show_text (self, text, FALSE);
  cave_document_set (cave_workspace_get_document (self->workspace), self->score, "text",
                     (CaveValue){ .text = text });
  cave_preview_button_restart (self->preview);
}

/* Its columns are for a wider page than this, so they are closed up. */
static char *
copy_track (const char *name)
{
  g_autofree char *text = cave_bank_copy_track (name);
  g_auto (GStrv) pieces = g_regex_split_simple ("  +", text, 0, 0);

  return g_strjoinv (" ", pieces);
}

static void
on_copy_track (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const char *name = g_variant_get_string (parameter, NULL);

  if (g_strv_contains (cave_music_names + CAVE_FIRST_TRACK, name))
    replace (CAVE_SCORE_PANEL (widget), copy_track (name));
}

typedef struct
{
  char *path, *text;
} Reading;

static void
load (gpointer job, GError **error)
{
  Reading *reading = job;

  reading->text = cave_score_text_load (reading->path, error);
}

static void
finish_reading (gpointer owner, gpointer job, const GError *error)
{
  if (error != NULL)
    cave_show_error (owner, _ ("Could Not Import the Score"), error);
  else
    replace (owner, g_steal_pointer (&((Reading *) job)->text));
}

static void
free_reading (gpointer job)
{
  g_free (((Reading *) job)->text);
  g_free (((Reading *) job)->path);
  g_free (job);
}

static void
import (gpointer owner, const char *path)
{
  static const CaveWait wait = { N_ ("Opening…"), TRUE, load, finish_reading, free_reading };

  cave_wait_for (owner, &wait, g_memdup2 (&(Reading){ g_strdup (path) }, sizeof (Reading)));
}

static void
on_import (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_choose_file_to_read (widget, _ ("Import a Score"), CAVE_FILE_SCORE, import);
}

static gpointer
define (CaveWorkspace *workspace, const char *name, GError **error)
{
  g_autofree char *text = cave_score_text_new_example ();

  return cave_edit_add_score (cave_workspace_get_document (workspace), name, text, error);
}

static void
cave_score_panel_finalize (GObject *object)
{
  g_clear_object (&CAVE_SCORE_PANEL (object)->workspace);

  G_OBJECT_CLASS (cave_score_panel_parent_class)->finalize (object);
}

static void
cave_score_panel_class_init (CaveScorePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_score_panel_finalize;

  g_type_ensure (CAVE_TYPE_PREVIEW_BUTTON);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("score-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, preview);
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, tracks);
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, view);
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, buffer);
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, figures);
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, cause);
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, mistake);
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, use);
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, footer);
  gtk_widget_class_bind_template_child (widget_class, CaveScorePanel, sheet);
  gtk_widget_class_bind_template_callback (widget_class, on_use_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_mistake_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_inserting);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
  gtk_widget_class_install_action (widget_class, "score-text.import", NULL, on_import);
  gtk_widget_class_install_action (widget_class, "score-text.copy-track", "s", on_copy_track);
}

static void
cave_score_panel_init (CaveScorePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_text_buffer_create_tag (self->buffer, "mistake", "paragraph-background",
                              "rgba(224, 27, 36, 0.25)", NULL);
  gtk_box_append (self->sheet, cave_late_scrollbar_new (self->view));
  self->counter = cave_counter_new (CAVE_LONGEST_OWN_SCORE);
  gtk_box_append (self->footer, self->counter);
  cave_accept_dropped_files (self, import);

  for (int i = CAVE_FIRST_TRACK; cave_music_names[i] != NULL; i++)
    {
      g_autofree char *action = g_strconcat ("score-text.copy-track::", cave_music_names[i], NULL);

      g_menu_append (self->tracks, _ (cave_music_labels[i]), action);
    }
}

static GtkWidget *
new_panel (CaveWorkspace *workspace, CaveSwatches *swatches)
{
  CaveScorePanel *self = g_object_new (CAVE_TYPE_SCORE_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  return GTK_WIDGET (self);
}

const CaveDefinitionType cave_scores_type = {
  .schema = &cave_own_score_schema,
  .action_group = "score",
  .noun = "score",
  .chooser = N_ ("Own Score"),
  .add = N_ ("Add Score"),
  .rename = N_ ("Rename Score"),
  .remove = N_ ("Delete Score"),
  .empty_icon = "audio-x-generic-symbolic",
  .empty_title = N_ ("No Music of Your Own"),
  .empty_text = N_ ("Write it as text, starting from a short tune, a built-in track or a file"),
  .empty_button = N_ ("Write a Score"),
  .add_heading = N_ ("New Score"),
  .remove_heading = N_ ("Delete a Score That Is in Use?"),
  .unused = N_ ("Not used yet. Choose it as a floor’s own score."),
  .new_editor = new_panel,
  .show = show,
  .define = define,
};
