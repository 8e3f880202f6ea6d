#include "render/hud/key-names.h"

void
cave_key_names_clear (CaveKeyNames *self)
{
  for (CaveKey key = 0; key < CAVE_N_KEYS; key++)
    g_clear_pointer (&self->of[key], g_free);
}

const char *
cave_key_name (const CaveKeyNames *self, CaveKey key)
{
  return self->of[key] != NULL ? self->of[key] : "?";
}

char *
cave_key_names_fill_in (const CaveKeyNames *self, const char *text)
{
  static const char *const marks[CAVE_N_KEYS] = { "{left}",    "{right}", "{up}",   "{down}",
                                                  "{jump}",    "{dash}",  "{fire}", "{use}",
                                                  "{ability}", "{swap}" };
  GString *filled = g_string_new (text);

  for (CaveKey key = 0; key < CAVE_N_KEYS; key++)
    g_string_replace (filled, marks[key], cave_key_name (self, key), 0);

  return g_string_free (filled, FALSE);
}
