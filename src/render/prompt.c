#include "render/prompt.h"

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
lay_out (const CavePrompt *self, const CavePen *pen, CaveCell at, gboolean draws)
{
  at.x += cave_px (pen, PADDING);

  for (int i = 0; i < self->count; i++)
    {
      CaveLabel words = { self->parts[i].words, cave_px (pen, TEXT_SIZE), CAVE_COLOUR_PAPER };

      for (char **name = self->parts[i].caps; *name != NULL; name++)
        {
          if (draws)
            cave_pen_cap (pen, *name, self->is_for_pad, at);
          at.x += cave_pen_measure_cap (pen, *name) + cave_px (pen, CAP_GAP);
        }

      at.x += cave_px (pen, CAP_GAP);
      if (draws)
        cave_labels_draw (pen->stage->labels, pen->stage->cr, &words, cave_vec (at.x, at.y), 1);
      at.x += cave_labels_measure (pen->stage->labels, &words).x + cave_px (pen, PADDING);
    }

  return at.x;
}

static int
measure (const CavePrompt *self, const CavePen *pen)
{
  return lay_out (self, pen, cave_cell (0, 0), FALSE);
}

/* A second row would leave a small window no place that is clear of the player. */
static CavePen
shrink_to_fit (const CavePrompt *self, CavePen pen)
{
  double room = pen.stage->camera.width - 2 * cave_px (&pen, PADDING);

  pen.unit *= MIN (room / MAX (measure (self, &pen), 1), 1);
  return pen;
}

int
cave_prompt_draw (const CavePrompt *self, const CavePen *hud_pen, CaveVec player, int top, int foot,
                  CaveArea minimap)
{
  const CaveCamera *camera = &hud_pen->stage->camera;
  CavePen pen = shrink_to_fit (self, *hud_pen);
  int width = measure (self, &pen), height = cave_px (&pen, HEIGHT), gap = cave_px (&pen, PADDING);
  CaveArea box = { (camera->width - width) / 2, foot - gap - height, width, height };
  gboolean covers;

  if (self->count == 0)
    return foot;

  if (cave_areas_meet (box, minimap))
    box.y = minimap.y - gap - height;

  covers = cave_area_contains (cave_area_grown (box, camera->tile),
                               cave_cell_at (cave_camera_to_pixel (camera, player)));
  box.y = covers ? top : box.y;
  if (cave_areas_meet (box, minimap))
    box.y = minimap.y + minimap.height + gap;

  cave_pen_plate (&pen, box);
  lay_out (self, &pen, cave_cell (box.x, box.y + height / 2), TRUE);
  return covers ? foot : box.y;
}
