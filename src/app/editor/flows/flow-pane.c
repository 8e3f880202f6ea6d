#include "app/editor/flows/flow-pane.h"

#include <glib/gi18n.h>

#include "app/common/focus.h"
#include "app/common/widgets.h"
#include "app/editor/flows/flow-graph.h"
#include "app/forms/inputs.h"

struct _CaveFlowPane
{
  AdwBin parent_instance;

  GtkBox *bar;
  GtkDropDown *chooser;
  CaveFlowGraph *graph;
  GtkLabel *note;

  CaveWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (CaveFlowPane, cave_flow_pane, ADW_TYPE_BIN)

static void
show_flows (CaveFlowPane *self, const GPtrArray *flows)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  guint index = 0;

  for (guint i = 0; i < flows->len; i++)
    {
      const char *title = ((const CaveFlow *) flows->pdata[i])->title;

      g_ptr_array_add (labels, title != NULL
                                 ? g_strdup_printf ("%u. %s", i + 1, title)
                                 : g_strdup_printf (_ ("Flow %u of %u"), i + 1, flows->len));
    }

  g_ptr_array_find ((GPtrArray *) flows, cave_workspace_get_flow (self->workspace), &index);
  cave_chooser_show (self->chooser, (const char *const *) labels->pdata, index);
}

static void
refresh (CaveFlowPane *self)
{
  const CaveGenerator *generator = cave_workspace_get_floor (self->workspace)->generator;
  const GError *error = cave_workspace_get_preview_error (self->workspace);

  if (generator == NULL || generator->type != CAVE_GENERATOR_FLOW)
    return;

  show_flows (self, generator->flows);
  cave_label_printf (self->note, "%s",
                     error != NULL
                       ? error->message
                       : _ ("Drag a node onto another to link them. Double-click to add one."));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->note), gtk_label_get_text (self->note));
  if (error != NULL)
    gtk_widget_add_css_class (GTK_WIDGET (self->note), "blaming");
  else
    gtk_widget_remove_css_class (GTK_WIDGET (self->note), "blaming");
}

static void
on_flow_chosen (CaveFlowPane *self)
{
  cave_workspace_choose_flow (self->workspace, gtk_drop_down_get_selected (self->chooser));
}

void
cave_flow_pane_bind (CaveFlowPane *self, CaveWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  cave_flow_graph_bind (self->graph, workspace);
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
}

static gboolean
cave_flow_pane_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (CAVE_FLOW_PANE (widget)->graph));
}

static void
cave_flow_pane_finalize (GObject *object)
{
  CaveFlowPane *self = CAVE_FLOW_PANE (object);

  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_flow_pane_parent_class)->finalize (object);
}

static void
cave_flow_pane_class_init (CaveFlowPaneClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_flow_pane_finalize;
  cave_focus_install (widget_class, cave_flow_pane_grab_focus);

  g_type_ensure (CAVE_TYPE_FLOW_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("flow-pane"));
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPane, bar);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPane, graph);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPane, note);
}

static void
cave_flow_pane_init (CaveFlowPane *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->chooser = cave_chooser_new (_ ("Flow"));
  gtk_box_prepend (self->bar, GTK_WIDGET (self->chooser));
  g_signal_connect_object (self->chooser, "notify::selected", G_CALLBACK (on_flow_chosen), self,
                           G_CONNECT_SWAPPED);
}
