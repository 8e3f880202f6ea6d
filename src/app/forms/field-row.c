#include "app/forms/field-row.h"

#include <glib/gi18n.h>

#include "app/common/counter.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/inputs.h"
#include "dungeon/definitions/name-list.h"
#include "dungeon/media/tracks.h"
#include "edit/floors.h"
#include "edit/objects/group.h"
#include "edit/objects/settings.h"

CaveBinding *
cave_binding_of (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), "binding");
}

static void
free_binding (gpointer data)
{
  CaveBinding *self = data;

  g_clear_object (&self->revert);
  g_ptr_array_unref (self->parts);
  g_free (self);
}

const char *
cave_binding_get_label (const CaveBinding *self)
{
  return _ (self->type->label != NULL ? self->type->label : self->field->label);
}

gboolean
cave_binding_is_live (const CaveBinding *self)
{
  return !self->is_busy && self->record != NULL;
}

void
cave_binding_set (const CaveBinding *self, CaveValue value)
{
  cave_document_set (self->document, self->record, self->field->key, value);
}

static void
set_in_group (CaveBinding *self, CaveValue value, gboolean goes_on)
{
  if (!goes_on)
    self->gesture = 0;

  /* Reverting keeps the undo step from growing by the whole group with each key. */
  if (cave_document_prolong (self->document, &self->gesture))
    cave_document_revert (self->document);

  cave_edit_set_shared (self->document, self->group, self->field, value);
  cave_value_free (self->field, value);
  cave_document_end (self->document);
}

static void
commit (CaveBinding *self, CaveValue value, gint64 longest_pause)
{
  gint64 now = g_get_monotonic_time ();
  gboolean goes_on = self->last_edit > 0 && now - self->last_edit < longest_pause;

  if (!cave_binding_is_live (self))
    {
      cave_value_free (self->field, value);
      return;
    }

  self->is_busy = TRUE;
  if (self->group != NULL)
    set_in_group (self, value, goes_on);
  else if (goes_on)
    cave_document_amend (self->document, self->record, self->field->key, value);
  else
    cave_binding_set (self, value);

  self->last_edit = longest_pause > 0 ? now : 0;
  self->is_busy = FALSE;
}

void
cave_binding_choose (CaveBinding *self, CaveValue value)
{
  commit (self, value, 0);
}

void
cave_binding_adjust (CaveBinding *self, CaveValue value)
{
  commit (self, value, CAVE_SAME_GESTURE);
}

void
cave_binding_type (CaveBinding *self, CaveValue value)
{
  commit (self, value, G_MAXINT64);
}

static void
on_focus_entered (CaveBinding *self)
{
  self->last_edit = 0;
}

static void
on_revert_clicked (CaveBinding *self)
{
  self->last_edit = 0;
  cave_give_up_focus (self->revert);
  cave_binding_set (self, cave_value_default (self->field));
}

static void
on_give_all_clicked (CaveBinding *self)
{
  cave_give_up_focus (self->revert);
  cave_binding_choose (self,
                       cave_value_copy (self->field, cave_field_get (self->field, self->record)));
}

char *
cave_binding_fit_text (CaveBinding *self, const char *text, int most)
{
  glong length = g_utf8_strlen (text, -1);

  if (cave_counter_show (self->counter, length) && cave_binding_is_live (self))
    cave_show_toast (
      self->counter,
      cave_toast_new (ngettext ("Too long: only the first %d character is kept",
                                "Too long: only the first %d characters are kept", (gulong) most),
                      most));

  return g_utf8_substring (text, 0, MIN (length, most));
}

GtkWidget *
cave_binding_new_mark (CaveBinding *self)
{
  if (self->group != NULL)
    self->mark = g_object_new (GTK_TYPE_LABEL, "label", _ ("Values differ"), "css-classes",
                               (const char *[]){ "caption", "accent", NULL }, NULL);

  return self->mark;
}

GtkWidget *
cave_binding_add_control (CaveBinding *self, gpointer control, const char *signal, GCallback func)
{
  GtkWidget *row = cave_plain_row_new (_ (self->field->label), NULL);

  self->control = control;
  g_signal_connect_swapped (control, signal, func, self);
  if (self->revert != NULL)
    adw_action_row_add_suffix (ADW_ACTION_ROW (row), self->revert);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  gtk_widget_set_focusable (row, FALSE);
  return row;
}

