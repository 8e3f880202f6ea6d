#include <glib/gi18n.h>

#include "render/editor/sheet-export.h"
#include "tool/tool.h"

static CaveExit
list_sheets (GError **error)
{
  g_autoptr (GList) all = cave_art_list ();
  GString *text = g_string_new (NULL);

  for (const GList *link = all; link != NULL; link = link->next)
    {
      const CaveArt *art = link->data;

      g_string_append_printf (text, "%s/%s\t%d × %d\n", art->folder, art->name, art->columns,
                              art->rows);
    }

  return cave_tool_print (g_string_free_to_bytes (text), error);
}

CaveExit
cave_tool_sheet (const CaveArguments *arguments, GError **error)
{
  g_auto (GStrv) parts = NULL;
  g_autoptr (GBytes) png = NULL;

  if (arguments->files == NULL || arguments->files[0] == NULL)
    return list_sheets (error);
  if (arguments->output == NULL)
    return cave_tool_misuse (error, _ ("sheet needs -o OUT.png"));

  parts = g_strsplit (arguments->files[0], "/", 2);
  if (g_strv_length (parts) < 2 || !cave_art_exists (parts[0], parts[1]))
    return cave_tool_misuse (error,
                             _ ("There is no such sheet. Without a name, sheet lists them."));

  png = cave_export_sheet (&(CaveSprite){ parts[0], parts[1] });
  return cave_exit_status (cave_file_save (arguments->output, png, NULL, error));
}
