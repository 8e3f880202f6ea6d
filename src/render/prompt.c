#include "render/prompt.h"

/* In the HUD's pixels. */
#define HEIGHT 46
#define PADDING 14
#define CAP_GAP 4
#define TEXT_SIZE 18

void
cave_prompt_clear (CavePrompt *self)
{
  for (int i = 0; i < CAVE_PROMPT_PARTS; i++)
    {
      g_clear_pointer (&self->parts[i].caps, g_strfreev);
      g_clear_pointer (&self->parts[i].words, g_free);
    }
}

/* Returns where it ends. */
static int
lay_out (const CavePrompt *self, const CavePen *pen, CaveCell at, gboolean draws)
{
  at.x += cave_px (pen, PADDING);

  for (int i = 0; i < CAVE_PROMPT_PARTS && self->parts[i].words != NULL; i++)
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

int
cave_prompt_draw (const CavePrompt *self, const CavePen *pen, CaveVec player, int top, int foot)
{
  const CaveCamera *camera = &pen->stage->camera;
  int width = lay_out (self, pen, cave_cell (0, 0), FALSE), height = cave_px (pen, HEIGHT);
  CaveArea box = { (camera->width - width) / 2, foot - cave_px (pen, PADDING) - height, width,
                   height };
  gboolean covers = cave_area_contains (cave_area_grown (box, camera->tile),
                                        cave_cell_at (cave_camera_to_pixel (camera, player)));

  if (self->parts[0].words == NULL)
    return foot;

  box.y = covers ? top : box.y;
  cave_pen_plate (pen, box);
  lay_out (self, pen, cave_cell (box.x, box.y + height / 2), TRUE);
  return covers ? foot : box.y;
}
