#include "app/options/shortcuts.h"

#include <glib/gi18n.h>

#include "app/common/dialogs.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/editor/actions/editor-keys.h"
#include "app/editor/panels/tool-bar.h"
#include "app/pad/control-legend.h"

/* Its keys are an accelerator, the name of an action of the editor's, or words for caps that are
 * split at "|". Without any, it is the heading of a group. */
typedef struct
{
  const char *title, *accelerator, *action, *words;
} Entry;

static const Entry window_entries[] = {
  { N_ ("Window") },
  { N_ ("Help"), "F1" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Fullscreen"), "F11" },
  { N_ ("Frame Times in a Run or a Replay"), "F3" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Back"), "<Alt>Left" },
  { N_ ("Paste a Card"), "<Control>v" },
  { N_ ("Quit"), "<Control>q" },
  { N_ ("A Slot’s Dungeons") },
  { N_ ("New Dungeon"), "<Control>n" },
  { N_ ("Import a Dungeon"), "<Control>o" },
  { N_ ("Search Dungeons"), "<Control>f" },
  { NULL },
};

static const Entry replay_entries[] = {
  { N_ ("Watching and Rewinding") },
  { N_ ("Play or Pause"), "space" },
  { N_ ("Back or On 2 Seconds"), .words = "←|→" },
  { N_ ("Back or On 30 Seconds"), .words = N_ ("Shift|←|→") },
  { N_ ("Back or On One Tick"), .words = ",|." },
  { N_ ("Previous Floor"), "Page_Up" },
  { N_ ("Next Floor"), "Page_Down" },
  { N_ ("Slower"), "minus" },
  { N_ ("Faster"), "plus" },
  { N_ ("Export Replay"), "<Control>e" },
  { N_ ("Race"), "<Control>r" },
  { NULL },
};

static const Entry editor_entries[] = {
  { N_ ("File") },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Save"), .action = "editor.save" },
  { N_ ("Save As"), .action = "editor.save-as" },
  { N_ ("Share"), .action = "editor.share" },
  { N_ ("Export the Floor as PNG"), .action = "editor.export-picture" },
  { N_ ("Playtest"), .action = "editor.playtest" },
  { N_ ("Playtest from the Pointer"), .action = "editor.playtest-from-cursor" },
  { N_ ("Rewind a Playtest"), "BackSpace" },
  { N_ ("Show Signals in a Playtest"), "F4" },
  { N_ ("Playtest Report"), .action = "editor.report" },
  { N_ ("Editing") },
  { N_ ("Undo"), .action = "editor.undo" },
  { N_ ("Redo"), .action = "editor.redo" },
  { N_ ("Select All"), .action = "editor.select-all" },
  { N_ ("Select the Objects Within"), .action = "editor.select-objects" },
  { N_ ("Select All Like This"), .action = "editor.select-alike" },
  { N_ ("Select One More, or One Fewer"), "<Shift>space" },
  { N_ ("Cut"), .action = "editor.cut" },
  { N_ ("Copy"), .action = "editor.copy" },
  { N_ ("Paste"), .action = "editor.paste" },
  { N_ ("Delete"), .action = "editor.remove-object" },
  { N_ ("Flip Across"), .action = "editor.flip-across" },
  { N_ ("Flip Down"), .action = "editor.flip-down" },
  { N_ ("Turn Right"), .action = "editor.turn-right" },
  { N_ ("Turn Left"), .action = "editor.turn-left" },
  { N_ ("Search the Palette"), .action = "editor.search-palette" },
  { N_ ("Smaller Brush"), .action = "editor.smaller-brush" },
  { N_ ("Larger Brush"), .action = "editor.larger-brush" },
  { N_ ("Lock or Unlock the Area"), .action = "editor.toggle-lock" },
  { N_ ("Reroll the Rest"), .action = "editor.reroll" },
  { N_ ("Canvas") },
  { N_ ("Move the Cursor"), .words = "↑|←|↓|→" },
  { N_ ("To the Next Object"), "n" },
  { N_ ("To the Object Before"), "<Shift>n" },
  { N_ ("Use the Tool at the Cursor"), "Return" },
  { N_ ("Move the View"), .words = N_ ("Space|Pointer") },
  { N_ ("Zoom In"), .action = "editor.zoom-in" },
  { N_ ("Zoom Out"), .action = "editor.zoom-out" },
  { N_ ("Show the Whole Floor"), .action = "editor.zoom-to-fit" },
  { N_ ("Show the Grid"), .action = "editor.toggle-grid" },
  { N_ ("Show the Solution"), .action = "editor.toggle-solution" },
  { N_ ("Floors") },
  { N_ ("Previous Floor"), .action = "editor.previous-floor" },
  { N_ ("Next Floor"), .action = "editor.next-floor" },
  { N_ ("Move This Floor Earlier"), .action = "editor.move-floor-earlier" },
  { N_ ("Move This Floor Later"), .action = "editor.move-floor-later" },
  { N_ ("Duplicate This Floor"), .action = "editor.duplicate-floor" },
  { N_ ("Copy This Floor"), .action = "editor.copy-floor" },
  { N_ ("Paste a Floor"), .action = "editor.paste-floor" },
  { N_ ("Templates and Flows") },
  { N_ ("Templates"), .action = "editor.templates" },
  { N_ ("Save as Template"), .action = "editor.save-as-template" },
  { N_ ("Rename Template"), .action = "editor.rename-template" },
  { N_ ("Add a Node"), .action = "editor.add-node" },
  { N_ ("Select a Node"), .words = "↑|←|↓|→" },
  { N_ ("Move the Node"), .words = N_ ("Shift|↑|←|↓|→") },
  { NULL },
};

static AdwPreferencesPage *
new_page (const char *title, const char *icon)
{
  return g_object_new (ADW_TYPE_PREFERENCES_PAGE, "title", title, "icon-name", icon, NULL);
}

static AdwPreferencesGroup *
add_group (AdwPreferencesPage *page, const char *title)
{
  AdwPreferencesGroup *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (group), "shortcuts");
  adw_preferences_page_add (page, group);
  return group;
}

static void
add_row (AdwPreferencesGroup *group, const char *title, GStrv caps, gboolean are_round)
{
  GtkWidget *row = cave_plain_row_new (title, NULL);
  g_autofree char *keys = g_strjoinv (" ", caps);

  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, keys,
                                  -1);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), cave_caps_new (title, caps, are_round));
  adw_preferences_group_add (group, row);
}

