#include "app/editor/panels/floor-panel.h"

#include <glib/gi18n.h>

#include "app/common/toasts.h"
#include "app/common/widgets.h"
#include "app/forms/form.h"
#include "app/forms/inputs.h"
#include "edit/floors.h"
#include "edit/objects/group.h"
#include "edit/templates/resize.h"

#define ANCHORS 3

struct _CaveFloorPanel
{
  AdwBin parent_instance;

  GtkWidget *object_group, *generator_group, *size_group, *spawning_group;
  GtkBox *groups;
  GtkLabel *object_title, *generator_title, *reroll_title, *floor_title;
  CaveForm *object_form, *generator_form, *reroll_form, *floor_form, *spawning_form;
  AdwActionRow *width_row, *height_row;
  GtkSpinButton *width, *height;
  GtkSwitch *spawning;
  GtkScrolledWindow *scroller;
  GtkGrid *anchors;
  CaveCell anchor;
  guint resizing; /* The gesture. */
  gint64 last_resize;
  gconstpointer resized;

  CaveWorkspace *workspace;
  gboolean is_refreshing;
};

G_DEFINE_FINAL_TYPE (CaveFloorPanel, cave_floor_panel, ADW_TYPE_BIN)

static void
tell_of_offcut (CaveFloorPanel *self, CaveOffcut cut)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);
  g_autofree char *list = NULL;

  if (cut.objects > 0)
    g_ptr_array_add (
      parts, g_strdup_printf (ngettext ("%u object", "%u objects", cut.objects), cut.objects));
  if (cut.rooms > 0)
    g_ptr_array_add (parts,
                     g_strdup_printf (ngettext ("%u room", "%u rooms", cut.rooms), cut.rooms));
  if (cut.stops > 0)
    g_ptr_array_add (
      parts, g_strdup_printf (ngettext ("%u route stop", "%u route stops", cut.stops), cut.stops));

  list = g_strjoinv (", ", (char **) parts->pdata);
  if (parts->len > 0)
    cave_show_toast (self, cave_toast_new (_ ("Cut off: %s. Undo takes the resize back"), list));
}

static void
on_resized (CaveFloorPanel *self)
{
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  CaveTemplate *template = cave_workspace_get_template (self->workspace);
  int width = cave_spinner_get (self->width).integer,
      height = cave_spinner_get (self->height).integer;
  CaveOffcut cut;

  if (self->is_refreshing || floor->tiles == NULL)
    return;

  if (g_get_monotonic_time () - self->last_resize > CAVE_SAME_GESTURE || floor != self->resized)
    self->resizing = 0;
  self->last_resize = g_get_monotonic_time ();
  self->resized = floor;

  /* From the floor as it was, so that going too far and coming back loses nothing. */
  if (cave_document_prolong (document, &self->resizing))
    cave_document_revert (document);

  cut = template != NULL
          ? cave_edit_resize_template (document, template, width, height, self->anchor)
          : cave_edit_resize_floor (document, floor, width, height, self->anchor);
  cave_document_end (document);
  tell_of_offcut (self, cut);
}

static void
on_spawning_switched (CaveFloorPanel *self)
{
  if (!self->is_refreshing)
    cave_edit_set_spawning (cave_workspace_get_document (self->workspace),
                            cave_workspace_get_floor (self->workspace),
                            gtk_switch_get_active (self->spawning));
}

static void
show_group (CaveFloorPanel *self, const GPtrArray *group)
{
  CaveDocument *document = cave_workspace_get_document (self->workspace);

  cave_form_show_group (self->object_form, document, group);
  gtk_widget_set_visible (self->object_group, TRUE);
  if (cave_group_is_uniform (group))
    cave_label_printf (self->object_title, "%u × %s", group->len,
                       cave_object_title (group->pdata[0], cave_document_get_catalogue (document)));
  else
    cave_label_printf (self->object_title, ngettext ("%u object", "%u objects", group->len),
                       group->len);
}

static void
show_selection (CaveFloorPanel *self)
{
  CaveObject *object = cave_workspace_get_selection (self->workspace)->object;
  CaveRoom *room = cave_workspace_get_selection (self->workspace)->room;
  const CaveStroke *stroke = cave_workspace_get_stroke (self->workspace);

  if (cave_workspace_get_selection (self->workspace)->group != NULL)
    {
      show_group (self, cave_workspace_get_selection (self->workspace)->group);
      return;
    }

  /* A room that is being built is made anew at each move of the pointer. */
  if (stroke != NULL && stroke->tool.type == CAVE_TOOL_BUILD)
    room = NULL;

  self->is_refreshing = TRUE;
  cave_form_show (self->object_form, cave_workspace_get_document (self->workspace),
                  object != NULL ? (gpointer) object : room);
  gtk_widget_set_visible (self->object_group, object != NULL || room != NULL);
  self->is_refreshing = FALSE;

  if (object != NULL)
    cave_label_printf (self->object_title, _ ("%s at %d, %d"),
                       cave_object_title (object, cave_workspace_get_catalogue (self->workspace)),
                       object->cell.x, object->cell.y);
  else if (room != NULL)
    gtk_label_set_text (self->object_title, cave_room_title (room));
}

static void
show_rerolls (CaveFloorPanel *self)
{
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  CaveGenerator *rerolls =
    floor->tiles != NULL && floor->locked_areas->len > 0 ? floor->painted_from : NULL;

  self->is_refreshing = TRUE;
  cave_form_show (self->reroll_form, cave_workspace_get_document (self->workspace), rerolls);
  self->is_refreshing = FALSE;

  gtk_widget_set_visible (GTK_WIDGET (self->reroll_title), rerolls != NULL);
  if (rerolls != NULL)
    cave_label_printf (self->reroll_title, _ ("Rerolls: %s"), cave_generator_title (rerolls));
}

