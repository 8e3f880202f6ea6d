/* What a dungeon that was opened from the desktop is for. Nothing starts or is stored unasked. */
#include "app/shell/window-private.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/home/slot-files.h"
#include "app/home/slot-view.h"
#include "base/text.h"

#define SOURCE "offered-dungeon"
#define PICTURE_HEIGHT 150

static void
on_answered (gpointer owner, const char *answer, const char *text)
{
  CaveWindow *self = owner;
  g_autofree char *source = g_object_steal_data (owner, SOURCE);

  if (g_str_equal (answer, "import"))
    cave_import_file (self->view, source, self->destination.slot,
                      _ ("Could Not Import the Dungeon"));
  else
    cave_go (owner, &(CaveDestination){ g_str_equal (answer, "play") ? CAVE_PLACE_SETUP
                                                                     : CAVE_PLACE_EDITOR,
                                        .source = source });
}

/* The overlay keeps the picture from asking for its full size. */
static GtkWidget *
frame_picture (GdkTexture *texture)
{
  GtkWidget *frame = g_object_new (GTK_TYPE_OVERLAY, "overflow", GTK_OVERFLOW_HIDDEN,
                                   "height-request", PICTURE_HEIGHT, NULL);

  gtk_widget_add_css_class (frame, "thumbnail");
  gtk_overlay_add_overlay (GTK_OVERLAY (frame),
                           g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "content-fit",
                                         GTK_CONTENT_FIT_COVER, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  return frame;
}

static char *
describe (const CaveDungeon *dungeon)
{
  g_autofree char *author =
    g_strstrip (cave_excerpt (dungeon->author != NULL ? dungeon->author : ""));
  g_autofree char *credit = g_strdup_printf (_ ("By %s"), author);
  g_autofree char *length = cave_dungeon_describe_length (dungeon);

  return *author != '\0' ? g_strjoin (" · ", credit, length, NULL) : g_steal_pointer (&length);
}

void
cave_window_offer_dungeon (CaveWindow *self, const CaveDungeon *dungeon, GdkTexture *picture)
{
  g_autofree char *title = cave_excerpt (cave_dungeon_title (dungeon->name));
  g_autofree char *body = describe (dungeon);

  g_object_set_data_full (G_OBJECT (self), SOURCE, g_strdup (self->destination.source), g_free);
  cave_window_show (self, cave_slot_view_new (self->destination.slot, CAVE_PLACE_DUNGEONS));
  cave_ask (self,
            &(CaveQuestion){ title,
                             body,
                             { { "edit", _ ("_Edit") },
                               { "import", _ ("_Import") },
                               { "play", _ ("_Play"), ADW_RESPONSE_SUGGESTED } },
                             .extra = picture != NULL ? frame_picture (picture) : NULL },
            on_answered);
}
