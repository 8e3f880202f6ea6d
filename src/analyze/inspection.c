#include "analyze/inspection.h"

CaveCharacter
cave_assume_character (const CaveCatalogue *catalogue, CaveOutlook outlook)
{
  CaveCharacter best = *catalogue->default_character;

  for (guint i = 0; i < catalogue->characters->len && outlook == CAVE_OUTLOOK_HOPEFUL &&
                    !catalogue->is_character_fixed;
       i++)
    {
      const CaveCharacter *other = catalogue->characters->pdata[i];

      best.wall_radius = MIN (best.wall_radius, other->wall_radius);
      best.speed = MAX (best.speed, other->speed);
      best.dash_distance = MAX (best.dash_distance, other->dash_distance);
      best.dash_cooldown = MIN (best.dash_cooldown, other->dash_cooldown);
      best.coins_per_kill = MAX (best.coins_per_kill, other->coins_per_kill);
    }

  return best;
}

gboolean
cave_character_may_outrun (const CaveCharacter *self, const CaveCharacter *other)
{
  return self->speed > other->speed || self->dash_distance > other->dash_distance ||
         self->dash_cooldown < other->dash_cooldown || self->wall_radius < other->wall_radius;
}