GtkWidget *
cave_binding_add_column (CaveBinding *self, GtkWidget *button)
{
  GtkBox *line = g_object_new (GTK_TYPE_BOX, NULL);

  gtk_box_append (line, g_object_new (GTK_TYPE_LABEL, "label", cave_binding_get_label (self),
                                      "xalign", 0.0, "hexpand", TRUE, NULL));
  if (cave_binding_new_mark (self) != NULL)
    gtk_box_append (line, self->mark);
  if (self->revert != NULL)
    gtk_box_append (line, self->revert);
  if (button != NULL)
    gtk_box_append (line, button);

  self->control =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  gtk_widget_add_css_class (self->control, "column-row");
  gtk_box_append (self->control, GTK_WIDGET (line));
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", self->control, "activatable", FALSE,
                       "focusable", FALSE, NULL);
}

/* A floor's object shows a field of templates only if that is set, so that it can be mended. */
gboolean
cave_field_row_has_effect (GtkWidget *row)
{
  const CaveBinding *self = cave_binding_of (row);
  const CaveField *field = self->field;

  if (field->flags & CAVE_FIELD_OF_TEMPLATES && cave_document_get_place (self->document) > 0 &&
      cave_value_is_default (field, cave_field_get (field, self->record)) && !self->differs)
    return FALSE;

  /* There is nothing to choose until the dungeon has one. The row of a picture brings its own. */
  if ((self->type == &cave_name_row || self->type == &cave_score_row) && field->schema != NULL &&
      cave_field_get (field, self->record).name == NULL &&
      cave_catalogue_map (cave_document_get_catalogue (self->document), field->schema)->len == 0)
    return FALSE;

  for (guint i = 0; self->group != NULL && field->matters != NULL && i < self->group->len; i++)
    if (!field->matters (self->group->pdata[i]))
      return FALSE;

  return field->matters == NULL || field->matters (self->resolved);
}

gboolean
cave_field_row_is_changed (GtkWidget *row)
{
  const CaveBinding *self = cave_binding_of (row);
  const CaveField *field = self->field;
  CaveValue own = cave_field_get (field, self->record);

  return gtk_widget_get_sensitive (row) && cave_field_row_has_effect (row) &&
         !cave_field_is_place (field) && !cave_value_is_default (field, own) &&
         (self->base == NULL || !cave_value_equal (field, own, cave_field_get (field, self->base)));
}

const char *
cave_field_row_get_label (GtkWidget *row)
{
  return cave_binding_get_label (cave_binding_of (row));
}

static void
show_difference (CaveBinding *self, GtkWidget *row)
{
  self->differs = cave_group_differs (self->group, self->field);
  gtk_widget_set_visible (self->revert, self->differs);
  if (self->mark != NULL)
    gtk_widget_set_visible (self->mark, self->differs);
  else
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row), self->differs ? _ ("Values differ") : "");
}

void
cave_field_row_refresh (GtkWidget *row, gconstpointer base, gconstpointer resolved)
{
  CaveBinding *self = cave_binding_of (row);
  const CaveField *field = self->field;

  self->base = base;
  self->resolved = resolved;
  if (self->group != NULL)
    show_difference (self, row);
  else if (self->revert != NULL)
    gtk_widget_set_visible (self->revert,
                            !cave_value_is_default (field, cave_field_get (field, self->record)));

  if (self->type->follow != NULL)
    self->type->follow (self);

  if (self->is_busy)
    return;

  self->is_busy = TRUE;
  self->type->show (self, cave_field_get (field, resolved));
  self->is_busy = FALSE;
}

void
cave_field_row_detach (GtkWidget *row)
{
  CaveBinding *self = cave_binding_of (row);

  self->record = NULL;
  if (self->type->detach != NULL)
    self->type->detach (self);
}

static gboolean
asks_for_templates (gconstpointer record, const CaveField *field)
{
  return field->type == CAVE_FIELD_NAME && field->schema == NULL &&
         (cave_record_is (record, &cave_flow_node_schema) ||
          cave_record_is (record, &cave_set_piece_schema) ||
          cave_record_is (record, &cave_generator_schema));
}