/* Of the first, if there are several. */
static GStrv
list_caps (const char *accelerators)
{
  static const struct
  {
    GdkModifierType mask;
    const char *name;
  } modifiers[] = { { GDK_SHIFT_MASK, N_ ("Shift") },
                    { GDK_CONTROL_MASK, N_ ("Ctrl") },
                    { GDK_ALT_MASK, N_ ("Alt") } };
  g_autofree char *first = g_strndup (accelerators, strcspn (accelerators, "|"));
  GStrv caps = g_new0 (char *, G_N_ELEMENTS (modifiers) + 2);
  GdkModifierType held;
  guint keyval, count = 0;

  gtk_accelerator_parse (first, &keyval, &held);

  for (guint i = 0; i < G_N_ELEMENTS (modifiers); i++)
    if (held & modifiers[i].mask)
      caps[count++] = g_strdup (_ (modifiers[i].name));

  caps[count] = cave_name_keyval (keyval);
  return caps;
}

static void
add_entries (AdwPreferencesPage *page, const Entry *entries)
{
  AdwPreferencesGroup *group = NULL;

  for (const Entry *entry = entries; entry->title != NULL; entry++)
    {
      const char *keys =
        entry->action != NULL ? cave_editor_keys_of (entry->action) : entry->accelerator;
      g_auto (GStrv) caps = NULL;

      if (keys == NULL && entry->words == NULL)
        {
          group = add_group (page, _ (entry->title));
          continue;
        }

      caps = keys != NULL ? list_caps (keys) : g_strsplit (_ (entry->words), "|", -1);
      add_row (group, _ (entry->title), caps, FALSE);
    }
}

