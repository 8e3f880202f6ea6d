#include "app/editor/templates/template-bar.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "base/text.h"
#include "edit/templates/templates.h"

struct _CaveTemplateBar
{
  AdwBin parent_instance;

  GtkLabel *title, *facts;
  CaveWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (CaveTemplateBar, cave_template_bar, ADW_TYPE_BIN)

static void
refresh (CaveTemplateBar *self)
{
  const CaveTemplate *template = cave_workspace_get_template (self->workspace);
  g_autofree char *sockets = NULL;
  int count;

  if (template == NULL)
    cave_give_up_focus (GTK_WIDGET (self));

  gtk_widget_set_visible (GTK_WIDGET (self), template != NULL);
  if (template == NULL)
    return;

  count = cave_template_find_sockets (template).count;
  sockets = g_strdup_printf (ngettext ("%d socket", "%d sockets", (gulong) count), count);
  cave_label_printf (self->title, "%s", cave_one_line (cave_map_spelling (template)));
  if (cave_template_is_used (template, cave_workspace_get_dungeon (self->workspace)))
    cave_label_printf (self->facts, "%s", sockets);
  else
    cave_label_printf (self->facts, "%s · %s", sockets, _ ("Unused"));
}

void
cave_template_bar_bind (CaveTemplateBar *self, CaveWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_DUNGEON, self,
                         G_CALLBACK (refresh));
}

static void
cave_template_bar_finalize (GObject *object)
{
  CaveTemplateBar *self = CAVE_TEMPLATE_BAR (object);

  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_template_bar_parent_class)->finalize (object);
}

static void
cave_template_bar_class_init (CaveTemplateBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_template_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("template-bar"));
  gtk_widget_class_bind_template_child (widget_class, CaveTemplateBar, title);
  gtk_widget_class_bind_template_child (widget_class, CaveTemplateBar, facts);
}

static void
cave_template_bar_init (CaveTemplateBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
