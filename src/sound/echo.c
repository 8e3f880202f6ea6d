#include "sound/echo.h"

#define FEEDBACK 0.55f
#define BRIGHTNESS 0.3f

void
cave_echo_reset (CaveEcho *self, double seconds)
{
  memset (self, 0, sizeof *self);
  self->delay = (guint) CLAMP (seconds * CAVE_SAMPLE_RATE, 1, CAVE_LONGEST_ECHO - 1);
}

void
cave_echo_run (CaveEcho *self, const float *restrict in, CaveStereo *restrict out)
{
  for (int i = 0; i < CAVE_BLOCK; i++, self->place++)
    {
      CaveStereo heard = self->line[(self->place - self->delay) % CAVE_LONGEST_ECHO];

      self->dulled += BRIGHTNESS * (in[i] + FEEDBACK * heard.right - self->dulled) + CAVE_HUM;
      self->line[self->place % CAVE_LONGEST_ECHO] =
        (CaveStereo){ self->dulled, FEEDBACK * heard.left };
      out[i].left += heard.left;
      out[i].right += heard.right;
    }
}
