#include "base/paths.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
cave_path_from_program (const char *relative)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *folder = program != NULL ? g_path_get_dirname (program) : NULL;

  return folder != NULL ? g_canonicalize_filename (relative, folder) : NULL;
}

void
cave_init_locale (void)
{
  g_autofree char *beside = cave_path_from_program ("../share/locale");
  gboolean found = beside != NULL && g_file_test (beside, G_FILE_TEST_IS_DIR);

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, found ? beside : CAVE_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
