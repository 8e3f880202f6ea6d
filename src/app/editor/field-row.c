#include "app/editor/field-row.h"

#include <glib/gi18n.h>

#include "app/editor/inputs.h"
#include "app/editor/mix-row.h"
#include "app/widgets.h"
#include "base/text.h"
#include "dungeon/shipped.h"
#include "edit/floors.h"

/* Edits to one field that follow each other this closely are one undo step. */
#define SAME_GESTURE G_USEC_PER_SEC

typedef struct
{
  CaveDocument *document;
  gpointer record; /* NULL once detached. */
  const CaveField *field;
  gpointer control;
  GtkSpinButton *high; /* With `control` as the low end of a span. */
  GPtrArray *names;    /* What a chooser's lines stand for. */
  gint64 last_edit;
  gboolean is_busy; /* The control is being set, or is setting the field. */
} Binding;

static Binding *
binding_of (GtkWidget *row)
{
  return g_object_get_data (G_OBJECT (row), "binding");
}

static void
free_binding (gpointer data)
{
  g_ptr_array_unref (((Binding *) data)->names);
  g_free (data);
}

static void
commit (Binding *self, CaveValue value)
{
  gint64 now = g_get_monotonic_time ();

  if (self->is_busy || self->record == NULL)
    {
      cave_value_free (self->field, value);
      return;
    }

  self->is_busy = TRUE;
  if (now - self->last_edit < SAME_GESTURE && self->field->type != CAVE_FIELD_FLAG)
    cave_document_amend (self->document, self->record, self->field->key, value);
  else
    cave_document_set (self->document, self->record, self->field->key, value);

  self->last_edit = now;
  self->is_busy = FALSE;
}

static void
on_switched (Binding *self)
{
  commit (self, (CaveValue){ .integer = gtk_switch_get_active (self->control) });
}

static void
on_spun (Binding *self)
{
  commit (self, cave_spinner_get (self->control));
}

/* The end that is moved pushes the other along. */
static void
on_end_spun (Binding *self, GtkSpinButton *moved)
{
  CaveSpan span = { cave_spinner_get (self->control).integer,
                    cave_spinner_get (self->high).integer };

  if (span.low > span.high && !self->is_busy)
    cave_spinner_show (moved == self->high ? self->control : self->high, cave_spinner_get (moved));
  else
    commit (self, (CaveValue){ .span = span });
}

static void
on_weighed (gpointer data, const char *kind, double weight)
{
  Binding *self = data;

  if (!self->is_busy && self->record != NULL)
    cave_edit_weigh_kind (self->document, self->record, kind, weight);
}

static void
on_choice_made (Binding *self)
{
  guint index = gtk_drop_down_get_selected (self->control);

  if (index != GTK_INVALID_LIST_POSITION)
    commit (self, (CaveValue){ .integer = (int) index });
}

static void
on_colour_chosen (Binding *self)
{
  commit (self, (CaveValue){ .integer = cave_colour_button_get (self->control) });
}

static void
on_name_chosen (Binding *self)
{
  guint index = gtk_drop_down_get_selected (self->control);

  if (index < self->names->len)
    commit (self, (CaveValue){ .name = self->names->pdata[index] });
}

static void
on_text_typed (Binding *self)
{
  const char *text = gtk_editable_get_text (self->control);

  commit (self, (CaveValue){ .text = *text != '\0' ? g_strdup (text) : NULL });
}

static void
on_seed_typed (Binding *self)
{
  CaveSeed seed = { 0 };

  seed.fixed = cave_parse_seed (gtk_editable_get_text (self->control), &seed.value);
  adw_preferences_row_set_title (self->control, seed.fixed ? _ (self->field->label)
                                                           : _ (self->field->unset_label));
  commit (self, (CaveValue){ .seed = seed });
}

/* The entry takes nothing that is not a seed, so what it shows is always what is saved. */
static void
on_seed_inserting (GtkEditable *entry, const char *text, int length, const int *position)
{
  g_autoptr (GString) result = g_string_new (gtk_editable_get_text (entry));
  guint64 seed;

  g_string_insert_len (result, MIN (*position, (int) result->len), text, length);
  if (result->len > 0 && !cave_parse_seed (result->str, &seed))
    {
      gtk_widget_error_bell (GTK_WIDGET (entry));
      g_signal_stop_emission_by_name (entry, "insert-text");
    }
}

