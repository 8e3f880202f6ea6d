/* Loaded into the game with LD_PRELOAD. While the file that CAVE_DATE_FILE names holds a time in
 * ISO 8601, that is the time in UTC. */
#include <glib.h>

GDateTime *
g_date_time_new_now_utc (void)
{
  const char *path = g_getenv ("CAVE_DATE_FILE");
  g_autoptr (GTimeZone) utc = g_time_zone_new_utc ();
  g_autofree char *text = NULL;

  if (path != NULL && g_file_get_contents (path, &text, NULL, NULL))
    return g_date_time_new_from_iso8601 (text, utc);

  return g_date_time_new_now (utc);
}
