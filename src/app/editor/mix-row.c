#include "app/editor/mix-row.h"

#include <glib/gi18n.h>

#include "app/editor/inputs.h"
#include "app/widgets.h"
#include "dungeon/shipped.h"

typedef struct
{
  const char *kind;
  GtkSpinButton *spinner;
  CaveWeighFunc func;
  gpointer data;
} Line;

static void
on_spun (Line *line)
{
  line->func (line->data, line->kind, cave_spinner_get (line->spinner).number);
}

GtkWidget *
cave_mix_row_new (const char *title, const CaveCatalogue *catalogue, CaveWeighFunc func,
                  gpointer data)
{
  GtkWidget *self = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, NULL);
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < catalogue->enemy_kinds->len; i++)
    {
      const char *kind = cave_map_key (catalogue->enemy_kinds->pdata[i]);
      GtkWidget *row = cave_plain_row_new (cave_shipped_title (kind), NULL);
      Line *line = g_new (Line, 1);

      *line = (Line){ kind, cave_spinner_new (cave_schema_field (&cave_share_schema, "weight")),
                      func, data };
      gtk_accessible_update_property (GTK_ACCESSIBLE (line->spinner), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      cave_shipped_title (kind), -1);
      g_signal_connect_swapped (line->spinner, "value-changed", G_CALLBACK (on_spun), line);
      gtk_widget_set_focusable (row, FALSE);
      adw_action_row_add_suffix (ADW_ACTION_ROW (row), GTK_WIDGET (line->spinner));
      adw_expander_row_add_row (ADW_EXPANDER_ROW (self), row);
      g_ptr_array_add (lines, line);
    }

  g_object_set_data_full (G_OBJECT (self), "lines", lines, (GDestroyNotify) g_ptr_array_unref);
  return self;
}

void
cave_mix_row_show (GtkWidget *row, const GPtrArray *mix)
{
  const GPtrArray *lines = g_object_get_data (G_OBJECT (row), "lines");
  g_autofree char *summary = NULL;
  guint kinds = 0;

  for (guint i = 0; i < lines->len; i++)
    {
      const Line *line = lines->pdata[i];
      double weight = 0;

      for (guint j = 0; j < mix->len; j++)
        weight += ((const CaveShare *) mix->pdata[j])->kind == line->kind
                    ? ((const CaveShare *) mix->pdata[j])->weight
                    : 0;

      cave_spinner_show (line->spinner, (CaveValue){ .number = weight });
      kinds += weight > 0;
    }

  summary = kinds > 0 ? g_strdup_printf (ngettext ("%u kind, in place of the one above",
                                                   "%u kinds, in place of the one above", kinds),
                                         kinds)
                      : g_strdup (_ ("Only the kind above"));
  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (row), summary);
}
