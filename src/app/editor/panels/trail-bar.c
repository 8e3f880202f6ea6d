#include "app/editor/panels/trail-bar.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "edit/play/identity.h"
#include "edit/play/played.h"
#include "sim/tick/timer.h"

struct _CaveTrailBar
{
  AdwBin parent_instance;

  GtkLabel *label;

  CaveWorkspace *workspace;
  CaveCanvas *canvas;
  GPtrArray *trail; /* May be NULL. */
  GArray *played;   /* For each floor, a hash that tells whether the trail still fits it. */
};

G_DEFINE_FINAL_TYPE (CaveTrailBar, cave_trail_bar, ADW_TYPE_BIN)

static char *
describe_harm (const CaveLeg *leg)
{
  if (leg->deaths > 0)
    return g_strdup_printf (
      ngettext ("%.0f damage, %d death", "%.0f damage, %d deaths", (gulong) leg->deaths),
      leg->damage, leg->deaths);

  return leg->damage > 0 ? g_strdup_printf (_ ("%.0f damage"), leg->damage)
                         : g_strdup (_ ("unhurt"));
}

void
cave_trail_bar_refresh (CaveTrailBar *self)
{
  int number = cave_played_number (self->workspace);
  const CaveLeg *leg = self->trail != NULL ? cave_path_log_find (self->trail, number) : NULL;
  g_autofree char *time = NULL;
  g_autofree char *harm = NULL;

  if (leg != NULL && !cave_is_same_floor (self->workspace, self->played))
    leg = NULL;

  cave_canvas_show_leg (self->canvas, leg);
  gtk_widget_set_visible (GTK_WIDGET (self), leg != NULL);
  if (leg == NULL)
    return;

  time = cave_format_ticks (leg->ticks);
  harm = describe_harm (leg);
  cave_label_printf (self->label, _ ("Last playtest here: %s, %s"), time, harm);
}

static void
hide_trail (gpointer owner)
{
  CaveTrailBar *self = owner;

  g_clear_pointer (&self->trail, g_ptr_array_unref);
  cave_trail_bar_refresh (self);
}

GPtrArray *
cave_trail_bar_begin (CaveTrailBar *self)
{
  hide_trail (self);
  g_clear_pointer (&self->played, g_array_unref);
  self->played = cave_identify_floors (self->workspace);
  return self->trail = cave_path_log_new ();
}

void
cave_trail_bar_bind (CaveTrailBar *self, CaveEditorActions *actions, CaveCanvas *canvas)
{
  static const CaveEditorAction hide = { "hide-trail", NULL, hide_trail };

  self->workspace = g_object_ref (cave_editor_actions_get_workspace (actions));
  self->canvas = g_object_ref (canvas);
  cave_editor_actions_add (actions, &hide, 1, self);
  cave_workspace_follow (self->workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_PREVIEW, self,
                         G_CALLBACK (cave_trail_bar_refresh));
}

static void
cave_trail_bar_finalize (GObject *object)
{
  CaveTrailBar *self = CAVE_TRAIL_BAR (object);

  g_clear_pointer (&self->trail, g_ptr_array_unref);
  g_clear_pointer (&self->played, g_array_unref);
  g_clear_object (&self->canvas);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_trail_bar_parent_class)->finalize (object);
}

static void
cave_trail_bar_class_init (CaveTrailBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_trail_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("trail-bar"));
  gtk_widget_class_bind_template_child (widget_class, CaveTrailBar, label);
}

static void
cave_trail_bar_init (CaveTrailBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
