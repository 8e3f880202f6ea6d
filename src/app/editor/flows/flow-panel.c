#include "app/editor/flows/flow-panel.h"

#include <glib/gi18n.h>

#include "app/common/row-list.h"
#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/forms/form.h"
#include "app/forms/inputs.h"
#include "edit/flows/flows.h"
#include "edit/flows/roles.h"

struct _CaveFlowPanel
{
  AdwBin parent_instance;

  GtkWidget *selection_group, *reverse, *node_rows;
  GtkLabel *selection_title;
  CaveForm *selection_form, *flow_form;
  GtkEditable *name_row;
  AdwActionRow *link_row;
  GtkDropDown *link_chooser;
  GtkExpander *expander;
  GtkListBox *list;
  CaveRowList *rows; /* The nodes, and then the links. */

  CaveWorkspace *workspace;
  const char *shown_id;
  CaveNodeRole roles[CAVE_MOST_FLOW_NODES];
};

G_DEFINE_FINAL_TYPE (CaveFlowPanel, cave_flow_panel, ADW_TYPE_BIN)

static gpointer
get_selected (CaveFlowPanel *self, const CaveSchema *schema)
{
  gpointer part = cave_workspace_get_selection (self->workspace)->in_flow;

  return part != NULL && cave_record_is (part, schema) ? part : NULL;
}

static gpointer
part_at (CaveFlowPanel *self, guint index)
{
  const CaveFlow *flow = cave_workspace_get_flow (self->workspace);

  return index < flow->nodes->len ? flow->nodes->pdata[index]
                                  : flow->links->pdata[index - flow->nodes->len];
}

static char *
name_part (gconstpointer part)
{
  g_autofree char *title = cave_flow_part_title (part);

  return g_strdup_printf (
    cave_record_is (part, &cave_flow_node_schema) ? _ ("Node %s") : _ ("Link %s"), title);
}

static guint
count_parts (gpointer owner)
{
  CaveFlowPanel *self = owner;
  const CaveFlow *flow = cave_workspace_get_flow (self->workspace);

  return flow != NULL && gtk_expander_get_expanded (self->expander)
           ? flow->nodes->len + flow->links->len
           : 0;
}

static GtkWidget *
make_row (gpointer owner)
{
  GtkWidget *row = cave_plain_row_new ("", NULL);

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  return row;
}

static void
add_fact (GString *facts, gboolean is_so, const char *fact)
{
  if (is_so)
    g_string_append_printf (facts, facts->len > 0 ? " · %s" : "%s", fact);
}

static void
show_row (gpointer owner, GtkWidget *row, guint index)
{
  CaveFlowPanel *self = owner;
  gconstpointer part = part_at (self, index);
  const CaveFlowNode *node = part;
  g_autofree char *name = name_part (part);
  g_autoptr (GString) facts = g_string_new (NULL);

  if (cave_record_is (part, &cave_flow_node_schema))
    {
      add_fact (facts, TRUE, cave_flow_node_describe (node));
      add_fact (facts, self->roles[index].is_start, _ ("Start"));
      add_fact (facts, self->roles[index].is_exit, _ ("Exit"));
      add_fact (facts, node->prize, _ ("Has a prize"));
      add_fact (facts, node->key, _ ("Keeps a key"));
    }
  else
    add_fact (
      facts, TRUE,
      _ (cave_record_field (part, "kind")->choice_labels[((const CaveFlowLink *) part)->kind]));

  add_fact (facts,
            cave_flow_part_is_blamed (part, cave_workspace_get_preview_error (self->workspace)),
            _ ("Has a problem"));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), name);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (row), facts->str);
  if (part == cave_workspace_get_selection (self->workspace)->in_flow)
    gtk_widget_add_css_class (row, "chosen");
  else
    gtk_widget_remove_css_class (row, "chosen");
}

static void
show_list (CaveFlowPanel *self)
{
  if (count_parts (self) > 0)
    cave_flow_find_roles (cave_workspace_get_flow (self->workspace),
                          cave_workspace_get_document (self->workspace), self->roles);

  cave_row_list_update (self->rows);
}

static void
on_row_activated (CaveFlowPanel *self, GtkListBoxRow *row)
{
  cave_workspace_select (
    self->workspace,
    (CaveSelection){ .in_flow = part_at (self, (guint) gtk_list_box_row_get_index (row)) });
  gtk_widget_child_focus (GTK_WIDGET (self->selection_form), GTK_DIR_TAB_FORWARD);
}

