#include "edit/names.h"

#include <glib/gi18n.h>

#include "dungeon/dungeon.h"

gboolean
cave_check_new_name (const char *folded, gboolean is_taken, GError **error)
{
  if (*folded == '\0' || g_utf8_strlen (folded, -1) > CAVE_LONGEST_NAME)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID, _ ("A name has from 1 to %d characters"),
                 CAVE_LONGEST_NAME);
  else if (is_taken)
    g_set_error (error, CAVE_ERROR, CAVE_ERROR_INVALID, _ ("The name “%s” is taken"), folded);
  else
    return TRUE;

  return FALSE;
}
