#include "app/editor/panels/setup-button.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/inputs.h"
#include "base/text.h"
#include "dungeon/definitions/titles.h"
#include "dungeon/parts/links.h"

/* Beside those that are ticked. Each is a widget. */
#define MOST_SIGNALS_LISTED 200

struct _CaveSetupButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkPopover *popover;
  GtkStack *face;
  GtkLabel *count;
  GtkGrid *grid;
  GtkBox *items, *signals;
  GtkWidget *signals_title;
  GtkCheckButton *story;
  GtkDropDown *character, *weapon, *item;
  GtkSpinButton *keys, *coins, *depth;

  CaveWorkspace *workspace;
  CavePlaySetup setup;
  gboolean is_showing; /* The controls are being set. */
};

G_DEFINE_FINAL_TYPE (CaveSetupButton, cave_setup_button, ADW_TYPE_BIN)

static const CaveCatalogue *
get_catalogue (CaveSetupButton *self)
{
  return cave_workspace_get_catalogue (self->workspace);
}

static void
show_count (CaveSetupButton *self)
{
  int count;

  cave_play_setup_follow (&self->setup, cave_workspace_get_dungeon (self->workspace));
  count = cave_play_setup_count (&self->setup, self->workspace);
  cave_label_printf (self->count, "%d", count);
  gtk_stack_set_visible_child_name (self->face, count > 0 ? "count" : "arrow");
}

/* The first line is for no choice. */
static void
show_chooser (CaveSetupButton *self, GtkDropDown *chooser, const char *none,
              const CaveSchema *schema, const char *chosen)
{
  const GPtrArray *map = cave_catalogue_map (get_catalogue (self), schema);
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  guint selected = 0;

  g_ptr_array_add (labels, (gpointer) none);
  for (guint i = 0; i < map->len; i++)
    {
      g_ptr_array_add (labels, (gpointer) cave_definition_title (map->pdata[i]));
      selected = cave_map_key (map->pdata[i]) == chosen ? i + 1 : selected;
    }

  cave_chooser_show (chooser, (const char *const *) labels->pdata, selected);
}

static CaveSetupPick
read_chooser (CaveSetupButton *self, GtkDropDown *chooser, const CaveSchema *schema)
{
  const GPtrArray *map = cave_catalogue_map (get_catalogue (self), schema);
  guint index = gtk_drop_down_get_selected (chooser) - 1;

  return (CaveSetupPick){ index < map->len ? cave_map_key (map->pdata[index]) : NULL };
}

static void show_items (CaveSetupButton *self);

static void
on_item_removed (CaveSetupButton *self, GObject *button)
{
  CavePlaySetup *setup = &self->setup;

  setup->n_items--;
  for (int i = GPOINTER_TO_INT (g_object_get_data (button, "index")); i < setup->n_items; i++)
    setup->items[i] = setup->items[i + 1];

  gtk_widget_set_sensitive (GTK_WIDGET (self->item), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->item));
  show_items (self);
}

static GtkWidget *
new_line_label (const char *text)
{
  return g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                       PANGO_ELLIPSIZE_END, "max-width-chars", 24, NULL);
}

/* One that has been deleted keeps its line, struck out, until undo brings it back. */
static void
add_item_line (CaveSetupButton *self, int index)
{
  const CaveSetupPick *pick = &self->setup.items[index];
  gconstpointer item = cave_setup_pick_find (pick, get_catalogue (self), &cave_item_schema);
  const char *title = item != NULL ? cave_definition_title (item) : cave_one_line (pick->name);
  g_autofree char *name = g_strdup_printf (_ ("Remove “%s”"), title);
  GtkWidget *line = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *remove =
    cave_small_button_new ("list-remove-symbolic", name, G_CALLBACK (on_item_removed), self);

  g_object_set_data (G_OBJECT (remove), "index", GINT_TO_POINTER (index));
  gtk_widget_add_css_class (line, "member");
  if (item == NULL)
    gtk_widget_add_css_class (line, "gone");

  gtk_box_append (GTK_BOX (line), new_line_label (title));
  gtk_box_append (GTK_BOX (line), remove);
  gtk_box_append (self->items, line);
}