/* The chooser's first line only invites, and the node itself is left out. */
static void
show_node (CaveFlowPanel *self, const CaveFlow *flow, const CaveFlowNode *node)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  g_ptr_array_add (labels, _ ("Choose…"));
  for (int i = 0; i < (int) flow->nodes->len; i++)
    if (cave_flow_node (flow, i) != node)
      g_ptr_array_add (labels, (gpointer) cave_flow_node (flow, i)->id);

  cave_chooser_show (self->link_chooser, (const char *const *) labels->pdata, 0);
  if (node->id != self->shown_id)
    gtk_editable_set_text (self->name_row, node->id);

  self->shown_id = node->id;
}

static void
on_link_chosen (CaveFlowPanel *self)
{
  CaveFlow *flow = cave_workspace_get_flow (self->workspace);
  const CaveFlowNode *node = get_selected (self, &cave_flow_node_schema);
  guint index = gtk_drop_down_get_selected (self->link_chooser) - 1, own;

  if (node == NULL || !g_ptr_array_find (flow->nodes, node, &own) || index >= flow->nodes->len - 1)
    return;

  cave_workspace_select (self->workspace,
                         (CaveSelection){ .in_flow = cave_edit_link_nodes (
                                            cave_workspace_get_document (self->workspace), flow,
                                            node, flow->nodes->pdata[index + (index >= own)]) });
}

static void
on_name_applied (CaveFlowPanel *self)
{
  CaveFlowNode *node = get_selected (self, &cave_flow_node_schema);
  g_autoptr (GError) error = NULL;

  if (node == NULL)
    return;

  if (!cave_edit_rename_node (cave_workspace_get_document (self->workspace),
                              cave_workspace_get_flow (self->workspace), node,
                              gtk_editable_get_text (self->name_row), &error))
    cave_show_toast (self, cave_toast_new ("%s", error->message));

  gtk_editable_set_text (self->name_row, node->id);
}

static void
on_reverse_clicked (CaveFlowPanel *self)
{
  cave_edit_reverse_link (cave_workspace_get_document (self->workspace),
                          get_selected (self, &cave_flow_link_schema));
}

static void
set_shown (gpointer widget, gboolean shows)
{
  if (!shows)
    cave_give_up_focus (widget);

  gtk_widget_set_visible (widget, shows);
}

static void
refresh (CaveFlowPanel *self)
{
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  CaveFlow *flow = cave_workspace_get_flow (self->workspace);
  gpointer part = cave_workspace_get_selection (self->workspace)->in_flow;
  const CaveFlowNode *node = get_selected (self, &cave_flow_node_schema);
  g_autofree char *title = part != NULL ? name_part (part) : g_strdup ("");

  cave_form_show (self->flow_form, document, flow);
  cave_form_show (self->selection_form, document, part);
  cave_label_printf (self->selection_title, "%s", title);
  if (node != NULL)
    show_node (self, flow, node);

  show_list (self);
  set_shown (self->node_rows, node != NULL);
  set_shown (self->reverse, node == NULL);
  set_shown (self->selection_group, part != NULL);
  set_shown (self, flow != NULL);
}

GtkWidget *
cave_flow_panel_new (CaveWorkspace *workspace)
{
  static const CaveRowClass rows = { count_parts, make_row, show_row };
  CaveFlowPanel *self = g_object_new (CAVE_TYPE_FLOW_PANEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->rows = cave_row_list_for_list_box (self->list, &rows, self);
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_DEFINITIONS |
                           CAVE_CHANGE_SELECTION | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
  return GTK_WIDGET (self);
}

static void
cave_flow_panel_finalize (GObject *object)
{
  CaveFlowPanel *self = CAVE_FLOW_PANEL (object);

  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_flow_panel_parent_class)->finalize (object);
}

static void
cave_flow_panel_class_init (CaveFlowPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_flow_panel_finalize;

  g_type_ensure (CAVE_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("flow-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, selection_group);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, reverse);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, node_rows);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, selection_title);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, selection_form);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, flow_form);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, name_row);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, link_row);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, expander);
  gtk_widget_class_bind_template_child (widget_class, CaveFlowPanel, list);
  gtk_widget_class_bind_template_callback (widget_class, show_list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_name_applied);
  gtk_widget_class_bind_template_callback (widget_class, on_reverse_clicked);
}

static void
cave_flow_panel_init (CaveFlowPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->link_chooser = cave_chooser_new (_ ("Link to"));
  adw_action_row_add_suffix (self->link_row, GTK_WIDGET (self->link_chooser));
  g_signal_connect_object (self->link_chooser, "notify::selected", G_CALLBACK (on_link_chosen),
                           self, G_CONNECT_SWAPPED);
}
