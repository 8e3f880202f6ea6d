/* The rows for a keyword, for how many wires must be on, for the name of a definition, for a look
 * or a sound that is borrowed from a built-in one, and for a floor's music. */
#include <glib/gi18n.h>

#include "app/forms/binding.h"
#include "app/forms/inputs.h"
#include "app/pad/preview-button.h"
#include "dungeon/definitions/titles.h"
#include "dungeon/media/tracks.h"

/* The value of a chooser's first line: −1 if that is for leaving it unset. */
static int
first_choice (const CaveField *field)
{
  return field->fallback < 0 && field->unset_label != NULL ? -1 : 0;
}

static void
on_choice_made (CaveBinding *self)
{
  guint index = gtk_drop_down_get_selected (self->control);

  if (index != GTK_INVALID_LIST_POSITION)
    cave_binding_choose (self, (CaveValue){ .integer = (int) index + first_choice (self->field) });
}

static GtkWidget *
build_choice (CaveBinding *self)
{
  return cave_binding_add_control (self, cave_chooser_new (_ (self->field->label)),
                                   "notify::selected", G_CALLBACK (on_choice_made));
}

static void
show_choice (CaveBinding *self, CaveValue value)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  if (first_choice (self->field) < 0)
    g_ptr_array_add (labels, _ (self->field->unset_label));
  for (const char *const *label = self->field->choice_labels; *label != NULL; label++)
    g_ptr_array_add (labels, _ (*label));

  cave_chooser_show (self->control, (const char *const *) labels->pdata,
                     (guint) (value.integer - first_choice (self->field)));
}

const CaveRowType cave_choice_row = { build_choice, show_choice };

/* It shows only with two wires or more. A line's index is the number that must be on. */
static void
show_needs (CaveBinding *self, CaveValue value)
{
  GStrv when = ((const CaveObject *) self->record)->when;
  int n_wires = when != NULL ? (int) g_strv_length (when) : 0;
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (2, g_free, TRUE);

  g_ptr_array_add (labels, g_strdup (_ ("All")));
  g_ptr_array_add (labels, g_strdup (_ ("Any")));
  for (int count = 2; count < n_wires || count <= value.integer; count++)
    g_ptr_array_add (labels, g_strdup_printf (_ ("At least %d"), count));

  cave_chooser_show (self->control, (const char *const *) labels->pdata, (guint) value.integer);
}

const CaveRowType cave_needs_row = { build_choice, show_needs };

/* The binding's parts are the names that the chooser's lines stand for. */
static void
on_name_chosen (CaveBinding *self)
{
  guint index = gtk_drop_down_get_selected (self->control);

  if (index < self->parts->len)
    cave_binding_choose (self, (CaveValue){ .name = self->parts->pdata[index] });
}

GtkDropDown *
cave_binding_new_name_chooser (CaveBinding *self)
{
  GtkDropDown *chooser = cave_chooser_new (_ (self->field->label));

  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (on_name_chosen), self);
  return chooser;
}

static GtkWidget *
build_name (CaveBinding *self)
{
  return cave_binding_add_control (self, cave_chooser_new (_ (self->field->label)),
                                   "notify::selected", G_CALLBACK (on_name_chosen));
}

/* A look or a sound goes by the title of the first built-in definition that has it. */
static const char *
title_of (const CaveBinding *self, const char *name)
{
  const GPtrArray *lenders;

  if (self->field->schema != NULL)
    return cave_catalogue_title (cave_document_get_catalogue (self->document), self->field->schema,
                                 name);

  lenders = cave_catalogue_map (cave_catalogue_built_in (), cave_definition_schema (self->record));
  for (guint i = 0; i < lenders->len; i++)
    if (cave_field_get (self->field, lenders->pdata[i]).name == name)
      return cave_definition_title (lenders->pdata[i]);

  return name;
}

static void
list_names (const CaveBinding *self, GPtrArray *names)
{
  const CaveSchema *schema = self->field->schema;
  const GPtrArray *map =
    schema != NULL
      ? cave_catalogue_map (cave_document_get_catalogue (self->document), schema)
      : cave_catalogue_map (cave_catalogue_built_in (), cave_definition_schema (self->record));

  for (guint i = 0; i < map->len; i++)
    {
      const char *name = schema != NULL ? cave_map_key (map->pdata[i])
                                        : cave_field_get (self->field, map->pdata[i]).name;

      if (schema != NULL || !g_ptr_array_find (names, name, NULL))
        g_ptr_array_add (names, (gpointer) name);
    }
}

static char *
describe_unset (const CaveBinding *self)
{
  const char *inherited = self->base != NULL ? cave_field_get (self->field, self->base).name : NULL;

  return inherited != NULL
           ? g_strdup_printf (_ ("%s (inherited)"), title_of (self, inherited))
           : g_strdup (self->field->unset_label != NULL ? _ (self->field->unset_label)
                                                        : _ ("Usual"));
}

static void
show_name (CaveBinding *self, CaveValue value)
{
  const char *chosen = cave_field_get (self->field, self->record).name;
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  GPtrArray *names = self->parts;
  guint index = 0;

  g_ptr_array_set_size (names, 0);
  if (self->field->unset_label != NULL || self->field->schema == NULL)
    g_ptr_array_add (names, NULL);
  list_names (self, names);

  /* A name that nothing has still shows, for the designer to see what is wrong. */
  if (!g_ptr_array_find (names, chosen, &index))
    g_ptr_array_insert (names, 0, (gpointer) chosen);

  for (guint i = 0; i < names->len; i++)
    g_ptr_array_add (labels, names->pdata[i] != NULL ? g_strdup (title_of (self, names->pdata[i]))
                                                     : describe_unset (self));

  cave_chooser_show (self->control, (const char *const *) labels->pdata, index);
}

const CaveRowType cave_name_row = { build_name, show_name };

static GtkWidget *
add_preview (CaveBinding *self, GtkWidget *row)
{
  self->second = cave_preview_button_new_small ();
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), self->second);
  return row;
}

static GtkWidget *
build_music (CaveBinding *self)
{
  return add_preview (self, build_choice (self));
}

/* While it plays, each choice is heard as it is made. */
static void
follow_music (CaveBinding *self)
{
  const CaveFloor *floor = self->record;
  const CaveCatalogue *catalogue = cave_document_get_catalogue (self->document);
  CaveMusic music = { NULL };

  if (floor->music >= CAVE_FIRST_TRACK)
    music.track = cave_music_names[floor->music];
  else if (floor->music == CAVE_MUSIC_OF_THEME)
    music.set = cave_theme_names[cave_floor_base_theme (floor, catalogue)];

  if (cave_preview_button_set_music (self->second, music))
    cave_preview_button_restart (self->second);
}

const CaveRowType cave_music_row = { build_music, show_choice, .follow = follow_music };

static GtkWidget *
build_score (CaveBinding *self)
{
  return add_preview (self, build_name (self));
}

static void
follow_score (CaveBinding *self)
{
  const CaveOwnScore *score = cave_map_find (cave_document_get_dungeon (self->document)->scores,
                                             cave_field_get (self->field, self->record).name);

  if (cave_preview_button_set_score (self->second, score != NULL ? score->text : NULL))
    cave_preview_button_restart (self->second);
}

const CaveRowType cave_score_row = { build_score, show_name, .follow = follow_score };