static void
show_items (CaveSetupButton *self)
{
  cave_remove_children (self->items);
  for (int i = 0; i < self->setup.n_items; i++)
    add_item_line (self, i);

  show_chooser (self, self->item, _ ("Add…"), &cave_item_schema, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->items), self->setup.n_items > 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self->item), self->setup.n_items < CAVE_MOST_SETUP_ITEMS);
  show_count (self);
}

static void
on_signal_toggled (CaveSetupButton *self, GtkCheckButton *check)
{
  const CaveFloor *floor = cave_workspace_get_floor (self->workspace);
  gconstpointer part = g_object_get_data (G_OBJECT (check), "part");

  if (cave_floor_find_part (floor, part, NULL))
    cave_play_setup_set_signal (&self->setup, floor, part, gtk_check_button_get_active (check));

  show_count (self);
}

static void
add_signal_line (CaveSetupButton *self, gpointer part)
{
  g_autofree char *title = cave_part_describe (part, get_catalogue (self));
  g_autofree char *text = g_strjoin (" · ", title, cave_one_line (cave_part_id (part)), NULL);
  GtkWidget *check = g_object_new (GTK_TYPE_CHECK_BUTTON, "child", new_line_label (text), "active",
                                   cave_play_setup_starts_on (&self->setup, part), NULL);

  cave_name_widget (check, text);
  g_object_set_data (G_OBJECT (check), "part", part);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_signal_toggled), self);
  gtk_box_append (self->signals, check);
}

static void
show_signals (CaveSetupButton *self)
{
  g_autoptr (GPtrArray) sources =
    cave_list_signal_sources (cave_workspace_get_floor (self->workspace));

  cave_remove_children (self->signals);
  for (guint i = 0; i < sources->len; i++)
    if (i < MOST_SIGNALS_LISTED || cave_play_setup_starts_on (&self->setup, sources->pdata[i]))
      add_signal_line (self, sources->pdata[i]);

  gtk_widget_set_visible (self->signals_title, sources->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->signals), sources->len > 0);
}

static void
show_setup (CaveSetupButton *self)
{
  const CavePlaySetup *setup = &self->setup;

  self->is_showing = TRUE;
  show_chooser (self, self->character, _ ("As Usual"), &cave_character_schema,
                setup->character.name);
  show_chooser (self, self->weapon, _ ("As Usual"), &cave_weapon_schema, setup->weapon.name);
  show_items (self);
  show_signals (self);
  cave_spinner_show (self->keys, (CaveValue){ .integer = setup->keys });
  cave_spinner_show (self->coins, (CaveValue){ .integer = setup->coins });
  cave_spinner_show (self->depth, (CaveValue){ .integer = setup->depth });
  gtk_check_button_set_active (self->story, setup->tells_story);
  gtk_widget_set_sensitive (GTK_WIDGET (self->story),
                            cave_workspace_get_dungeon (self->workspace)->intro != NULL);
  self->is_showing = FALSE;
}

static void
on_dungeon_changed (CaveSetupButton *self)
{
  show_count (self);
  if (gtk_widget_get_visible (GTK_WIDGET (self->popover)))
    show_setup (self);
}

static void
on_chosen (CaveSetupButton *self, GParamSpec *spec, GtkDropDown *chooser)
{
  CavePlaySetup *setup = &self->setup;

  if (chooser == self->character)
    setup->character = read_chooser (self, chooser, &cave_character_schema);
  else if (chooser == self->weapon)
    setup->weapon = read_chooser (self, chooser, &cave_weapon_schema);
  else if (gtk_drop_down_get_selected (chooser) > 0 && setup->n_items < CAVE_MOST_SETUP_ITEMS)
    setup->items[setup->n_items++] = read_chooser (self, chooser, &cave_item_schema);

  show_items (self);
}

static void
on_changed (CaveSetupButton *self)
{
  if (self->is_showing || self->workspace == NULL)
    return;

  self->setup.keys = cave_spinner_get (self->keys).integer;
  self->setup.coins = cave_spinner_get (self->coins).integer;
  self->setup.depth = cave_spinner_get (self->depth).integer;
  self->setup.tells_story = gtk_check_button_get_active (self->story);
  show_count (self);
}

