#include "app/forms/field-row.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/inputs.h"
#include "dungeon/definitions/name-list.h"

static CaveBinding *
binding_of (GtkWidget *row)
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

static void
commit (CaveBinding *self, CaveValue value, gint64 longest_pause)
{
  gint64 now = g_get_monotonic_time ();

  if (!cave_binding_is_live (self))
    {
      cave_value_free (self->field, value);
      return;
    }

  self->is_busy = TRUE;
  if (self->last_edit > 0 && now - self->last_edit < longest_pause)
    cave_document_amend (self->document, self->record, self->field->key, value);
  else
    cave_document_set (self->document, self->record, self->field->key, value);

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
  cave_document_set (self->document, self->record, self->field->key,
                     cave_value_default (self->field));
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
static gboolean
has_effect (const CaveBinding *self)
{
  const CaveField *field = self->field;

  if (field->flags & CAVE_FIELD_OF_TEMPLATES && cave_document_get_place (self->document) > 0 &&
      cave_value_is_default (field, cave_field_get (field, self->record)))
    return FALSE;

  return field->matters == NULL || field->matters (self->resolved);
}

void
cave_field_row_refresh (GtkWidget *row, gconstpointer base, gconstpointer resolved)
{
  CaveBinding *self = binding_of (row);
  const CaveField *field = self->field;

  self->base = base;
  self->resolved = resolved;
  gtk_widget_set_visible (row, has_effect (self));
  if (self->revert != NULL)
    gtk_widget_set_visible (self->revert,
                            !cave_value_is_default (field, cave_field_get (field, self->record)));

  if (self->is_busy)
    return;

  self->is_busy = TRUE;
  self->type->show (self, cave_field_get (field, resolved));
  self->is_busy = FALSE;
}

void
cave_field_row_detach (GtkWidget *row)
{
  CaveBinding *self = binding_of (row);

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
    [CAVE_FIELD_FLAG] = &cave_flag_row,         [CAVE_FIELD_INTEGER] = &cave_number_row,
    [CAVE_FIELD_NUMBER] = &cave_number_row,     [CAVE_FIELD_SPAN] = &cave_span_row,
    [CAVE_FIELD_CHOICE] = &cave_choice_row,     [CAVE_FIELD_COLOUR] = &cave_colour_row,
    [CAVE_FIELD_SEED] = &cave_seed_row,         [CAVE_FIELD_NAME] = &cave_name_row,
    [CAVE_FIELD_TEXT] = &cave_text_row,         [CAVE_FIELD_RECORD] = &cave_record_row,
    [CAVE_FIELD_REFERENCE] = &cave_sources_row, [CAVE_FIELD_REFERENCES] = &cave_sources_row,
  };

  if (asks_for_templates (record, field))
    return &cave_template_tag_row;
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

GtkWidget *
cave_binding_new_row (const CaveRowType *type, CaveDocument *document, gpointer record,
                      const CaveField *field, gboolean inherits)
{
  CaveBinding *self = g_new (CaveBinding, 1);
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkWidget *row;

  *self = (CaveBinding){ type, document, record, field, .parts = g_ptr_array_new () };
  if (inherits && can_revert (field))
    {
      g_autofree char *name = g_strdup_printf (_ ("Inherit “%s” Again"), _ (field->label));

      self->revert = g_object_ref_sink (
        cave_small_button_new ("edit-undo-symbolic", name, G_CALLBACK (on_revert_clicked), self));
    }

  row = self->type->build (self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (on_focus_entered), self);
  gtk_widget_add_controller (row, focus);
  g_object_set_data_full (G_OBJECT (row), "binding", self, free_binding);
  return row;
}

GtkWidget *
cave_field_row_new (CaveDocument *document, gpointer record, const CaveField *field,
                    gboolean inherits)
{
  return cave_binding_new_row (type_for (record, field), document, record, field, inherits);
}
