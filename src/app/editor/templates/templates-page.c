#include "app/editor/templates/templates-page.h"

#include <glib/gi18n.h>

#include "app/common/focus.h"
#include "app/common/widgets.h"
#include "app/editor/templates/template-actions.h"
#include "app/editor/templates/template-grid.h"
#include "app/editor/templates/template-picker.h"

struct _CaveTemplatesPage
{
  AdwBin parent_instance;

  GtkStack *stack;
  GtkLabel *count;
  GtkEditable *search;
  CaveTemplateGrid *grid;
  CaveTemplatePicker *picker;

  CaveWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (CaveTemplatesPage, cave_templates_page, ADW_TYPE_BIN)

static gboolean
is_taking (CaveTemplatesPage *self)
{
  return gtk_stack_get_visible_child (self->stack) == GTK_WIDGET (self->picker);
}

static void
refresh (CaveTemplatesPage *self)
{
  const CaveDungeon *dungeon = cave_workspace_get_dungeon (self->workspace);
  guint count = dungeon->templates->len;

  cave_label_printf (self->count, ngettext ("%u Template", "%u Templates", count), count);
  cave_template_grid_show (self->grid, dungeon);
}

static void
on_search_changed (CaveTemplatesPage *self)
{
  cave_template_grid_search (self->grid, gtk_editable_get_text (self->search));
}

static void
on_take_clicked (CaveTemplatesPage *self)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->picker));
  cave_template_picker_start (self->picker);
}

gboolean
cave_templates_page_go_back (CaveTemplatesPage *self)
{
  if (!is_taking (self))
    return FALSE;

  gtk_stack_set_visible_child_name (self->stack, "own");
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self));
  return TRUE;
}

void
cave_templates_page_bind (CaveTemplatesPage *self, CaveWorkspace *workspace, CaveChecker *checker)
{
  self->workspace = g_object_ref (workspace);
  cave_template_picker_bind (self->picker, workspace);
  cave_template_grid_set_checker (self->grid, checker);
  cave_workspace_follow (workspace, CAVE_CHANGE_DUNGEON, self, G_CALLBACK (refresh));
}

static gboolean
cave_templates_page_grab_focus (GtkWidget *widget)
{
  CaveTemplatesPage *self = CAVE_TEMPLATES_PAGE (widget);

  return is_taking (self) ? gtk_widget_child_focus (GTK_WIDGET (self->picker), GTK_DIR_TAB_FORWARD)
                          : gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
cave_templates_page_finalize (GObject *object)
{
  CaveTemplatesPage *self = CAVE_TEMPLATES_PAGE (object);

  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_templates_page_parent_class)->finalize (object);
}

static void
cave_templates_page_class_init (CaveTemplatesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_templates_page_finalize;
  cave_focus_install (widget_class, cave_templates_page_grab_focus);

  g_type_ensure (CAVE_TYPE_TEMPLATE_GRID);
  g_type_ensure (CAVE_TYPE_TEMPLATE_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("templates-page"));
  gtk_widget_class_bind_template_child (widget_class, CaveTemplatesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplatesPage, count);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplatesPage, search);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplatesPage, grid);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplatesPage, picker);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_take_clicked);
  gtk_widget_class_bind_template_callback (widget_class, cave_templates_page_go_back);
}

static void
cave_templates_page_init (CaveTemplatesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect (self->search, "stop-search", G_CALLBACK (cave_pass_on_escape), NULL);
}
