/* The row that unfolds into a weight for each kind of enemy in a generator's mix. */
#include <glib/gi18n.h>

#include "app/common/next-frame.h"
#include "app/common/widgets.h"
#include "app/forms/binding.h"
#include "app/forms/inputs.h"
#include "dungeon/definitions/titles.h"
#include "edit/floors.h"

static void
on_spun (GtkSpinButton *spinner, CaveBinding *self)
{
  if (!cave_binding_is_live (self))
    return;

  if (g_get_monotonic_time () - self->last_edit > CAVE_SAME_GESTURE)
    self->gesture = 0;
  self->last_edit = g_get_monotonic_time ();

  cave_document_prolong (self->document, &self->gesture);
  cave_edit_weigh_kind (self->document, self->record,
                        g_object_get_data (G_OBJECT (spinner), "kind"),
                        cave_spinner_get (spinner).number);
  cave_document_end (self->document);
}

/* The binding's parts are the spin buttons, which are kept and reused. */
static GtkWidget *
get_line (CaveBinding *self, guint index)
{
  if (index == self->parts->len)
    {
      GtkWidget *row = cave_plain_row_new ("", NULL);
      GtkSpinButton *spinner = cave_spinner_new (cave_schema_field (&cave_share_schema, "weight"));

      g_signal_connect (spinner, "value-changed", G_CALLBACK (on_spun), self);
      gtk_widget_set_focusable (row, FALSE);
      adw_action_row_set_title_lines (ADW_ACTION_ROW (row), 1);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), GTK_WIDGET (spinner));
      adw_expander_row_add_row (self->control, row);
      g_ptr_array_add (self->parts, spinner);
    }

  return gtk_widget_get_ancestor (self->parts->pdata[index], ADW_TYPE_ACTION_ROW);
}

static double
weight_of (const char *kind, const GPtrArray *mix)
{
  double weight = 0;

  for (guint i = 0; i < mix->len; i++)
    if (((const CaveShare *) mix->pdata[i])->kind == kind)
      weight += ((const CaveShare *) mix->pdata[i])->weight;

  return weight;
}

/* A name that nothing has is among them, so that it can be taken out. */
static GPtrArray *
list_kinds (const CaveBinding *self, const GPtrArray *mix)
{
  const GPtrArray *known = cave_document_get_catalogue (self->document)->enemy_kinds;
  GPtrArray *kinds = g_ptr_array_new ();

  for (guint i = 0; i < known->len; i++)
    g_ptr_array_add (kinds, (gpointer) cave_map_key (known->pdata[i]));

  for (guint i = 0; i < mix->len; i++)
    if (cave_map_find (known, cave_map_key (mix->pdata[i])) == NULL)
      g_ptr_array_add (kinds, (gpointer) cave_map_key (mix->pdata[i]));

  return kinds;
}

static void
show_line (CaveBinding *self, guint index, const char *kind, double weight)
{
  GtkWidget *row = get_line (self, index);
  const char *title = cave_catalogue_title (cave_document_get_catalogue (self->document),
                                            &cave_enemy_kind_schema, kind);

  g_object_set_data (self->parts->pdata[index], "kind", (gpointer) kind);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  cave_name_widget (self->parts->pdata[index], title);
  cave_spinner_show (self->parts->pdata[index], (CaveValue){ .number = weight });
  gtk_widget_set_visible (row, TRUE);
}

static void show_more (CaveBinding *self);

/* Lines are made only while the row is open. */
static void
show_lines (CaveBinding *self, const GPtrArray *kinds, const GPtrArray *mix)
{
  gboolean is_open = adw_expander_row_get_expanded (self->control);
  guint lines = MIN (kinds->len, self->parts->len + (is_open ? CAVE_NEW_ROWS_IN_A_FRAME : 0));

  for (guint i = 0; i < lines; i++)
    show_line (self, i, kinds->pdata[i], weight_of (kinds->pdata[i], mix));

  for (guint i = lines; i < self->parts->len; i++)
    gtk_widget_set_visible (get_line (self, i), FALSE);

  if (is_open && lines < kinds->len)
    cave_call_next_frame (self->control, G_CALLBACK (show_more), self);
}

static void
show (CaveBinding *self, CaveValue value)
{
  g_autoptr (GPtrArray) kinds = list_kinds (self, value.list);
  g_autofree char *summary = NULL;
  guint weighted = 0;

  for (guint i = 0; i < kinds->len; i++)
    weighted += weight_of (kinds->pdata[i], value.list) > 0;

  show_lines (self, kinds, value.list);
  summary = weighted > 0
              ? g_strdup_printf (ngettext ("%u kind, in place of the one above",
                                           "%u kinds, in place of the one above", weighted),
                                 weighted)
              : g_strdup (_ ("Only the kind above"));
  adw_expander_row_set_subtitle (self->control, summary);
}

static void
show_more (CaveBinding *self)
{
  if (!cave_binding_is_live (self))
    return;

  self->is_busy = TRUE;
  show (self, cave_field_get (self->field, self->record));
  self->is_busy = FALSE;
}

static GtkWidget *
build (CaveBinding *self)
{
  self->control = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ (self->field->label), NULL);
  g_signal_connect_swapped (self->control, "notify::expanded", G_CALLBACK (show_more), self);
  return self->control;
}

const CaveRowType cave_mix_row = { build, show };
