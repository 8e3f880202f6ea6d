#include "app/forms/inputs.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/text.h"

#define SPINNER_CHARACTERS 5
/* Where it must also say that its field is not set. */
#define MOST_CHARACTERS 11

typedef struct
{
  const CaveField *field;
  gboolean is_writing; /* The text is being set from the value. */
  gboolean is_reading; /* The value is being set from the text, which must be left as it is. */
  gboolean was_typed;
} Spinner;

static Spinner *
state_of (GtkSpinButton *spinner)
{
  return g_object_get_data (G_OBJECT (spinner), "state");
}

static const CaveField *
field_of (GtkSpinButton *spinner)
{
  return state_of (spinner)->field;
}

/* What the field's 1 is shown as. */
static double
unit_of (const CaveField *field)
{
  return field->flags & CAVE_FIELD_SHARE ? 100 : 1;
}

static char *
spell_value (GtkSpinButton *spinner)
{
  const CaveField *field = field_of (spinner);
  double value = gtk_spin_button_get_value (spinner);

  if (field->unset_label != NULL && value == field->fallback)
    return g_strdup (_ (field->unset_label));

  return g_strdup_printf ("%.7g", value);
}

static gboolean
on_output (GtkSpinButton *spinner)
{
  g_autofree char *text = spell_value (spinner);
  Spinner *state = state_of (spinner);

  state->is_writing = TRUE;
  if (!state->is_reading && !g_str_equal (text, gtk_editable_get_text (GTK_EDITABLE (spinner))))
    gtk_editable_set_text (GTK_EDITABLE (spinner), text);
  state->is_writing = FALSE;

  return TRUE;
}

gboolean
cave_spinner_parse_text (GtkSpinButton *spinner, double *value)
{
  g_autofree char *typed = g_strdup (gtk_editable_get_text (GTK_EDITABLE (spinner)));

  return cave_parse_number (g_strdelimit (typed, ",", '.'), value);
}

static int
on_input (GtkSpinButton *spinner, double *value)
{
  const CaveField *field = field_of (spinner);
  g_autofree char *shown = spell_value (spinner);
  const char *typed = gtk_editable_get_text (GTK_EDITABLE (spinner));

  /* Text that was never touched may be shorter than the value, and must not round it. */
  if (*typed == '\0' && field->unset_label != NULL)
    *value = field->fallback;
  else if (g_str_equal (typed, shown) || !cave_spinner_parse_text (spinner, value))
    *value = gtk_spin_button_get_value (spinner);
  else if (field->type != CAVE_FIELD_NUMBER)
    *value = round (*value);

  return TRUE;
}

static void
on_typed (GtkSpinButton *spinner)
{
  Spinner *state = state_of (spinner);
  double unit = unit_of (state->field), value;

  if (state->is_writing)
    return;

  state->was_typed = TRUE;
  if (!cave_spinner_parse_text (spinner, &value) || value < state->field->min * unit ||
      value > state->field->max * unit)
    return;

  state->is_reading = TRUE;
  gtk_spin_button_set_value (spinner,
                             state->field->type != CAVE_FIELD_NUMBER ? round (value) : value);
  state->is_reading = FALSE;
}

/* Typing ends with the first change that rewrites the text. */
static void
on_value_changed (GtkSpinButton *spinner)
{
  state_of (spinner)->was_typed &= state_of (spinner)->is_reading;
}

void
cave_spinner_follow_typing (GtkSpinButton *spinner)
{
  g_signal_connect (spinner, "changed", G_CALLBACK (on_typed), NULL);
  g_signal_connect_after (spinner, "value-changed", G_CALLBACK (on_value_changed), NULL);
}

gboolean
cave_spinner_was_typed (GtkSpinButton *spinner)
{
  return state_of (spinner)->was_typed;
}

/* Scrolling the panel would otherwise change whichever number passed under the pointer. */
static void
ignore_wheel (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_object (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (controller),
                                                    GTK_PHASE_NONE);
    }
}

GtkSpinButton *
cave_spinner_new (const CaveField *field)
{
  double lowest = field->unset_label != NULL ? field->fallback : field->min;
  double step = field->step > 0 ? field->step : (field->flags & CAVE_FIELD_SHARE ? 5 : 1);
  glong unset = field->unset_label != NULL ? g_utf8_strlen (_ (field->unset_label), -1) : 0;
  int width = (int) CLAMP (unset, SPINNER_CHARACTERS, MOST_CHARACTERS);
  GtkWidget *spinner =
    gtk_spin_button_new_with_range (lowest * unit_of (field), field->max * unit_of (field), step);

  g_object_set_data_full (G_OBJECT (spinner), "state",
                          g_memdup2 (&(Spinner){ field }, sizeof (Spinner)), g_free);
  g_object_set (spinner, "numeric", FALSE, "width-chars", SPINNER_CHARACTERS, "max-width-chars",
                width, "enable-undo", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (spinner), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (field->label), -1);
  g_signal_connect (spinner, "output", G_CALLBACK (on_output), NULL);
  g_signal_connect (spinner, "input", G_CALLBACK (on_input), NULL);
  /* Page Up and Page Down are for changing floors, even where there is no other. */
  gtk_spin_button_set_increments (GTK_SPIN_BUTTON (spinner), step, 0);
  ignore_wheel (spinner);
  on_output (GTK_SPIN_BUTTON (spinner));
  return GTK_SPIN_BUTTON (spinner);
}

GtkSpinButton *
cave_find_focused_spinner (GtkWidget *widget)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  return focus != NULL ? GTK_SPIN_BUTTON (gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON))
                       : NULL;
}

CaveValue
cave_spinner_get (GtkSpinButton *spinner)
{
  const CaveField *field = field_of (spinner);
  /* To millionths, so that 0.1 and a step of 0.2 is saved as 0.3. */
  double value = round (gtk_spin_button_get_value (spinner) / unit_of (field) * 1e6) / 1e6;

  if (field->unset_label == NULL || value != field->fallback)
    value = CLAMP (value, field->min, field->max);

  return field->type != CAVE_FIELD_NUMBER ? (CaveValue){ .integer = (int) value }
                                          : (CaveValue){ .number = value };
}

void
cave_spinner_show (GtkSpinButton *spinner, CaveValue value)
{
  const CaveField *field = field_of (spinner);
  double shown = field->type != CAVE_FIELD_NUMBER ? value.integer : value.number * unit_of (field);

  /* A value that was only rounded must not rewrite what is being typed. */
  if (fabs (shown - gtk_spin_button_get_value (spinner)) > 0.5e-6 * unit_of (field))
    gtk_spin_button_set_value (spinner, shown);
}
