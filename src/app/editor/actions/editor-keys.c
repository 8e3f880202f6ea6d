#include "app/editor/actions/editor-keys.h"

#include "app/common/widgets.h"

static const struct
{
  const char *action, *keys;
  /* The focused field would keep undo and redo for its own text, and step its number by a page. */
  gboolean comes_before_fields;
} shortcuts[] = {
  { "editor.back", "<Alt>Left" },
  { "editor.playtest", "F5" },
  { "editor.playtest-from-cursor", "<Shift>F5" },
  { "editor.report", "F6" },
  { "editor.toggle-solution", "F7" },
  { "editor.save", "<Control>s" },
  { "editor.save-as", "<Control><Shift>s" },
  { "editor.export-picture", "<Control>e" },
  { "editor.share", "<Control><Shift>e" },
  { "editor.undo", "<Control>z", TRUE },
  { "editor.redo", "<Control><Shift>z|<Control>y", TRUE },
  { "editor.duplicate-floor", "<Control>d" },
  { "editor.copy-floor", "<Control><Shift>c" },
  { "editor.paste-floor", "<Control><Shift>v" },
  { "editor.move-floor-earlier", "<Shift>Page_Up", TRUE },
  { "editor.move-floor-later", "<Shift>Page_Down", TRUE },
  { "editor.previous-floor", "Page_Up", TRUE },
  { "editor.next-floor", "Page_Down", TRUE },
  { "editor.select-all", "<Control>a" },
  { "editor.select-objects", "<Control><Shift>a" },
  { "editor.select-alike", "<Control><Shift>l" },
  { "editor.cut", "<Control>x" },
  { "editor.copy", "<Control>c" },
  { "editor.paste", "<Control>v" },
  { "editor.remove-object", "Delete" },
  { "editor.flip-across", "x" },
  { "editor.flip-down", "y" },
  { "editor.turn-right", "z" },
  { "editor.turn-left", "<Shift>z" },
  { "editor.smaller-brush", "bracketleft" },
  { "editor.larger-brush", "bracketright" },
  { "editor.search-palette", "<Control>f" },
  { "editor.toggle-lock", "<Control>l" },
  { "editor.reroll", "<Control>r" },
  { "editor.templates", "<Control>t" },
  { "editor.save-as-template", "<Control><Shift>t" },
  { "editor.rename-template", "F2" },
  { "editor.add-node", "Insert" },
  { "editor.zoom-in", "<Control>plus|<Control>equal" },
  { "editor.zoom-out", "<Control>minus" },
  { "editor.zoom-to-fit", "<Control>0" },
  { "editor.toggle-grid", "<Control>g" },
  { "editor.escape", "Escape" },
  { "win.open", "<Control>o" },
};

void
cave_editor_keys_install (GtkWidget *view)
{
  GtkShortcutController *late = cave_shortcuts_new (view, GTK_PHASE_BUBBLE);
  GtkShortcutController *early = cave_shortcuts_new (view, GTK_PHASE_CAPTURE);

  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_shortcut_controller_add_shortcut (
      shortcuts[i].comes_before_fields ? early : late,
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (shortcuts[i].keys),
                        gtk_named_action_new (shortcuts[i].action)));
}

const char *
cave_editor_keys_of (const char *action)
{
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (g_str_equal (shortcuts[i].action, action))
      return shortcuts[i].keys;

  g_return_val_if_reached (NULL);
}
