#include "app/editor/panels/tool-palette.h"

#include <glib/gi18n.h>

#include "app/common/row-list.h"
#include "app/common/widgets.h"
#include "edit/guide/palette.h"

#define SWATCH_SIDE 26
/* A longer group starts folded. It would bury those below it, and its rows can wait. */
#define LONGEST_OPEN_GROUP 100

/* The buttons under one heading. A search only hides them, so that they keep their pictures. */
typedef struct
{
  CaveToolPalette *palette;
  guint first, count; /* Among the entries. */
  GtkExpander *expander;
  CaveRowList *buttons;
  gboolean was_open; /* Before the search, which opens them all. */
} Group;

struct _CaveToolPalette
{
  AdwBin parent_instance;

  GtkEditable *search;
  GtkBox *recent_box, *list;
  GtkWidget *no_recent;
  GtkScrolledWindow *scroller;
  GtkLabel *title, *line;
  GtkWidget *recent_buttons[CAVE_MOST_RECENT];
  Group groups[CAVE_N_GROUPS];

  CaveWorkspace *workspace;
  CaveSwatches *swatches;
  GPtrArray *entries;
  GByteArray *matches;          /* A CavePaletteMatch for each entry. */
  const CavePaletteEntry *best; /* What Enter in the search takes; may be NULL. */
  gboolean is_searching;
  CaveRecentTools recent;
  CaveTool pointed; /* Of the button with the pointer or the focus; all zero for none. */
};

G_DEFINE_FINAL_TYPE (CaveToolPalette, cave_tool_palette, ADW_TYPE_BIN)

static CaveTool *
tool_of (gpointer button)
{
  return g_object_get_data (button, "tool");
}

/* Of what is pointed at, or else of what Enter would take, or else of what is in hand. */
static void
show_line (CaveToolPalette *self)
{
  const CavePaletteEntry *entry = cave_palette_find (self->entries, &self->pointed);
  gboolean is_typing =
    (gtk_widget_get_state_flags (GTK_WIDGET (self->search)) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
  const char *title = _ ("Palette"), *line = _ ("Point at something to read what it does");

  if (entry == NULL && self->is_searching && (is_typing || self->best == NULL))
    {
      entry = self->best;
      title = _ ("Nothing Found");
      line = _ ("Search for a name, or for what it does");
    }
  else if (entry == NULL)
    entry = cave_palette_find (self->entries, cave_workspace_get_tool (self->workspace));

  cave_label_printf (self->title, "%s", entry != NULL ? entry->title : title);
  cave_label_printf (self->line, "%s", entry != NULL ? entry->line : line);
}

static void
take (CaveToolPalette *self, const CavePaletteEntry *entry)
{
  if (entry == NULL)
    return;

  cave_recent_tools_add (&self->recent, entry);
  cave_palette_entry_take (entry, self->workspace);
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-canvas", NULL);
}

static void mark_tool (CaveToolPalette *self);

static void
on_clicked (GtkButton *button, CaveToolPalette *self)
{
  take (self, cave_palette_find (self->entries, tool_of (button)));
  /* A click on the one in hand changes nothing, and must leave it down. */
  mark_tool (self);
}

static void
on_button_state_changed (GtkWidget *button, GtkStateFlags before, CaveToolPalette *self)
{
  const GtkStateFlags pointed = GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUSED;
  GtkStateFlags now = gtk_widget_get_state_flags (button);

  if (((now ^ before) & pointed) == 0 || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  self->pointed = (now & pointed) != 0 ? *tool_of (button) : (CaveTool){ 0 };
  show_line (self);
}

static GtkWidget *
new_button (CaveToolPalette *self, gboolean has_name)
{
  /* A screen reader has all that it needs from the button. */
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 6, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "has-frame", FALSE,
                                    "focus-on-click", FALSE, NULL);

  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_IMAGE, "pixel-size", SWATCH_SIDE, "valign",
                                               GTK_ALIGN_CENTER, NULL));
  if (has_name)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));

  g_object_set_data_full (G_OBJECT (button), "tool", g_new0 (CaveTool, 1), g_free);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_clicked), self, G_CONNECT_DEFAULT);
  g_signal_connect_object (button, "state-flags-changed", G_CALLBACK (on_button_state_changed),
                           self, G_CONNECT_DEFAULT);
  return button;
}