static void
on_dice_clicked (Binding *self)
{
  /* Short enough to read out to a friend. */
  g_autofree char *text = g_strdup_printf ("%d", g_random_int_range (0, 1000000));

  self->last_edit = 0;
  gtk_editable_set_text (self->control, text);
}

static void
show_names (Binding *self, const char *chosen)
{
  const GPtrArray *map =
    cave_catalogue_map (cave_document_get_catalogue (self->document), self->field->schema);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint index = 0;

  g_ptr_array_set_size (self->names, 0);
  if (self->field->unset_label != NULL)
    g_ptr_array_add (self->names, NULL);
  for (guint i = 0; i < map->len; i++)
    g_ptr_array_add (self->names, (gpointer) cave_map_key (map->pdata[i]));

  /* A name that nothing has still shows, for the designer to see what is wrong. */
  if (!g_ptr_array_find (self->names, chosen, &index))
    g_ptr_array_insert (self->names, 0, (gpointer) chosen);

  for (guint i = 0; i < self->names->len; i++)
    {
      const char *name = self->names->pdata[i];

      if (name != NULL && self->field->schema != &cave_loot_table_schema)
        name = cave_shipped_title (name);
      g_ptr_array_add (labels, (gpointer) (name != NULL ? name : _ (self->field->unset_label)));
    }

  cave_chooser_show (self->control, (const char *const *) labels->pdata, index);
}

static void
show_choices (Binding *self, int chosen)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const char *const *label = self->field->choice_labels; *label != NULL; label++)
    g_ptr_array_add (labels, _ (*label));

  cave_chooser_show (self->control, (const char *const *) labels->pdata, (guint) chosen);
}

static void
show_text (Binding *self, const char *text)
{
  if (!g_str_equal (text, gtk_editable_get_text (self->control)))
    gtk_editable_set_text (self->control, text);
}

void
cave_field_row_refresh (GtkWidget *row)
{
  Binding *self = binding_of (row);
  CaveValue value = cave_field_get (self->field, self->record);
  g_autofree char *seed = NULL;

  if (self->is_busy)
    return;

  gtk_widget_set_visible (row, self->field->matters == NULL || self->field->matters (self->record));
  self->is_busy = TRUE;
  if (self->field->type == CAVE_FIELD_COLOUR)
    cave_colour_button_show (self->control, value.integer);
  else if (self->field->type == CAVE_FIELD_FLAG)
    gtk_switch_set_active (self->control, value.integer);
  else if (self->field->type == CAVE_FIELD_NAME)
    show_names (self, value.name);
  else if (self->field->type == CAVE_FIELD_CHOICE)
    show_choices (self, value.integer);
  else if (self->field->type == CAVE_FIELD_LIST)
    cave_mix_row_show (self->control, value.list);
  else if (self->field->type == CAVE_FIELD_SPAN)
    {
      cave_spinner_show (self->control, (CaveValue){ .integer = value.span.low });
      cave_spinner_show (self->high, (CaveValue){ .integer = value.span.high });
    }
  else if (self->field->type == CAVE_FIELD_TEXT)
    show_text (self, value.text != NULL ? value.text : "");
  else if (self->field->type == CAVE_FIELD_SEED)
    {
      seed = g_strdup_printf ("%" G_GUINT64_FORMAT, value.seed.value);
      show_text (self, value.seed.fixed ? seed : "");
    }
  else
    cave_spinner_show (self->control, value);
  self->is_busy = FALSE;
}

void
cave_field_row_detach (GtkWidget *row)
{
  binding_of (row)->record = NULL;
}

static GtkWidget *
new_entry_row (Binding *self, const char *title, int longest, GCallback on_typed)
{
  self->control = g_object_new (ADW_TYPE_ENTRY_ROW, "title", title, "enable-undo", FALSE, NULL);
  gtk_text_set_max_length (GTK_TEXT (gtk_editable_get_delegate (self->control)), longest);
  g_signal_connect_swapped (self->control, "changed", on_typed, self);
  return self->control;
}

