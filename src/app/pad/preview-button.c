#include "app/pad/preview-button.h"

#include <glib/gi18n.h>

#include "app/common/settings.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/pad/devices.h"

struct _CavePreviewButton
{
  GtkButton parent_instance;

  CaveMusic music;
  char *text;    /* In place of that; may be NULL. */
  guint request; /* The speaker's number for what it plays. */
};

G_DEFINE_FINAL_TYPE (CavePreviewButton, cave_preview_button, GTK_TYPE_BUTTON)

static CavePreviewButton *playing;

static void
show_state (CavePreviewButton *self)
{
  GtkWidget *content = gtk_button_get_child (GTK_BUTTON (self));
  const char *icon =
    self == playing ? "media-playback-stop-symbolic" : "media-playback-start-symbolic";

  if (ADW_IS_BUTTON_CONTENT (content))
    {
      const char *label = self == playing ? _ ("Stop") : _ ("Listen");

      g_object_set (content, "icon-name", icon, "label", label, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                      -1);
    }
  else
    {
      gtk_button_set_icon_name (GTK_BUTTON (self), icon);
      cave_name_widget (self, self == playing ? _ ("Stop the Music") : _ ("Listen to the Music"));
    }
}

/* A playtest asks for its music before the editor is hidden, and that must go on. */
void
cave_preview_button_stop (CavePreviewButton *self)
{
  if (self != playing)
    return;

  playing = NULL;
  if (cave_devices_get () != NULL)
    cave_speaker_stop_music (cave_devices_get_speaker (), self->request);
  show_state (self);
}

static void
play (CavePreviewButton *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveScore) score =
    self->text != NULL ? cave_bank_parse_score (self->text, NULL, &error) : NULL;
  CaveMusic music = { self->music.set, self->music.track, score };

  if (playing != NULL)
    cave_preview_button_stop (playing);

  if (error != NULL)
    cave_show_toast (self, cave_toast_new (_ ("This score cannot be played: %s"), error->message));
  else if (cave_settings_get_share ("music-volume") == 0)
    cave_show_toast (self, cave_toast_new (_ ("Music is turned off in Preferences")));
  else if (music.set != NULL || music.track != NULL || score != NULL)
    {
      playing = self;
      self->request = cave_speaker_choose_music (cave_devices_get_speaker (), music);
      show_state (self);
    }
}

void
cave_preview_button_restart (CavePreviewButton *self)
{
  if (self == playing)
    play (self);
}

static gboolean
set (CavePreviewButton *self, CaveMusic music, const char *text)
{
  gboolean is_new = g_strcmp0 (text, self->text) != 0 || music.set != self->music.set ||
                    music.track != self->music.track;

  g_free (self->text);
  self->text = g_strdup (text);
  self->music = music;
  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            text != NULL || music.set != NULL || music.track != NULL);
  return is_new;
}

gboolean
cave_preview_button_set_music (CavePreviewButton *self, CaveMusic music)
{
  return set (self, music, NULL);
}

gboolean
cave_preview_button_set_score (CavePreviewButton *self, const char *text)
{
  return set (self, (CaveMusic){ NULL }, text);
}

static void
cave_preview_button_clicked (GtkButton *button)
{
  CavePreviewButton *self = CAVE_PREVIEW_BUTTON (button);

  if (self == playing)
    cave_preview_button_stop (self);
  else
    play (self);
}

static void
cave_preview_button_unmap (GtkWidget *widget)
{
  cave_preview_button_stop (CAVE_PREVIEW_BUTTON (widget));

  GTK_WIDGET_CLASS (cave_preview_button_parent_class)->unmap (widget);
}

static void
cave_preview_button_finalize (GObject *object)
{
  g_free (CAVE_PREVIEW_BUTTON (object)->text);

  G_OBJECT_CLASS (cave_preview_button_parent_class)->finalize (object);
}

static void
cave_preview_button_class_init (CavePreviewButtonClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cave_preview_button_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = cave_preview_button_unmap;
  GTK_BUTTON_CLASS (klass)->clicked = cave_preview_button_clicked;
}

static void
cave_preview_button_init (CavePreviewButton *self)
{
  gtk_button_set_child (GTK_BUTTON (self),
                        g_object_new (ADW_TYPE_BUTTON_CONTENT, "halign", GTK_ALIGN_CENTER, NULL));
  gtk_widget_set_sensitive (GTK_WIDGET (self), FALSE);
  show_state (self);
}

CavePreviewButton *
cave_preview_button_new_small (void)
{
  CavePreviewButton *self = g_object_new (CAVE_TYPE_PREVIEW_BUTTON, "child", NULL, "has-frame",
                                          FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (self), "small");
  show_state (self);
  return self;
}
