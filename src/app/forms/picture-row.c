/* The row for what a thing wears: it shows that, and takes a PNG that is chosen or dropped. */
#include <glib/gi18n.h>

#include "app/common/portrait.h"
#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/picture-files.h"
#include "edit/media/pictures.h"
#include "render/editor/sheet-export.h"

/* Its name is NULL for a definition whose base is missing. */
static CaveSprite
find_sprite (const CaveBinding *self)
{
  const CaveCatalogue *catalogue = cave_document_get_catalogue (self->document);
  const CaveObject *object = self->record;
  gconstpointer definition;

  if (cave_record_is (object, &cave_object_schema))
    return object->type == CAVE_OBJECT_SPEAKER
             ? cave_speaker_sprite (object, catalogue)
             : cave_ornament_sprite (object, cave_document_get_floor (self->document), catalogue);

  definition = cave_catalogue_find (catalogue, cave_definition_schema (self->record),
                                    cave_map_key (self->record));
  return definition != NULL ? cave_sprite_of_definition (definition) : (CaveSprite){ NULL };
}

static gboolean
wear (gpointer row, const CavePicture *picture, GError **error)
{
  CaveBinding *self = cave_binding_of (row);
  const char *name;

  if (!cave_binding_is_live (self))
    return TRUE;

  cave_document_begin (self->document);
  name = cave_edit_add_picture (self->document, picture, error);
  if (name != NULL)
    cave_binding_choose (self, (CaveValue){ .name = name });
  cave_document_end (self->document);
  return name != NULL;
}

static void
read_file (gpointer row, const char *path)
{
  cave_read_picture (row, path, wear);
}

static GtkWidget *
find_row (GtkWidget *button)
{
  return gtk_widget_get_ancestor (button, GTK_TYPE_LIST_BOX_ROW);
}

static void
on_choose_clicked (CaveBinding *self, GtkWidget *button)
{
  cave_choose_file_to_read (find_row (button), _ ("Choose a Picture"), CAVE_FILE_PICTURE,
                            read_file);
}

static void
export_sheet (gpointer row, const char *path)
{
  const CaveBinding *self = cave_binding_of (row);
  CaveSprite sprite = cave_binding_is_live (self) ? find_sprite (self) : (CaveSprite){ NULL };

  /* The dye is for the game to put on, or it would be put on twice. */
  sprite.skin.dye = 0;
  if (sprite.name != NULL)
    cave_write_picture (row, path, (GBytes * (*) (gconstpointer)) cave_export_sheet,
                        g_memdup2 (&sprite, sizeof sprite));
}

static void
on_export_clicked (CaveBinding *self, GtkWidget *button)
{
  const char *name = find_sprite (self).name;

  if (name != NULL)
    cave_choose_file_to_write (find_row (button), _ ("Export the Sheet"), name, CAVE_FILE_PICTURE,
                               export_sheet);
}

static GtkWidget *
build (CaveBinding *self)
{
  GtkBox *buttons = g_object_new (GTK_TYPE_BOX, NULL);
  GtkBox *line = g_object_new (GTK_TYPE_BOX, "spacing", 8, NULL);
  GtkWidget *row = cave_binding_add_column (self, GTK_WIDGET (buttons));

  gtk_box_append (buttons, cave_small_button_new ("document-open-symbolic",
                                                  _ ("Choose a PNG, or Drop One Here"),
                                                  G_CALLBACK (on_choose_clicked), self));
  gtk_box_append (buttons, cave_small_button_new ("document-save-symbolic",
                                                  _ ("Export the Sheet to Paint Over"),
                                                  G_CALLBACK (on_export_clicked), self));
  gtk_box_append (self->control, GTK_WIDGET (line));

  self->second = g_object_new (CAVE_TYPE_PORTRAIT, NULL);
  self->control = cave_binding_new_name_chooser (self);
  g_object_set (self->control, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (line, self->second);
  gtk_box_append (line, self->control);
  gtk_widget_add_css_class (row, "picture-row");
  cave_accept_dropped_files (row, read_file);
  return row;
}

static void
show (CaveBinding *self, CaveValue value)
{
  cave_name_row.show (self, value);
  cave_portrait_set (self->second, find_sprite (self), FALSE);
}

const CaveRowType cave_picture_row = { build, show };