static void
mark_button (CaveToolPalette *self, GtkWidget *button, const CavePaletteEntry *entry)
{
  gtk_toggle_button_set_active (
    GTK_TOGGLE_BUTTON (button),
    cave_palette_entry_is (entry, cave_workspace_get_tool (self->workspace)));
}

/* `name` is for screen readers. */
static void
show_entry (CaveToolPalette *self, GtkWidget *button, const CavePaletteEntry *entry,
            const char *name)
{
  GtkWidget *image = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (button)));
  GtkWidget *label = gtk_widget_get_next_sibling (image);
  g_autofree char *words = g_strconcat (entry->title, "\n", entry->line, NULL);

  *tool_of (button) = entry->tool;
  cave_swatches_show (self->swatches, GTK_IMAGE (image), entry->tool);
  mark_button (self, button, entry);
  if (g_strcmp0 (words, gtk_widget_get_tooltip_text (button)) == 0)
    return;

  gtk_widget_set_tooltip_text (button, words);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, entry->line, -1);
  if (label != NULL)
    gtk_label_set_text (GTK_LABEL (label), entry->title);
}

static guint
count_rows (gpointer group)
{
  return ((const Group *) group)->count;
}

static GtkWidget *
make_row (gpointer group)
{
  return new_button (((Group *) group)->palette, TRUE);
}

static void
show_row (gpointer data, GtkWidget *button, guint index)
{
  const Group *group = data;
  CaveToolPalette *self = group->palette;
  const CavePaletteEntry *entry = self->entries->pdata[group->first + index];

  show_entry (self, button, entry, entry->title);
  if (entry == self->best)
    gtk_widget_add_css_class (button, "best");
  else
    gtk_widget_remove_css_class (button, "best");

  gtk_widget_set_visible (button, self->matches->data[group->first + index] != CAVE_MATCH_NONE);
}

/* Those that this floor's view lacks, or whose definition has gone, are left out. */
static void
show_recent (CaveToolPalette *self)
{
  int shown = 0;

  for (int i = 0; i < self->recent.count; i++)
    {
      const CavePaletteEntry *entry = cave_palette_find (self->entries, &self->recent.tools[i]);
      g_autofree char *name = NULL;

      if (entry == NULL)
        continue;

      name = g_strdup_printf (_ ("Recent: %s"), entry->title);
      show_entry (self, self->recent_buttons[shown++], entry, name);
    }

  for (int i = 0; i < CAVE_MOST_RECENT; i++)
    gtk_widget_set_visible (self->recent_buttons[i], i < shown);

  gtk_widget_set_visible (self->no_recent, shown == 0);
}

static void
mark_tool (CaveToolPalette *self)
{
  for (const Group *group = self->groups; group < self->groups + CAVE_N_GROUPS; group++)
    for (guint i = 0; i < cave_row_list_count (group->buttons); i++)
      mark_button (self, cave_row_list_get (group->buttons, i),
                   self->entries->pdata[group->first + i]);

  show_recent (self);
  show_line (self);
}

