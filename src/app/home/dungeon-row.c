#include "app/home/dungeon-row.h"

#include <glib/gi18n.h>

#include "app/career/result-words.h"
#include "app/common/damaged-file.h"
#include "app/common/dialogs.h"
#include "app/common/file-choosers.h"
#include "app/common/navigation.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/home/slot-files.h"
#include "base/text.h"
#include "dungeon/definitions/shipped.h"
#include "run/slots/replaced.h"
#include "run/slots/slot.h"

struct _CaveDungeonRow
{
  AdwActionRow parent_instance;

  GtkPicture *picture;
  GtkWidget *play, *edit, *bring_back, *thumbnail;
  GtkLabel *best, *best_heading;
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
  if (name[strspn (name, " ")] == '\0')
    cave_show_toast (owner, cave_toast_new (_ ("A dungeon needs a name")));
  else
    cave_rename_dungeon (owner, CAVE_DUNGEON_ROW (owner)->source, name);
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

static void
on_duplicate (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveDungeonRow *self = CAVE_DUNGEON_ROW (widget);

  cave_duplicate_dungeon (widget, self->source, self->slot);
}

static void
on_copy (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_copy_dungeon (widget, CAVE_DUNGEON_ROW (widget)->source,
                     CLAMP (g_variant_get_int32 (parameter), 1, CAVE_N_SLOTS));
}

static void
on_bring_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveDungeonRow *self = CAVE_DUNGEON_ROW (widget);

  cave_import_file (widget, self->source, self->slot, _ ("Could Not Bring the Dungeon Back"));
}

static void
export_to (gpointer owner, const char *path)
{
  cave_export_file (owner, CAVE_DUNGEON_ROW (owner)->source, path,
                    _ ("Could Not Export the Dungeon"));
}

static void
on_export (GtkWidget *widget, const char *action, GVariant *parameter)
{
  cave_choose_file_to_write (widget, _ ("Export Dungeon"), title_of (CAVE_DUNGEON_ROW (widget)),
                             CAVE_FILE_DUNGEON, export_to);
}

static void
on_share (GtkWidget *widget, const char *action, GVariant *parameter)
{
  CaveDungeonRow *self = CAVE_DUNGEON_ROW (widget);

  cave_go (widget, &(CaveDestination){ CAVE_PLACE_SHARE, self->slot, self->source });
}

static void
on_delete (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "slot.delete-dungeon", "(^ays)",
                              CAVE_DUNGEON_ROW (widget)->source,
                              adw_preferences_row_get_title (ADW_PREFERENCES_ROW (widget)));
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
  gtk_widget_class_install_action (widget_class, "dungeon.duplicate", NULL, on_duplicate);
  gtk_widget_class_install_action (widget_class, "dungeon.copy", "i", on_copy);
  gtk_widget_class_install_action (widget_class, "dungeon.export", NULL, on_export);
  gtk_widget_class_install_action (widget_class, "dungeon.share", NULL, on_share);
  gtk_widget_class_install_action (widget_class, "dungeon.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "dungeon.bring-back", NULL, on_bring_back);

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("dungeon-row"));
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, picture);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, play);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, edit);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, bring_back);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, best);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, best_heading);
  gtk_widget_class_bind_template_child (widget_class, CaveDungeonRow, copy_section);
}

static void
cave_dungeon_row_init (CaveDungeonRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
describe_damage (CaveDungeonRow *self, const GError *error)
{
  static const char *const actions[] = { "dungeon.rename", "dungeon.duplicate", "dungeon.copy",
                                         "dungeon.export", "dungeon.share" };

  cave_row_show_damage (ADW_ACTION_ROW (self), _ ("Could Not Open the Dungeon"), self->source,
                        error, CAVE_PLACE_DUNGEONS,
                        (GtkWidget *[]){ self->play, self->edit, self->thumbnail, NULL });
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i], FALSE);
}

/* Today's has its time, which tells two versions apart. NULL for a shipped dungeon. */
static char *
describe_date (gint64 modified)
{
  g_autoptr (GDateTime) then = g_date_time_new_from_unix_local (modified / G_USEC_PER_SEC);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *day = NULL, *today = NULL, *time = NULL;

  if (modified == 0 || then == NULL)
    return NULL;

  day = g_date_time_format (then, "%x");
  today = g_date_time_format (now, "%x");
  time = g_date_time_format (then, "%R");
  return g_strcmp0 (day, today) == 0 ? g_strdup_printf (_ ("Today at %s"), time)
                                     : g_steal_pointer (&day);
}

