#include "dungeon/shipped.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#include "cave-content.h"

const char *const cave_shipped_dungeons[] = { CAVE_DEFAULT_DUNGEON, NULL };

GBytes *
cave_shipped_file (const char *name)
{
  g_autofree char *path = g_strconcat ("/io/github/caveaged/CaveAged/", name, NULL);
  g_autoptr (GError) error = NULL;
  GBytes *bytes = g_resource_lookup_data (cave_content_get_resource (), path,
                                          G_RESOURCE_LOOKUP_FLAGS_NONE, &error);

  if (bytes == NULL)
    g_error ("%s", error->message);

  return bytes;
}

const char *
cave_shipped_title (const char *name)
{
  static const struct
  {
    const char *name;
    const char *title;
  } titles[] = {
    { "launcher", N_ ("Launcher") },     { "chaser", N_ ("Chaser") }, { "heal", N_ ("Heal") },
    { "max-health", N_ ("Max Health") }, { "damage", N_ ("Damage") }, { "speed", N_ ("Speed") },
    { "fire-rate", N_ ("Fire Rate") },   { "coin", N_ ("Coin") },     { "key", N_ ("Key") },
    { "nothing", N_ ("Nothing") },
  };

  for (guint i = 0; i < G_N_ELEMENTS (titles); i++)
    if (g_str_equal (titles[i].name, name))
      return _ (titles[i].title);

  return name;
}

const char *
cave_shipped_translate (const char *text)
{
  static const char *const texts[] = {
    N_ ("The Endless Cave"),
    N_ ("Each floor is a year. Last ten, and you are cave aged."),
    NULL,
  };

  return g_strv_contains (texts, text) ? _ (text) : text;
}
