#include "app/share/card-preview.h"

#include "app/common/run-words.h"
#include "app/common/thumbnails.h"
#include "app/common/widgets.h"
#include "base/abandon.h"
#include "base/worker.h"
#include "card/picture.h"
#include "card/words.h"

struct _CaveCardPreview
{
  AdwBin parent_instance;

  GtkWidget *picture;

  const CaveDungeon *dungeon;
  CaveReplay *proof;
  CaveRating rating;
  gboolean is_rated, makes_file;
  CaveWorker *painter, *rater;
  GBytes *file;
  GError *error;
};

G_DEFINE_FINAL_TYPE (CaveCardPreview, cave_card_preview, ADW_TYPE_BIN)

static guint changed_signal;

typedef struct
{
  CaveDungeon *dungeon;
  CaveReplay *proof;
  CaveRating rating;
  gboolean is_rated, makes_file;

  GdkTexture *texture;
  GBytes *file;
  GError *error;
} Job;

static gpointer
prepare (gpointer owner)
{
  CaveCardPreview *self = owner;
  Job job = { cave_record_copy (self->dungeon),
              self->proof != NULL ? cave_replay_ref (self->proof) : NULL, self->rating,
              self->is_rated, self->makes_file };

  return g_memdup2 (&job, sizeof job);
}

static void
free_job (gpointer data)
{
  Job *job = data;

  cave_record_free (job->dungeon);
  cave_replay_free (job->proof);
  g_clear_object (&job->texture);
  g_clear_pointer (&job->file, g_bytes_unref);
  g_clear_error (&job->error);
  g_free (job);
}

static void
draw (gpointer data)
{
  Job *job = data;
  CaveCardFace face = { job->dungeon, job->proof, job->is_rated ? &job->rating : NULL };
  cairo_surface_t *drawn = cave_draw_card (&face);

  job->texture = cave_texture_of_picture (drawn);
  if (job->is_rated && job->makes_file && !cave_is_abandoned ())
    job->file = cave_make_card (&face, drawn, &job->error);

  cairo_surface_destroy (drawn);
}

static void
name_picture (CaveCardPreview *self)
{
  g_autofree char *author = cave_describe_author (self->dungeon);
  g_autofree char *length = cave_dungeon_describe_length (self->dungeon);
  g_autofree char *figures = self->is_rated ? cave_rating_describe (&self->rating) : NULL;
  g_autofree char *name =
    CAVE_JOIN_FACTS (cave_dungeon_title (self->dungeon->name), author, length,
                     self->is_rated ? cave_rating_title (&self->rating) : NULL, figures);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self->picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  name, -1);
}

static void
on_drawn (gpointer owner, gpointer data)
{
  CaveCardPreview *self = owner;
  Job *job = data;

  gtk_picture_set_paintable (GTK_PICTURE (self->picture), GDK_PAINTABLE (job->texture));
  if (cave_worker_is_busy (self->painter))
    return;

  name_picture (self);
  self->file = g_steal_pointer (&job->file);
  self->error = g_steal_pointer (&job->error);
  g_signal_emit (self, changed_signal, 0);
}

static void
draw_again (CaveCardPreview *self)
{
  g_clear_pointer (&self->file, g_bytes_unref);
  g_clear_error (&self->error);
  cave_worker_start (self->painter);
  g_signal_emit (self, changed_signal, 0);
}

static void
rate (gpointer data)
{
  Job *job = data;

  job->rating = cave_rate_dungeon (job->dungeon);
}

static void
on_rated (gpointer owner, gpointer job)
{
  CaveCardPreview *self = owner;

  self->rating = ((Job *) job)->rating;
  self->is_rated = TRUE;
  draw_again (self);
}

void
cave_card_preview_show (CaveCardPreview *self, const CaveDungeon *dungeon, gboolean makes_file)
{
  static const CaveWork drawing = { prepare, draw, on_drawn, free_job };
  static const CaveWork rating = { prepare, rate, on_rated, free_job };

  self->dungeon = dungeon;
  self->makes_file = makes_file;
  self->painter = cave_worker_new (&drawing, self, 0);
  self->rater = cave_worker_new (&rating, self, 0);
  name_picture (self);
  cave_worker_start (self->painter);
  cave_worker_start (self->rater);
}

void
cave_card_preview_set_proof (CaveCardPreview *self, const CaveReplay *proof)
{
  if (proof == self->proof)
    return;

  cave_replay_free (self->proof);
  self->proof = proof != NULL ? cave_replay_ref (proof) : NULL;
  draw_again (self);
}

GBytes *
cave_card_preview_get_file (CaveCardPreview *self)
{
  return self->file;
}

const GError *
cave_card_preview_get_error (CaveCardPreview *self)
{
  return self->error;
}

static void
cave_card_preview_unroot (GtkWidget *widget)
{
  CaveCardPreview *self = CAVE_CARD_PREVIEW (widget);

  g_clear_pointer (&self->painter, cave_worker_free);
  g_clear_pointer (&self->rater, cave_worker_free);

  GTK_WIDGET_CLASS (cave_card_preview_parent_class)->unroot (widget);
}

static void
cave_card_preview_finalize (GObject *object)
{
  CaveCardPreview *self = CAVE_CARD_PREVIEW (object);

  cave_replay_free (self->proof);
  g_clear_pointer (&self->file, g_bytes_unref);
  g_clear_error (&self->error);

  G_OBJECT_CLASS (cave_card_preview_parent_class)->finalize (object);
}

static void
cave_card_preview_class_init (CaveCardPreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_card_preview_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = cave_card_preview_unroot;
  changed_signal = cave_changed_signal_new (CAVE_TYPE_CARD_PREVIEW);
}

/* As an overlay, the picture takes the room that is left, and asks for none. */
static void
cave_card_preview_init (CaveCardPreview *self)
{
  GtkWidget *overlay = gtk_overlay_new ();

  self->picture = gtk_picture_new ();
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), self->picture);
  adw_bin_set_child (ADW_BIN (self), overlay);
}
