#include "render/hud/prompt.h"

/* In the HUD's pixels. */
#define HEIGHT 46
#define PADDING 14
#define CAP_GAP 4
#define TEXT_SIZE 18

void
cave_prompt_add (CavePrompt *self, GStrv caps, const char *words)
{
  g_assert (self->count < CAVE_PROMPT_PARTS);

  self->parts[self->count].caps = caps;
  self->parts[self->count++].words = g_strdup (words);
}

void
cave_prompt_clear (CavePrompt *self)
{
  for (int i = 0; i < self->count; i++)
    {
      g_strfreev (self->parts[i].caps);
      g_free (self->parts[i].words);
    }

  self->count = 0;
}

/* Returns where it ends. */
static int
lay_out (const CavePrompt *self, const CaveHudPainter *hud, CaveCell at, gboolean draws)
{
  at.x += cave_px (hud, PADDING);

  for (int i = 0; i < self->count; i++)
    {
      CaveLabel words = { self->parts[i].words, cave_px (hud, TEXT_SIZE), CAVE_COLOUR_PAPER };

      for (char **name = self->parts[i].caps; *name != NULL; name++)
        {
          if (draws)
            cave_hud_draw_cap (hud, *name, self->is_for_pad, at);
          at.x += cave_hud_measure_cap (hud, *name) + cave_px (hud, CAP_GAP);
        }

      at.x += cave_px (hud, CAP_GAP);
      if (draws)
        cave_labels_draw (hud->painter->labels, hud->painter->cr, &words, cave_vec (at.x, at.y), 1);
      at.x += cave_labels_measure (hud->painter->labels, &words).x + cave_px (hud, PADDING);
    }

  return at.x;
}

static int
measure (const CavePrompt *self, const CaveHudPainter *hud)
{
  return lay_out (self, hud, cave_cell (0, 0), FALSE);
}

/* A second row would leave a small window no place that is clear of the player. */
static CaveHudPainter
shrink_to_fit (const CavePrompt *self, CaveHudPainter hud)
{
  double room = hud.painter->camera.width - 2 * cave_px (&hud, PADDING);

  hud.unit *= MIN (room / MAX (measure (self, &hud), 1), 1);
  return hud;
}

CaveArea
cave_prompt_place (const CavePrompt *self, const CaveHudPainter *full_size, CaveVec player, int top,
                   int foot, CaveArea minimap)
{
  const CaveCamera *camera = &full_size->painter->camera;
  CaveHudPainter hud = shrink_to_fit (self, *full_size);
  int width = measure (self, &hud), height = cave_px (&hud, HEIGHT), gap = cave_px (&hud, PADDING);
  CaveArea box = { (camera->width - width) / 2, foot - gap - height, width, height };
  gboolean covers;

  if (cave_areas_meet (box, minimap))
    box.y = minimap.y - gap - height;

  covers = cave_area_contains (cave_area_grown (box, camera->tile),
                               cave_cell_at (cave_camera_to_pixel (camera, player)));
  box.y = covers ? top : box.y;
  if (cave_areas_meet (box, minimap))
    box.y = minimap.y + minimap.height + gap;

  return box;
}

void
cave_prompt_draw (const CavePrompt *self, const CaveHudPainter *full_size, CaveArea box)
{
  CaveHudPainter hud = shrink_to_fit (self, *full_size);

  cave_hud_draw_plate (&hud, box);
  lay_out (self, &hud, cave_cell (box.x, box.y + box.height / 2), TRUE);
}