static const CaveRowType *
type_for (gconstpointer record, const CaveField *field)
{
  static const CaveRowType *const plain[] = {
    [CAVE_FIELD_FLAG] = &cave_flag_row,
    [CAVE_FIELD_INTEGER] = &cave_number_row,
    [CAVE_FIELD_NUMBER] = &cave_number_row,
    [CAVE_FIELD_SPAN] = &cave_span_row,
    [CAVE_FIELD_CHOICE] = &cave_choice_row,
    [CAVE_FIELD_COLOUR] = &cave_colour_row,
    [CAVE_FIELD_SEED] = &cave_seed_row,
    [CAVE_FIELD_NAME] = &cave_name_row,
    [CAVE_FIELD_TEXT] = &cave_text_row,
    [CAVE_FIELD_RECORD] = &cave_record_row,
    [CAVE_FIELD_REFERENCE] = &cave_sources_row,
    [CAVE_FIELD_REFERENCES] = &cave_sources_row,
    [CAVE_FIELD_ID] = &cave_id_row,
  };

  if (asks_for_templates (record, field))
    return &cave_template_tag_row;
  if (field->schema == &cave_picture_schema)
    return &cave_picture_row;
  if (field->choices == cave_music_names)
    return &cave_music_row;
  if (field->schema == &cave_own_score_schema)
    return &cave_score_row;
  if (field->type == CAVE_FIELD_LIST)
    return field->schema == &cave_share_schema ? &cave_mix_row : &cave_list_row;
  if (field->codec == &cave_names_codec || field->codec == &cave_many_names_codec)
    return g_str_equal (field->key, "tags") ? &cave_tags_row : &cave_names_row;
  if (g_str_equal (field->key, "needs"))
    return &cave_needs_row;
  if (field->type == CAVE_FIELD_CUSTOM)
    return field->codec == &cave_goals_codec ? &cave_goals_row : &cave_route_row;

  g_assert (field->type < G_N_ELEMENTS (plain));
  return field->flags & CAVE_FIELD_PROSE ? &cave_prose_row : plain[field->type];
}

/* A chooser of names has a line for that, and a number with a default of its own has no need. */
static gboolean
can_revert (const CaveField *field)
{
  return cave_field_is_collection (field) || field->type == CAVE_FIELD_RECORD ||
         field->fallback < field->min;
}

static CaveBinding *
new_binding (CaveDocument *document, gpointer record, const CaveField *field)
{
  CaveBinding *self = g_new (CaveBinding, 1);

  *self =
    (CaveBinding){ type_for (record, field), document, record, field, .parts = g_ptr_array_new () };
  return self;
}

static GtkWidget *
build_row (CaveBinding *self)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkWidget *row = self->type->build (self);

  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_entered), self);
  gtk_widget_add_controller (row, focus);
  g_object_set_data_full (G_OBJECT (row), "binding", self, free_binding);
  return row;
}

GtkWidget *
cave_field_row_new (CaveDocument *document, gpointer record, const CaveField *field,
                    gboolean inherits)
{
  CaveBinding *self = new_binding (document, record, field);

  if (inherits && can_revert (field))
    {
      g_autofree char *name = g_strdup_printf (_ ("Inherit “%s” Again"), _ (field->label));

      self->revert = g_object_ref_sink (
        cave_small_button_new ("edit-undo-symbolic", name, G_CALLBACK (on_revert_clicked), self));
    }

  return build_row (self);
}

GtkWidget *
cave_field_row_new_for_group (CaveDocument *document, const GPtrArray *group,
                              const CaveField *field)
{
  CaveBinding *self = new_binding (document, group->pdata[0], field);
  g_autofree char *name = g_strdup_printf (_ ("Give All This “%s”"), _ (field->label));
  GtkWidget *row;

  self->group = group;
  self->revert = g_object_ref_sink (
    cave_small_button_new ("object-select-symbolic", name, G_CALLBACK (on_give_all_clicked), self));
  row = build_row (self);
  gtk_widget_add_css_class (row, "of-group");
  return row;
}

GtkWidget *
cave_field_row_new_for_listeners (CaveDocument *document, gpointer part)
{
  CaveBinding *self = new_binding (document, part, cave_record_field (part, "id"));

  self->type = &cave_listeners_row;
  return build_row (self);
}