static void
show_side (GtkSpinButton *spinner, int tiles, gboolean is_template)
{
  gtk_spin_button_set_range (spinner, is_template ? CAVE_SMALLEST_TEMPLATE : 1,
                             is_template ? CAVE_LARGEST_TEMPLATE : CAVE_LONGEST_SIDE);
  cave_spinner_show (spinner, (CaveValue){ .integer = tiles });
}

static void
show_settings (CaveFloorPanel *self)
{
  CaveDocument *document = cave_workspace_get_document (self->workspace);
  CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  gboolean is_template = cave_floor_as_template (floor) != NULL;

  self->is_refreshing = TRUE;
  cave_form_show (self->generator_form, document, floor->generator);
  cave_form_show (self->floor_form, document, floor);
  cave_form_show (self->spawning_form, document, floor->spawning);

  gtk_widget_set_visible (self->generator_group, floor->generator != NULL);
  gtk_widget_set_visible (self->size_group, floor->tiles != NULL);
  gtk_widget_set_visible (self->spawning_group, !is_template);
  cave_label_printf (self->floor_title, "%s", is_template ? _ ("This Template") : _ ("This Floor"));
  gtk_switch_set_active (self->spawning, floor->spawning != NULL);

  if (floor->generator != NULL)
    cave_label_printf (self->generator_title, "%s", cave_generator_title (floor->generator));

  if (floor->tiles != NULL)
    {
      show_side (self->width, floor->tiles->width, is_template);
      show_side (self->height, floor->tiles->height, is_template);
    }
  self->is_refreshing = FALSE;
}

static GtkSpinButton *
add_side (CaveFloorPanel *self, AdwActionRow *row, const CaveField *field)
{
  GtkSpinButton *spinner = cave_spinner_new (field);

  adw_action_row_add_suffix (row, GTK_WIDGET (spinner));
  g_signal_connect_object (spinner, "value-changed", G_CALLBACK (on_resized), self,
                           G_CONNECT_SWAPPED);
  return spinner;
}

static void
on_anchor_clicked (GtkWidget *button, CaveFloorPanel *self)
{
  gtk_grid_query_child (self->anchors, button, &self->anchor.x, &self->anchor.y, NULL, NULL);
  self->resizing = 0;
}

static void
add_anchors (CaveFloorPanel *self)
{
  static const char *const names[ANCHORS * ANCHORS] = {
    N_ ("Keep the Top Left"),    N_ ("Keep the Top"),    N_ ("Keep the Top Right"),
    N_ ("Keep the Left"),        N_ ("Keep the Middle"), N_ ("Keep the Right"),
    N_ ("Keep the Bottom Left"), N_ ("Keep the Bottom"), N_ ("Keep the Bottom Right"),
  };

  for (int i = 0; i < ANCHORS * ANCHORS; i++)
    {
      GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "group", gtk_grid_get_child_at (self->anchors, 0, 0),
                      "active", i == 0, "focus-on-click", FALSE, NULL);

      cave_name_widget (button, _ (names[i]));
      g_signal_connect_object (button, "clicked", G_CALLBACK (on_anchor_clicked), self,
                               G_CONNECT_DEFAULT);
      gtk_grid_attach (self->anchors, button, i % ANCHORS, i / ANCHORS, 1, 1);
    }
}

void
cave_floor_panel_bind (CaveFloorPanel *self, CaveWorkspace *workspace)
{
  static const CaveField sides[] = {
    { .type = CAVE_FIELD_INTEGER, CAVE_RANGE (1, CAVE_LONGEST_SIDE), .label = N_ ("Width") },
    { .type = CAVE_FIELD_INTEGER, CAVE_RANGE (1, CAVE_LONGEST_SIDE), .label = N_ ("Height") },
  };

  self->workspace = g_object_ref (workspace);
  self->width = add_side (self, self->width_row, &sides[0]);
  self->height = add_side (self, self->height_row, &sides[1]);
  add_anchors (self);
  cave_form_skip (self->reroll_form, "seed");

  /* Each form offers the kinds and tables to choose from. */
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_SELECTION | CAVE_CHANGE_CONTENTS | CAVE_CHANGE_STROKE |
                           CAVE_CHANGE_DEFINITIONS,
                         self, G_CALLBACK (show_selection));
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_CONTENTS |
                           CAVE_CHANGE_DEFINITIONS,
                         self, G_CALLBACK (show_rerolls));
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_DEFINITIONS, self,
                         G_CALLBACK (show_settings));
}

void
cave_floor_panel_prepend (CaveFloorPanel *self, GtkWidget *group)
{
  gtk_box_prepend (self->groups, group);
}

void
cave_floor_panel_reveal_selection (CaveFloorPanel *self)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
cave_floor_panel_finalize (GObject *object)
{
  g_clear_object (&CAVE_FLOOR_PANEL (object)->workspace);

  G_OBJECT_CLASS (cave_floor_panel_parent_class)->finalize (object);
}

static void
cave_floor_panel_class_init (CaveFloorPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_floor_panel_finalize;

  g_type_ensure (CAVE_TYPE_FORM);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("floor-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, object_group);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, generator_group);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, size_group);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, object_title);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, generator_title);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, object_form);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, generator_form);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, floor_form);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, spawning_form);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, width_row);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, height_row);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, spawning);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, anchors);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, scroller);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, reroll_form);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, reroll_title);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, groups);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, floor_title);
  gtk_widget_class_bind_template_child (widget_class, CaveFloorPanel, spawning_group);
  gtk_widget_class_bind_template_callback (widget_class, on_spawning_switched);
}

static void
cave_floor_panel_init (CaveFloorPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
