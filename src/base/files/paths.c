#include "base/files/paths.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
cave_path_from_program (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;

  return folder != NULL ? g_canonicalize_filename (relative, folder) : NULL;
}

/* In a prefix, or else in a build folder. */
static char *
find_translations (void)
{
  static const char *const folders[] = { "../share/locale", "../po" };

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autofree char *folder = cave_path_from_program (folders[i]);

      if (folder != NULL && g_file_test (folder, G_FILE_TEST_IS_DIR))
        return g_steal_pointer (&folder);
    }

  return g_strdup (CAVE_LOCALE_DIR);
}

void
cave_init_locale (void)
{
  g_autofree char *folder = find_translations ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
