#include "app/home/dungeon-row.h"

#include <glib/gi18n.h>

#include "app/damage.h"
#include "app/dialogs.h"
#include "app/home/slot-view.h"
#include "app/navigation.h"
#include "app/thumbnails.h"
#include "app/toasts.h"
#include "app/widgets.h"
#include "dungeon/shipped.h"
#include "run/slot.h"

#define THUMBNAIL_WIDTH 84
#define THUMBNAIL_HEIGHT 52

struct _CaveDungeonRow
{
  AdwActionRow parent_instance;

  GtkPicture *picture;
  GtkWidget *play, *edit, *thumbnail;
  GMenu *copy_section;

  int slot;
  char *source;
};

G_DEFINE_FINAL_TYPE (CaveDungeonRow, cave_dungeon_row, ADW_TYPE_ACTION_ROW)

static const char *
title_of (CaveDungeonRow *self)
{
  return adw_preferences_row_get_title (ADW_PREFERENCES_ROW (self));
}

/* The row is gone afterwards. */
static void
reload_slot (CaveDungeonRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "slot.reload", NULL);
}

static void
on_open (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveDungeonRow *self = CAVE_DUNGEON_ROW (widget);
  CavePlace place = g_str_equal (action, "dungeon.play") ? CAVE_PLACE_SETUP : CAVE_PLACE_EDITOR;

  cave_go (widget, &(CaveDestination){ place, self->slot, self->source });
}

static void
rename_to (gpointer owner, const char *answer, const char *name)
{
  CaveDungeonRow *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon = NULL;

  if (name[strspn (name, " ")] == '\0')
    {
      cave_show_toast (self, cave_toast_new (_ ("A dungeon needs a name")));
      return;
    }

  dungeon = cave_dungeon_load (self->source, NULL, &error);
  if (dungeon != NULL)
    cave_dungeon_set_name (dungeon, name);

  if (dungeon != NULL && cave_record_save (dungeon, self->source, &error))
    reload_slot (self);
  else
    cave_show_error (self, _ ("Could Not Rename the Dungeon"), error);
}

static void
on_rename (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_ask (widget,
            &(CaveQuestion){ _ ("Rename Dungeon"),
                             NULL,
                             { { "rename", _ ("_Rename"), ADW_RESPONSE_SUGGESTED } },
                             title_of (CAVE_DUNGEON_ROW (widget)),
                             CAVE_LONGEST_TITLE },
            rename_to);
}

/* To its own slot, that is a duplicate. */
static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveDungeonRow *self = CAVE_DUNGEON_ROW (widget);
  int slot =
    parameter != NULL ? CLAMP (g_variant_get_int32 (parameter), 1, CAVE_N_SLOTS) : self->slot;
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (self->source, NULL, &error);
  g_autofree char *path = NULL;

  if (dungeon != NULL && slot == self->slot)
    cave_dungeon_name_as_copy (dungeon);
  if (dungeon != NULL)
    path = cave_slot_add_dungeon (slot, dungeon, &error);

  if (path == NULL)
    cave_show_error (self, _ ("Could Not Copy the Dungeon"), error);
  else if (slot == self->slot)
    reload_slot (self);
  else
    cave_show_toast (self, cave_toast_new (_ ("“%s” copied to slot %d"), title_of (self), slot));
}

static void
export_to (gpointer owner, const char *path)
{
  CaveDungeonRow *self = owner;
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (self->source, NULL, &error);

  if (dungeon != NULL && cave_record_save (dungeon, path, &error))
    cave_show_toast (self, cave_toast_new (_ ("“%s” exported"), title_of (self)));
  else
    cave_show_error (self, _ ("Could Not Export the Dungeon"), error);
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_choose_file_to_write (widget, _ ("Export Dungeon"), title_of (CAVE_DUNGEON_ROW (widget)),
                             "json", export_to);
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_slot_view_delete (widget, CAVE_DUNGEON_ROW (widget)->source,
                         _ ("Could Not Delete the Dungeon"),
                         _ ("Could Not Bring the Dungeon Back"));
}

static void
cave_dungeon_row_finalize (GObject *object)
{
  g_free (CAVE_DUNGEON_ROW (object)->source);

  G_OBJECT_CLASS (cave_dungeon_row_parent_class)->finalize (object);
}

static void
cave_dungeon_row_class_init (CaveDungeonRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_dungeon_row_finalize;

  gtk_widget_class_install_action (widget_class, "dungeon.play", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "dungeon.edit", NULL, on_open);
  gtk_widget_class_install_action (widget_class, "dungeon.rename", NULL, on_rename);
  gtk_widget_class_install_action (widget_class, "dungeon.duplicate", NULL, on_copy);
  gtk_widget_class_install_action (widget_class, "dungeon.copy", "i", on_copy);
  gtk_widget_class_install_action (widget_class, "dungeon.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "dungeon.delete", NULL, on_delete);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("dungeon-row"));
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, picture);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, play);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, edit);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, copy_section);
}

static void
cave_dungeon_row_init (CaveDungeonRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
describe (CaveDungeonRow *self, const CaveDungeon *dungeon, CaveStage *stage)
{
  g_autofree char *size = cave_dungeon_describe_length (dungeon);
  g_autofree char *subtitle =
    dungeon->description != NULL
      ? g_strdup_printf ("%s · %s", size, cave_shipped_translate (dungeon->description))
      : g_strdup (size);
  g_autoptr (GdkTexture) texture =
    cave_thumbnail_of_dungeon (stage, dungeon, 2 * THUMBNAIL_WIDTH, 2 * THUMBNAIL_HEIGHT);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), cave_dungeon_title (dungeon->name));
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), g_strdelimit (subtitle, "\r\n", ' '));
  gtk_picture_set_paintable (self->picture, GDK_PAINTABLE (texture));
  gtk_widget_set_size_request (self->thumbnail, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
}

static void
describe_damage (CaveDungeonRow *self, const GError *error)
{
  static const char *const actions[] = { "dungeon.rename", "dungeon.duplicate", "dungeon.copy",
                                         "dungeon.export" };

  cave_row_show_damage (ADW_ACTION_ROW (self), _ ("Could Not Open the Dungeon"), self->source,
                        error, CAVE_PLACE_DUNGEONS,
                        (GtkWidget *[]){ self->play, self->edit, self->thumbnail, NULL });
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i], FALSE);
}

GtkWidget *
cave_dungeon_row_new (int slot, const char *source, CaveStage *stage)
{
  CaveDungeonRow *self = g_object_new (CAVE_TYPE_DUNGEON_ROW, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (CaveDungeon) dungeon = cave_dungeon_load (source, NULL, &error);
  gboolean is_shipped = cave_dungeon_is_shipped (source);

  self->slot = slot;
  self->source = g_strdup (source);
  if (dungeon != NULL)
    describe (self, dungeon, stage);
  else
    describe_damage (self, error);

  for (int other = 1; other <= CAVE_N_SLOTS; other++)
    if (other != slot)
      {
        g_autofree char *label = g_strdup_printf (_ ("Copy to Slot _%d"), other);
        g_autofree char *action = g_strdup_printf ("dungeon.copy(%d)", other);

        g_menu_append (self->copy_section, label, action);
      }

  if (is_shipped)
    {
      cave_name_widget (self->edit, _ ("Edit a Copy"));
      gtk_widget_action_set_enabled (GTK_WIDGET (self), "dungeon.rename", FALSE);
      gtk_widget_action_set_enabled (GTK_WIDGET (self), "dungeon.delete", FALSE);
    }

  return GTK_WIDGET (self);
}
