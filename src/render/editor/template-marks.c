#include "render/editor/template-marks.h"

#include <glib/gi18n.h>

#include "render/editor/guides.h"

#define SLOT_COLOUR 0xc9a6ff
/* In logical pixels. On smaller tiles the words would hide the room. */
#define SMALLEST_LABELLED_TILE 12

/* A frame, and an arrow that points out of the room. */
static void
draw_socket (CavePainter *painter, CaveSocket socket)
{
  CaveCell step = cave_side_step (socket.side);
  CaveVec out = cave_vec (step.x, step.y), across = cave_vec (-out.y, out.x);
  CaveVec base = cave_vec_along (cave_area_centre (socket.area), out, 0.58);
  CaveVec corners[] = { cave_vec_along (base, across, 0.45), cave_vec_along (base, out, 0.4),
                        cave_vec_along (base, across, -0.45) };

  cave_draw_frame (painter, socket.area, CAVE_COLOUR_SAFE);
  cairo_new_path (painter->cr);
  for (guint i = 0; i < G_N_ELEMENTS (corners); i++)
    {
      CaveVec pixel = cave_camera_to_pixel (&painter->camera, corners[i]);

      cairo_line_to (painter->cr, pixel.x, pixel.y);
    }

  cave_use_colour (painter->cr, CAVE_COLOUR_SAFE, 1);
  cairo_fill (painter->cr);
}

static void
write_on_tile (CavePainter *painter, const char *text, CaveColour colour, CaveVec point)
{
  CaveLabel label = { text, cave_painter_note_size (painter) * 9 / 10, colour, 0.5 };

  if (painter->camera.tile >= SMALLEST_LABELLED_TILE * painter->density)
    cave_labels_draw (painter->labels, painter->cr, &label,
                      cave_camera_to_pixel (&painter->camera, point), 1);
}

static void
mark_object (CavePainter *painter, const CaveObject *object)
{
  static const char *const slots[] = { NULL, N_ ("any"), N_ ("ranged"), N_ ("melee") };
  CaveVec centre = cave_cell_centre (object->cell);

  if (object->type == CAVE_OBJECT_ENEMY && object->slot != CAVE_SLOT_NONE)
    {
      cave_draw_frame (painter, cave_cell_area (object->cell), SLOT_COLOUR);
      write_on_tile (painter, _ (slots[object->slot]), SLOT_COLOUR, cave_below (centre, -0.65));
    }

  if (object->chance < 1)
    {
      g_autofree char *share = g_strdup_printf (_ ("%.0f%%"), 100 * object->chance);

      write_on_tile (painter, share, CAVE_COLOUR_PAPER, cave_below (centre, 0.4));
    }
}

void
cave_draw_template_marks (CavePainter *painter, const CaveTemplate *template)
{
  CaveSockets sockets = cave_template_find_sockets (template);

  for (int i = 0; i < sockets.count; i++)
    draw_socket (painter, sockets.at[i]);

  for (guint i = 0; i < template->floor.objects->len; i++)
    {
      const CaveObject *object = template->floor.objects->pdata[i];

      if (cave_camera_sees (&painter->camera, cave_cell_centre (object->cell), 2))
        mark_object (painter, object);
    }
}
