/* The rows for flags, numbers, spans and colours. */
#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/inputs.h"

#define UNSET_COLOUR 0x9a9a9a

static void
on_switched (CaveBinding *self)
{
  cave_binding_choose (self, (CaveValue){ .integer = gtk_switch_get_active (self->control) });
}

static GtkWidget *
build_flag (CaveBinding *self)
{
  GtkWidget *row = cave_binding_add_control (
    self, g_object_new (GTK_TYPE_SWITCH, "valign", GTK_ALIGN_CENTER, NULL), "notify::active",
    G_CALLBACK (on_switched));

  adw_action_row_set_activatable_widget (ADW_ACTION_ROW (row), self->control);
  return row;
}

static void
show_flag (CaveBinding *self, CaveValue value)
{
  gtk_switch_set_active (self->control, value.integer);
}

const CaveRowType cave_flag_row = { build_flag, show_flag };

static void
on_spun (CaveBinding *self)
{
  if (cave_spinner_was_typed (self->control))
    cave_binding_type (self, cave_spinner_get (self->control));
  else
    cave_binding_adjust (self, cave_spinner_get (self->control));
}

/* To type the number that shows changes no value, but the rest of a group must take it. */
static void
on_retyped (CaveBinding *self)
{
  double number;

  if (self->differs && cave_spinner_was_typed (self->control) &&
      cave_spinner_parse_text (self->control, &number) &&
      number == gtk_spin_button_get_value (self->control))
    on_spun (self);
}

static GtkWidget *
build_number (CaveBinding *self)
{
  GtkSpinButton *spinner = cave_spinner_new (self->field);

  cave_spinner_follow_typing (spinner);
  g_signal_connect_swapped (spinner, "changed", G_CALLBACK (on_retyped), self);
  return cave_binding_add_control (self, spinner, "value-changed", G_CALLBACK (on_spun));
}

static void
show_number (CaveBinding *self, CaveValue value)
{
  cave_spinner_show (self->control, value);
}

const CaveRowType cave_number_row = { build_number, show_number };

/* The end that is moved pushes the other along. */
static void
on_end_spun (CaveBinding *self, GtkSpinButton *moved)
{
  GtkSpinButton *low = self->parts->pdata[0], *high = self->parts->pdata[1];
  CaveSpan span = { cave_spinner_get (low).integer, cave_spinner_get (high).integer };

  if (span.low > span.high && !self->is_busy)
    cave_spinner_show (moved == high ? low : high, cave_spinner_get (moved));
  else
    cave_binding_adjust (self, (CaveValue){ .span = span });
}

static void
add_end (CaveBinding *self, GtkBox *ends, const char *name)
{
  GtkSpinButton *spinner = cave_spinner_new (self->field);

  cave_name_widget (spinner, name);
  g_signal_connect_swapped (spinner, "value-changed", G_CALLBACK (on_end_spun), self);
  g_ptr_array_add (self->parts, spinner);
  gtk_box_append (ends, GTK_WIDGET (spinner));
}

/* Two spin buttons have no room beside a title, so they go under it. */
static GtkWidget *
build_span (CaveBinding *self)
{
  GtkWidget *row = cave_binding_add_column (self, NULL);
  GtkBox *ends = g_object_new (GTK_TYPE_BOX, "spacing", 8, "halign", GTK_ALIGN_END, NULL);
  g_autofree char *least = g_strdup_printf (_ ("%s, at least"), _ (self->field->label));
  g_autofree char *most = g_strdup_printf (_ ("%s, at most"), _ (self->field->label));

  add_end (self, ends, least);
  /* Translators: between the two ends of a range. */
  gtk_box_append (ends, gtk_label_new (_ ("to")));
  add_end (self, ends, most);
  gtk_box_append (self->control, GTK_WIDGET (ends));
  return row;
}

static void
show_span (CaveBinding *self, CaveValue value)
{
  cave_spinner_show (self->parts->pdata[0], (CaveValue){ .integer = value.span.low });
  cave_spinner_show (self->parts->pdata[1], (CaveValue){ .integer = value.span.high });
}

const CaveRowType cave_span_row = { build_span, show_span };

static void
on_colour_chosen (CaveBinding *self)
{
  cave_binding_choose (self, (CaveValue){ .integer = cave_colour_button_get (self->control) });
}

static void
on_colour_cleared (CaveBinding *self)
{
  cave_give_up_focus (self->second);
  cave_binding_set (self, cave_value_default (self->field));
}

/* One that may be left unset, and has no base to go back to, can be cleared. */
static GtkWidget *
build_colour (CaveBinding *self)
{
  GtkWidget *row = cave_binding_add_control (self, cave_colour_button_new (_ (self->field->label)),
                                             "notify::rgba", G_CALLBACK (on_colour_chosen));
  g_autofree char *name = g_strdup_printf (_ ("Clear “%s”"), _ (self->field->label));

  if (self->field->unset_label != NULL && self->revert == NULL)
    {
      self->second =
        cave_small_button_new ("edit-clear-symbolic", name, G_CALLBACK (on_colour_cleared), self);
      gtk_widget_insert_before (self->second, gtk_widget_get_parent (self->control), self->control);
    }

  return row;
}

static void
show_colour (CaveBinding *self, CaveValue value)
{
  gboolean is_unset = value.integer < 0 && self->field->unset_label != NULL;
  GtkWidget *row = gtk_widget_get_ancestor (self->control, ADW_TYPE_ACTION_ROW);

  cave_colour_button_show (self->control, is_unset ? UNSET_COLOUR : value.integer);
  if (!self->differs)
    adw_action_row_set_subtitle (ADW_ACTION_ROW (row),
                                 is_unset ? _ (self->field->unset_label) : "");
  if (self->second != NULL)
    gtk_widget_set_visible (self->second, !is_unset);
}

const CaveRowType cave_colour_row = { build_colour, show_colour };
