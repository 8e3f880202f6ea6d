/* The row that unfolds into a weight for each kind of enemy in a generator's mix. */
#include <glib/gi18n.h>

#include "app/forms/binding.h"
#include "app/forms/inputs.h"
#include "app/widgets.h"
#include "dungeon/shipped.h"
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

static GtkWidget *
build (CaveBinding *self)
{
  self->control = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ (self->field->label), NULL);
  return self->control;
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
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), GTK_WIDGET (spinner));
      adw_expander_row_add_row (self->control, row);
      g_ptr_array_add (self->parts, spinner);
    }

  return gtk_widget_get_ancestor (self->parts->pdata[index], ADW_TYPE_ACTION_ROW);
}

/* Returns whether the kind has any weight. */
static gboolean
show_line (CaveBinding *self, guint index, const char *kind, const GPtrArray *mix)
{
  GtkWidget *row = get_line (self, index);
  double weight = 0;

  for (guint i = 0; i < mix->len; i++)
    if (((const CaveShare *) mix->pdata[i])->kind == kind)
      weight += ((const CaveShare *) mix->pdata[i])->weight;

  g_object_set_data (self->parts->pdata[index], "kind", (gpointer) kind);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), cave_shipped_title (kind));
  cave_name_widget (self->parts->pdata[index], cave_shipped_title (kind));
  cave_spinner_show (self->parts->pdata[index], (CaveValue){ .number = weight });
  gtk_widget_set_visible (row, TRUE);
  return weight > 0;
}

static void
show (CaveBinding *self, CaveValue value)
{
  const GPtrArray *kinds = cave_document_get_catalogue (self->document)->enemy_kinds;
  g_autofree char *summary = NULL;
  guint lines = 0, weighted = 0;

  for (guint i = 0; i < kinds->len; i++)
    weighted += (guint) show_line (self, lines++, cave_map_key (kinds->pdata[i]), value.list);

  /* A name that nothing has still shows, so that it can be taken out. */
  for (guint i = 0; i < value.list->len; i++)
    if (cave_map_find (kinds, cave_map_key (value.list->pdata[i])) == NULL)
      weighted +=
        (guint) show_line (self, lines++, cave_map_key (value.list->pdata[i]), value.list);

  for (; lines < self->parts->len; lines++)
    gtk_widget_set_visible (get_line (self, lines), FALSE);

  summary = weighted > 0
              ? g_strdup_printf (ngettext ("%u kind, in place of the one above",
                                           "%u kinds, in place of the one above", weighted),
                                 weighted)
              : g_strdup (_ ("Only the kind above"));
  adw_expander_row_set_subtitle (self->control, summary);
}

const CaveRowType cave_mix_row = { build, show };
