#include "render/world/countdowns.h"

#define DIAL_FRAMES 16
#define MOST_DIALS 16
/* Things of one type that are this near, and go off together, share a dial. */
#define NEIGHBOURS 3

typedef struct
{
  const CaveObject *object;
  CaveCountdown time;
} Dial;

static CaveCountdown
read_clock (const CaveWorld *world, int index)
{
  const CaveCircuitNode *node = &world->wiring.circuit->nodes[index];
  const CaveSignal *signal = &world->signals.at[index];

  if (signal->turn_left > 0 && node->off_for == 0)
    return (CaveCountdown){ signal->turn_left, node->on_for };

  if (signal->power == CAVE_POWER_FADING && node->is_switched)
    return (CaveCountdown){ signal->power_left, node->hold };

  return (CaveCountdown){ 0 };
}

/* The first to run out, if the node cannot spare any of those that are on. */
static CaveCountdown
read_sources (const CaveWorld *world, const CaveCircuitNode *node)
{
  CaveCountdown first = { 0 };
  int n_on = 0;

  for (int i = 0; i < node->n_sources; i++)
    if (world->signals.at[node->sources[i]].is_on)
      {
        CaveCountdown time = read_clock (world, node->sources[i]);

        n_on++;
        if (time.left > 0 && (first.left == 0 || time.left < first.left))
          first = time;
      }

  return n_on == node->needs ? first : (CaveCountdown){ 0 };
}

CaveCountdown
cave_object_countdown (const CaveWorld *world, const CaveObject *object)
{
  int index =
    world->wiring.circuit != NULL ? cave_circuit_find (world->wiring.circuit, object) : -1;
  const CaveCircuitNode *node;
  CaveCountdown own;

  if (index < 0)
    return (CaveCountdown){ 0 };

  node = &world->wiring.circuit->nodes[index];
  own = read_clock (world, index);
  return own.left > 0 || !node->is_switched || node->latches || node->hold > 0
           ? own
           : read_sources (world, node);
}

static gboolean
is_shared (const Dial *dial, const Dial *others, int count)
{
  for (const Dial *other = others; other < others + count; other++)
    if (other->time.left == dial->time.left && other->object->type == dial->object->type &&
        cave_cell_distance (other->object->cell, dial->object->cell) <= NEIGHBOURS)
      return TRUE;

  return FALSE;
}

/* On a patch or an open gate. Otherwise below, where it hides no trap and no prompt hides it. */
static CaveVec
place_dial (const CaveDrawnObject *drawn)
{
  CaveArea area = cave_object_area (drawn->object);
  gboolean is_bare = cave_drawn_object_layer (drawn) == CAVE_DRAWN_ON_GROUND &&
                     cave_object_is (drawn->object, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_RETILES) &&
                     !cave_object_is (drawn->object, CAVE_TRAIT_DEADLY);

  return cave_below (cave_drawn_object_middle (drawn), is_bare ? 0 : area.height / 2.0 + 0.35);
}

static void
draw_dial (CavePainter *painter, const CaveDrawnObject *drawn, CaveCountdown time)
{
  CaveVec place = place_dial (drawn);
  int frame = (time.left * DIAL_FRAMES - 1) / MAX (time.whole, time.left);
  char seconds[12];

  g_snprintf (seconds, sizeof seconds, "%d", (time.left - 1) / CAVE_TICK_RATE + 1);
  cave_painter_put (painter, &(CaveSprite){ "things", "countdown", frame }, place, drawn->alpha);
  cave_painter_put_label (painter,
                          &(CaveLabel){ seconds, painter->camera.tile / 3, CAVE_COLOUR_PAPER, 0.5 },
                          place, drawn->alpha);
}

void
cave_draw_countdowns (CavePainter *painter, const CaveWorld *world, const GArray *objects)
{
  Dial dials[MOST_DIALS];
  int count = 0;

  if (world->wiring.circuit == NULL || world->wiring.circuit->n_clocked == 0)
    return;

  for (guint i = 0; i < objects->len && count < MOST_DIALS; i++)
    {
      const CaveDrawnObject *drawn = &g_array_index (objects, CaveDrawnObject, i);
      Dial dial = { drawn->object, cave_object_countdown (world, drawn->object) };

      if (dial.time.left > 0 && !is_shared (&dial, dials, count) &&
          !cave_object_is (drawn->object,
                           CAVE_TRAIT_UNSEEN | CAVE_TRAIT_DECORATION | CAVE_TRAIT_HIDES))
        {
          dials[count++] = dial;
          draw_dial (painter, drawn, dial.time);
        }
    }
}
