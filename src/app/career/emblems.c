#include "app/career/emblems.h"

#include <glib/gi18n.h>

static const CaveEmblem emblems[] = {
  { "endless-cave", "The Endless Cave", N_ ("Last ten years"), { "creatures", "chaser" } },
  { "vault", "The Vault", N_ ("A short heist"), { "things", "chest", 1 } },
  { "expedition", "The Expedition", N_ ("Three lands"), { "creatures", "sphinx" } },
  { "abyss", "The Abyss", N_ ("Run and jump"), { "creatures", "stalker" } },
  { "creamery", "The Creamery", N_ ("Clockwork puzzles"), { "speakers", "cow" } },
  { "fondue-for-two", "Fondue for Two", N_ ("Bring a friend"), { "speakers", "mouse" } },
  { .sprite = { "things", "exit" } },
};

const CaveEmblem *
cave_emblem_of (const char *source)
{
  const CaveEmblem *emblem = emblems;

  while (emblem->source != NULL && !g_str_equal (emblem->source, source))
    emblem++;

  return emblem;
}