/* With an empty name between each two, since any one of them will do. */
static GStrv
list_inputs (const CaveBindings *bindings, CaveAction action, gboolean is_pad)
{
  const CaveInput *slots = bindings->of[action] + (is_pad ? CAVE_FIRST_PAD_SLOT : 0);
  CaveInput inputs[] = { is_pad ? CAVE_PAUSE_BUTTON : CAVE_PAUSE_KEY, slots[0], slots[1] };
  GStrv caps = g_new0 (char *, 2 * G_N_ELEMENTS (inputs));
  int count = 0;

  for (guint i = action != CAVE_ACTION_PAUSE; i < G_N_ELEMENTS (inputs); i++)
    if (inputs[i].type != CAVE_INPUT_NONE)
      {
        if (count > 0)
          caps[count++] = g_strdup ("");
        caps[count++] = cave_name_input (inputs[i]);
      }

  return caps;
}

static void
add_controls (AdwPreferencesPage *page, const char *title, CaveHands hands)
{
  AdwPreferencesGroup *group = add_group (page, title);
  CaveLegend legend = { cave_settings_get_bindings (), hands };
  gboolean is_pad = hands == CAVE_HANDS_PAD;
  g_auto (GStrv) move = cave_legend_list_caps (&legend, CAVE_CONTROL_MOVE);
  g_auto (GStrv) aim = cave_legend_list_caps (&legend, CAVE_CONTROL_AIM);

  if (is_pad)
    add_row (group, cave_control_title (CAVE_CONTROL_MOVE), move, is_pad);
  add_row (group, cave_control_title (CAVE_CONTROL_AIM), aim, is_pad);

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    {
      g_auto (GStrv) caps = list_inputs (&legend.bindings, action, is_pad);

      if (caps[0] != NULL)
        add_row (group, cave_action_title (action), caps, is_pad);
    }
}

static void
add_second_keys (AdwPreferencesPage *page)
{
  AdwPreferencesGroup *group = add_group (page, _ ("Player 2 at a Shared Keyboard"));
  CaveBindings bindings = cave_settings_get_bindings_of (1);

  for (CaveAction action = 0; action < CAVE_N_ACTIONS; action++)
    {
      g_auto (GStrv) caps = list_inputs (&bindings, action, FALSE);

      if (caps[0] != NULL)
        add_row (group, cave_action_title (action), caps, FALSE);
    }
}

static void
add_tools (AdwPreferencesPage *page)
{
  AdwPreferencesGroup *group = add_group (page, _ ("Tools"));
  const char *title, *key;

  for (guint i = 0; cave_tool_bar_describe (i, &title, &key); i++)
    add_row (group, title, (char *[]){ (char *) key, NULL }, FALSE);
}

void
cave_show_shortcuts (GtkWidget *parent, gboolean editor_first)
{
  AdwPreferencesPage *game = new_page (_ ("Game"), "cave-gamepad-symbolic");
  AdwPreferencesPage *editor = new_page (_ ("Editor"), "cave-brush-symbolic");
  AdwPreferencesPage *general = new_page (_ ("General"), "cave-keyboard-symbolic");

  add_controls (game, _ ("Keyboard and Mouse"), CAVE_HANDS_MOUSE);
  add_controls (game, _ ("Gamepad"), CAVE_HANDS_PAD);
  add_second_keys (game);
  add_tools (editor);
  add_entries (editor, editor_entries);
  add_entries (general, window_entries);
  add_entries (general, replay_entries);
  cave_show_pages (parent, _ ("Keyboard Shortcuts"),
                   (AdwPreferencesPage *[]){ editor_first ? editor : game,
                                             editor_first ? game : editor, general, NULL });
}
