#include "render/editor/signals.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "render/editor/wires.h"
#include "sim/signals.h"

#define MOST_MARKS 200
#define OFF_COLOUR 0xb9b2cc

static void
draw_wires (CavePainter *painter, const CaveWorld *world, gboolean are_on)
{
  const CaveCircuit *circuit = world->wiring.circuit;
  int budget = CAVE_ARROW_BUDGET;

  for (const CaveCircuitNode *node = circuit->nodes;
       node < circuit->nodes + circuit->count && budget > 0; node++)
    for (int i = 0; i < node->n_sources; i++)
      if (world->signals.at[node->sources[i]].is_on == are_on)
        {
          guint source = (guint) circuit->nodes[node->sources[i]].part;
          CaveArrow arrow =
            cave_arrow_between (cave_floor_part (world->floor, source), node->object,
                                node->inverts ? CAVE_LINK_INVERTED_WIRE : CAVE_LINK_WIRE);

          cave_draw_arrow (painter, &arrow, are_on ? CAVE_ARROW_LIVE : CAVE_ARROW_FAINT, &budget);
        }
}

/* Its id or else its title, and the seconds that a delay, a hold or a turn has left. */
static char *
describe (const CaveObject *object, const char *id, const CaveSignal *signal)
{
  int ticks = signal->power_left > 0 ? signal->power_left : signal->turn_left;
  g_autofree char *name =
    cave_flatten (id != NULL ? id : _ (cave_object_classes[object->type]->title));

  return ticks > 0 ? g_strdup_printf ("%s · %.1f", name, ticks * CAVE_TICK_SECONDS)
                   : g_steal_pointer (&name);
}

/* What is on is filled, and what is off only outlined. */
static void
draw_mark (CavePainter *painter, const CaveCircuitNode *node, gconstpointer part,
           const CaveSignal *signal)
{
  CaveArea box = cave_camera_box (&painter->camera, cave_part_area (part));
  g_autofree char *text = describe (node->object, cave_part_id (part), signal);
  CaveLabel label = { text, CLAMP (painter->camera.tile / 3, 11, 28),
                      signal->is_on ? CAVE_COLOUR_SAFE : OFF_COLOUR, 0.5 };

  if (signal->is_on)
    {
      cave_use_colour (painter->cr, label.colour, 0.18);
      cave_fill_box (painter->cr, box.x, box.y, box.width, box.height);
    }

  cave_use_colour (painter->cr, label.colour, signal->is_on ? 1 : 0.6);
  cave_fill_border (painter->cr, box, signal->is_on ? 2 : 1);
  cave_labels_draw (painter->labels, painter->cr, &label,
                    cave_vec (box.x + box.width / 2.0, box.y + box.height + 0.7 * label.size), 1);
}

static gboolean
is_worth_a_mark (const CaveCircuitNode *node, gconstpointer part)
{
  if (node->object == NULL)
    return cave_part_id (part) != NULL && node->n_listeners > 0;

  return node->n_listeners > 0 || node->n_sources > 0 ||
         cave_object_is (node->object, CAVE_TRAIT_UNSEEN);
}

void
cave_draw_signals (CavePainter *painter, const CaveWorld *world)
{
  const CaveCircuit *circuit = world->wiring.circuit;
  CaveArea visible = cave_camera_visible (&painter->camera, 1);

  if (circuit == NULL)
    return;

  cave_painter_catch_up (painter);
  for (int i = 0, marks = 0; i < circuit->count && marks < MOST_MARKS; i++)
    {
      gconstpointer part = cave_floor_part (world->floor, (guint) circuit->nodes[i].part);

      if (is_worth_a_mark (&circuit->nodes[i], part) &&
          cave_areas_meet (cave_part_area (part), visible))
        {
          draw_mark (painter, &circuit->nodes[i], part, &world->signals.at[i]);
          marks++;
        }
    }

  draw_wires (painter, world, FALSE);
  draw_wires (painter, world, TRUE);
}