/* What the picker takes up is recent too. The brush that the editor starts with is not. */
static void
on_tool_changed (CaveToolPalette *self)
{
  const CavePaletteEntry *entry =
    cave_palette_find (self->entries, cave_workspace_get_tool (self->workspace));

  if (entry != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    cave_recent_tools_add (&self->recent, entry);

  mark_tool (self);
}

static void
show_matches (CaveToolPalette *self)
{
  const char *search = gtk_editable_get_text (self->search);
  CavePaletteMatch best = CAVE_MATCH_NONE;
  gboolean has_match[CAVE_N_GROUPS] = { FALSE };

  self->best = NULL;
  g_byte_array_set_size (self->matches, self->entries->len);
  for (guint i = 0; i < self->entries->len; i++)
    {
      const CavePaletteEntry *entry = self->entries->pdata[i];
      CavePaletteMatch match =
        self->is_searching ? cave_palette_entry_match (entry, search) : CAVE_MATCH_WORDS;

      self->matches->data[i] = (guint8) match;
      has_match[entry->group] |= match != CAVE_MATCH_NONE;
      if (self->is_searching && match > best)
        {
          best = match;
          self->best = entry;
        }
    }

  for (int i = 0; i < CAVE_N_GROUPS; i++)
    {
      cave_row_list_update (self->groups[i].buttons);
      gtk_widget_set_visible (GTK_WIDGET (self->groups[i].expander), has_match[i]);
    }
}

static void
show_entries (CaveToolPalette *self)
{
  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = cave_palette_list (self->workspace);
  self->best = NULL;
  for (int i = 0; i < CAVE_N_GROUPS; i++)
    self->groups[i].count = 0;

  for (guint i = 0; i < self->entries->len; i++)
    {
      Group *group = &self->groups[((const CavePaletteEntry *) self->entries->pdata[i])->group];

      if (group->count++ == 0)
        group->first = i;
    }

  show_matches (self);
  show_recent (self);
  show_line (self);
  gtk_widget_set_sensitive (GTK_WIDGET (self), cave_editor_is_painted (self->workspace));
}

static void
on_search_changed (CaveToolPalette *self)
{
  const char *search = gtk_editable_get_text (self->search);
  gboolean was_searching = self->is_searching;

  self->is_searching = search[strspn (search, " ")] != '\0';
  for (Group *group = self->groups; group < self->groups + CAVE_N_GROUPS; group++)
    {
      if (!was_searching)
        group->was_open = gtk_expander_get_expanded (group->expander);

      gtk_expander_set_expanded (group->expander, self->is_searching || group->was_open);
    }

  self->pointed = (CaveTool){ 0 };
  show_matches (self);
  show_line (self);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

static void
on_search_stopped (CaveToolPalette *self)
{
  gtk_editable_set_text (self->search, "");
  gtk_widget_activate_action (GTK_WIDGET (self), "editor.focus-canvas", NULL);
}

static void
on_search_activated (CaveToolPalette *self)
{
  if (self->best == NULL)
    return;

  take (self, self->best);
  on_search_stopped (self);
  mark_tool (self);
}

static void
begin_search (gpointer owner)
{
  CaveToolPalette *self = owner;

  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      gtk_widget_grab_focus (GTK_WIDGET (self->search)))
    gtk_editable_select_region (self->search, 0, -1);
}

void
cave_tool_palette_bind (CaveToolPalette *self, CaveEditorActions *actions, CaveSwatches *swatches)
{
  static const CaveEditorAction search = { "search-palette", cave_editor_is_painted, begin_search };

  self->workspace = g_object_ref (cave_editor_actions_get_workspace (actions));
  self->swatches = g_object_ref (swatches);
  cave_editor_actions_add (actions, &search, 1, self);
  cave_workspace_follow (self->workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_SETTINGS | CAVE_CHANGE_DEFINITIONS, self,
                         G_CALLBACK (show_entries));
  cave_workspace_follow (self->workspace, CAVE_CHANGE_TOOL, self, G_CALLBACK (on_tool_changed));
  for (const Group *group = self->groups; group < self->groups + CAVE_N_GROUPS; group++)
    gtk_expander_set_expanded (group->expander, group->count <= LONGEST_OPEN_GROUP);
}

static void
cave_tool_palette_finalize (GObject *object)
{
  CaveToolPalette *self = CAVE_TOOL_PALETTE (object);

  g_clear_pointer (&self->entries, g_ptr_array_unref);
  g_byte_array_unref (self->matches);
  g_clear_object (&self->swatches);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_tool_palette_parent_class)->finalize (object);
}

static void
cave_tool_palette_class_init (CaveToolPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_tool_palette_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("tool-palette"));
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, search);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, recent_box);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, no_recent);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, scroller);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, list);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, title);
  gtk_widget_class_bind_template_child (widget_class, CaveToolPalette, line);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
add_group (CaveToolPalette *self, CavePaletteGroup index)
{
  static const CaveRowClass rows = { count_rows, make_row, show_row };
  const char *title = cave_palette_group_title (index);
  GtkWidget *heading = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "hexpand", TRUE,
                                     "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  Group *group = &self->groups[index];

  gtk_widget_add_css_class (heading, "caption-heading");
  group->palette = self;
  group->buttons = cave_row_list_for_grid (grid, 1, &rows, group);
  group->expander = g_object_new (GTK_TYPE_EXPANDER, "label-widget", heading, "expanded", TRUE,
                                  "child", grid, "focus-on-click", FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (group->expander), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  title, -1);
  gtk_box_append (self->list, GTK_WIDGET (group->expander));
}

static void
cave_tool_palette_init (CaveToolPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->matches = g_byte_array_new ();
  for (CavePaletteGroup group = 0; group < CAVE_N_GROUPS; group++)
    add_group (self, group);

  for (int i = 0; i < CAVE_MOST_RECENT; i++)
    {
      self->recent_buttons[i] = new_button (self, FALSE);
      gtk_box_append (self->recent_box, self->recent_buttons[i]);
    }
}