static void
on_reset (CaveSetupButton *self)
{
  cave_play_setup_reset (&self->setup);
  show_setup (self);
}

static void
on_play (CaveSetupButton *self)
{
  gtk_popover_popdown (self->popover);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.playtest", NULL);
}

/* Once a list has opened from it, GTK no longer closes it at a click on the window. */
static gboolean
on_event (CaveSetupButton *self, GdkEvent *event, GtkEventController *controller)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if ((type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN) ||
      gdk_event_get_surface (event) !=
        gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self))))
    return GDK_EVENT_PROPAGATE;

  gtk_popover_popdown (self->popover);
  return GDK_EVENT_STOP;
}

/* The keys of the tools work again at once. */
static void
on_closed (CaveSetupButton *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-canvas", NULL);
}

void
cave_setup_button_bind (CaveSetupButton *self, CaveWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_DUNGEON, self,
                         G_CALLBACK (on_dungeon_changed));
}

const CavePlaySetup *
cave_setup_button_get_setup (CaveSetupButton *self)
{
  return &self->setup;
}

static void
add_row (CaveSetupButton *self, int row, const char *label, gpointer control)
{
  gtk_grid_attach (
    self->grid, g_object_new (GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand", TRUE, NULL),
    0, row, 1, 1);
  gtk_grid_attach (self->grid, control, 1, row, 1, 1);
}

static GtkDropDown *
add_chooser (CaveSetupButton *self, int row, const char *label)
{
  GtkDropDown *chooser = cave_chooser_new (label);

  g_signal_connect_swapped (chooser, "notify::selected", G_CALLBACK (on_chosen), self);
  add_row (self, row, label, chooser);
  return chooser;
}

static GtkSpinButton *
add_spinner (CaveSetupButton *self, int row, const CaveField *field)
{
  GtkSpinButton *spinner = cave_spinner_new (field);

  cave_spinner_follow_typing (spinner);
  g_signal_connect_swapped (spinner, "value-changed", G_CALLBACK (on_changed), self);
  add_row (self, row, _ (field->label), spinner);
  return spinner;
}

/* The controls are made as it first opens, since most editors never show them. */
static void
on_opening (GtkMenuButton *button, gpointer data)
{
  static const CaveField numbers[] = {
    { .type = CAVE_FIELD_INTEGER, .max = CAVE_MOST_SETUP_KEYS, .label = N_ ("Keys in hand") },
    { .type = CAVE_FIELD_INTEGER,
      .max = CAVE_MOST_SETUP_COINS,
      .label = N_ ("Coins in hand"),
      .step = 10 },
    { .type = CAVE_FIELD_INTEGER,
      CAVE_RANGE (1, CAVE_DEEPEST),
      .label = N_ ("Start at depth"),
      .unset_label = N_ ("Auto") },
  };
  CaveSetupButton *self = data;

  if (self->character == NULL)
    {
      self->character = add_chooser (self, 0, _ ("Character"));
      self->weapon = add_chooser (self, 1, _ ("Weapon"));
      self->item = add_chooser (self, 2, _ ("Items"));
      self->keys = add_spinner (self, 4, &numbers[0]);
      self->coins = add_spinner (self, 5, &numbers[1]);
      self->depth = add_spinner (self, 6, &numbers[2]);
    }

  show_setup (self);
}

static void
cave_setup_button_finalize (GObject *object)
{
  CaveSetupButton *self = CAVE_SETUP_BUTTON (object);

  cave_play_setup_reset (&self->setup);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_setup_button_parent_class)->finalize (object);
}

static void
cave_setup_button_class_init (CaveSetupButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_setup_button_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("setup-button"));
  gtk_widget_class_bind_template_child (widget_class, CaveSetupButton, button);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupButton, popover);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupButton, face);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupButton, count);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupButton, grid);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupButton, items);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupButton, signals);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupButton, signals_title);
  gtk_widget_class_bind_template_child (widget_class, CaveSetupButton, story);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
  gtk_widget_class_bind_template_callback (widget_class, on_closed);
}

static void
cave_setup_button_init (CaveSetupButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->button, on_opening, self, NULL);
}