static void
describe (CaveDungeonRow *self, const CaveListing *listing)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *author = cave_excerpt (listing->author);
  g_autofree char *date = describe_date (listing->modified);

  if (*author != '\0')
    {
      g_string_printf (text, _ ("By %s"), author);
      g_string_append (text, " · ");
    }

  g_string_append (text, listing->is_read ? listing->subtitle : "…");
  if (date != NULL)
    g_string_append_printf (text, " · %s", date);
  if (*listing->blurb != '\0')
    g_string_append_printf (text, "\n%s", listing->blurb);

  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), text->str);
}

static void
show_best (CaveDungeonRow *self, const CaveListing *listing)
{
  g_autofree char *result = cave_sum_up_result (listing->best);

  gtk_label_set_text (self->best_heading,
                      listing->is_best_of_other ? _ ("Best in another version") : _ ("Your best"));
  gtk_label_set_text (self->best, result);
  gtk_widget_add_css_class (GTK_WIDGET (self->best), listing->is_best_of_other ? "muted" : "gold");
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->best)), TRUE);
}

static GtkWidget *
make_row (int slot, const CaveListing *listing, GtkPicture **picture)
{
  CaveDungeonRow *self = g_object_new (CAVE_TYPE_DUNGEON_ROW, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), listing->title);
  *picture = self->picture;
  self->slot = slot;
  self->source = g_strdup (listing->path);
  if (listing->error == NULL)
    describe (self, listing);
  else
    describe_damage (self, listing->error);

  if (listing->best != NULL)
    show_best (self, listing);

  for (int other = 1; other <= CAVE_N_SLOTS; other++)
    if (other != slot)
      {
        g_autofree char *label = g_strdup_printf (_ ("Copy to Slot _%d"), other);
        g_autofree char *action = g_strdup_printf ("dungeon.copy(%d)", other);

        g_menu_append (self->copy_section, label, action);
      }

  if (cave_dungeon_is_shipped (self->source))
    {
      cave_name_widget (self->edit, _ ("Edit a Copy"));
      gtk_widget_action_set_enabled (GTK_WIDGET (self), "dungeon.rename", FALSE);
      gtk_widget_action_set_enabled (GTK_WIDGET (self), "dungeon.delete", FALSE);
    }

  return GTK_WIDGET (self);
}

/* It stays as it was until it is brought back. */
static GtkWidget *
make_replaced_row (int slot, const CaveListing *listing, GtkPicture **picture)
{
  CaveDungeonRow *self = CAVE_DUNGEON_ROW (make_row (slot, listing, picture));

  gtk_widget_set_visible (self->edit, FALSE);
  gtk_widget_set_visible (self->bring_back, listing->error == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "dungeon.rename", FALSE);
  return GTK_WIDGET (self);
}

static CaveDungeon *
read_dungeon (const char *source, char **subtitle, GError **error)
{
  CaveDungeon *dungeon = cave_dungeon_load (source, NULL, error);

  if (dungeon != NULL)
    *subtitle = cave_dungeon_describe_length (dungeon);

  return dungeon;
}

static GPtrArray *
list_shipped (int slot)
{
  GPtrArray *names = g_ptr_array_new ();

  for (guint i = 0; cave_shipped_dungeons[i] != NULL; i++)
    g_ptr_array_add (names, (gpointer) cave_shipped_dungeons[i]);

  return names;
}

const CaveFileListKind cave_own_dungeon_rows = {
  { cave_slot_list_dungeons, read_dungeon, "dungeons", .has_bests = TRUE }, make_row, TRUE
};
const CaveFileListKind cave_replaced_dungeon_rows = {
  { cave_slot_list_replaced, read_dungeon, "replaced", .has_bests = TRUE }, make_replaced_row, TRUE
};
const CaveFileListKind cave_shipped_dungeon_rows = {
  { list_shipped, read_dungeon, .has_bests = TRUE }, make_row
};