static GtkWidget *
new_seed_row (Binding *self)
{
  GtkWidget *row =
    new_entry_row (self, _ (self->field->unset_label), 0, G_CALLBACK (on_seed_typed));
  GtkWidget *dice = g_object_new (GTK_TYPE_BUTTON, "icon-name", "cave-dice-symbolic", "valign",
                                  GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);

  g_signal_connect (gtk_editable_get_delegate (self->control), "insert-text",
                    G_CALLBACK (on_seed_inserting), NULL);
  cave_name_widget (dice, _ ("Pick a Seed"));
  g_signal_connect_swapped (dice, "clicked", G_CALLBACK (on_dice_clicked), self);
  adw_entry_row_add_suffix (ADW_ENTRY_ROW (row), dice);
  return row;
}

static GtkWidget *
new_control_row (Binding *self, gpointer control, const char *signal, GCallback on_changed)
{
  GtkWidget *row = cave_plain_row_new (_ (self->field->label), NULL);

  self->control = control;
  g_signal_connect_swapped (control, signal, on_changed, self);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), control);
  gtk_widget_set_focusable (row, FALSE);
  if (GTK_IS_SWITCH (control))
    adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), control);

  return row;
}

/* Two spin buttons have no room beside a title, so they go under it. */
static GtkWidget *
new_span_row (Binding *self)
{
  GtkWidget *column =
    g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4, NULL);
  GtkWidget *ends = g_object_new (GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_END, NULL);
  GtkSpinButton *spinners[] = { cave_spinner_new (self->field), cave_spinner_new (self->field) };

  for (int i = 0; i < 2; i++)
    {
      g_autofree char *name =
        g_strdup_printf (i == 0 ? _ ("%s, at least") : _ ("%s, at most"), _ (self->field->label));

      cave_name_widget (spinners[i], name);
      g_signal_connect_swapped (spinners[i], "value-changed", G_CALLBACK (on_end_spun), self);
    }

  self->control = spinners[0];
  self->high = spinners[1];
  gtk_box_append (GTK_BOX (ends), self->control);
  /* Translators: between the two ends of a range. */
  gtk_box_append (GTK_BOX (ends), gtk_label_new (_ ("to")));
  gtk_box_append (GTK_BOX (ends), GTK_WIDGET (self->high));
  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_LABEL, "label", _ (self->field->label),
                                                  "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (column), ends);
  gtk_widget_add_css_class (column, "span-row");
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", column, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static GtkWidget *
new_row (Binding *self)
{
  const CaveField *field = self->field;

  switch (field->type)
    {
    case CAVE_FIELD_FLAG:
      return new_control_row (self,
                              g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL),
                              "notify::active", G_CALLBACK (on_switched));
    case CAVE_FIELD_NAME:
      return new_control_row (self, cave_chooser_new (_ (field->label)), "notify::selected",
                              G_CALLBACK (on_name_chosen));
    case CAVE_FIELD_CHOICE:
      return new_control_row (self, cave_chooser_new (_ (field->label)), "notify::selected",
                              G_CALLBACK (on_choice_made));
    case CAVE_FIELD_COLOUR:
      return new_control_row (self, cave_colour_button_new (_ (field->label)), "notify::rgba",
                              G_CALLBACK (on_colour_chosen));
    case CAVE_FIELD_SPAN:
      return new_span_row (self);
    case CAVE_FIELD_LIST:
      self->control = cave_mix_row_new (
        _ (field->label), cave_document_get_catalogue (self->document), on_weighed, self);
      return self->control;
    case CAVE_FIELD_INTEGER:
    case CAVE_FIELD_NUMBER:
      return new_control_row (self, cave_spinner_new (field), "value-changed",
                              G_CALLBACK (on_spun));
    case CAVE_FIELD_TEXT:
      return new_entry_row (self, _ (field->label), (int) field->max, G_CALLBACK (on_text_typed));
    case CAVE_FIELD_SEED:
      return new_seed_row (self);
    default:
      g_error ("No control edits the field %s", field->key);
    }
}

GtkWidget *
cave_field_row_new (CaveDocument *document, gpointer record, const CaveField *field)
{
  Binding *self = g_new (Binding, 1);
  GtkWidget *row;

  *self = (Binding){ document, record, field, .names = g_ptr_array_new () };
  row = new_row (self);
  g_object_set_data_full (G_OBJECT (row), "binding", self, free_binding);
  return row;
}
