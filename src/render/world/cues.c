#include "render/world/cues.h"

#include "render/art/palette.h"
#include "render/objects/object-drawing.h"
#include "render/painter/strokes.h"

/* Things this near to each other, in tiles, share a cue. */
#define TOGETHER 2.5
/* A countdown's end takes a tick for each wire to get where it is going. */
#define SLACK_TICKS 4

#define SPARK_SPEED 30 /* In tiles a second. */
#define LONGEST_FLIGHT 1.6
#define TAIL_SECONDS 0.14
#define TAIL_PIECES 7
#define RING_SECONDS 0.7

/* A way that opens is what a player most needs to know of. */
static int
rank_of (const CaveObject *object)
{
  if (cave_object_is (object, CAVE_TRAIT_DECORATION))
    return 0;

  return cave_object_is (object, CAVE_TRAIT_BLOCKS | CAVE_TRAIT_PUZZLE | CAVE_TRAIT_WAY_OUT) ? 2
                                                                                             : 1;
}

/* Of two cues in one tick the first wins, unless the second matters more. */
static gboolean
outranks (const CaveWireCue *cue, const CaveWireCue *earlier)
{
  return earlier->age > 0 || cue->object == earlier->object ||
         rank_of (cue->object) > rank_of (earlier->object);
}

static void
remove_cue (CaveCues *self, int index)
{
  self->count--;
  memmove (self->at + index, self->at + index + 1,
           (gsize) (self->count - index) * sizeof *self->at);
}

static const CaveWireCue *
insert (CaveCues *self, CaveWireCue cue)
{
  int place = 0;

  for (int i = self->count - 1; i >= 0; i--)
    if (cave_vec_within (self->at[i].to, cue.to, TOGETHER))
      {
        if (!outranks (&cue, &self->at[i]))
          return NULL;

        remove_cue (self, i);
      }

  while (place < self->count && !outranks (&cue, &self->at[place]))
    place++;

  if (place == CAVE_MOST_CUES)
    return NULL;

  self->count = MIN (self->count + 1, CAVE_MOST_CUES);
  for (int i = self->count - 1; i > place; i--)
    self->at[i] = self->at[i - 1];

  self->at[place] = cue;
  return &self->at[place];
}

/* A platform may be far from its own tile. */
static CaveVec
locate (const CaveWorld *world, const CaveObject *object)
{
  const CaveProp *prop = world->wiring.props[cave_circuit_find (world->wiring.circuit, object)];

  return cave_drawn_object_middle (&(CaveDrawnObject){ object, world->catalogue, 1, world, prop });
}

const CaveWireCue *
cave_cues_add (CaveCues *self, const CaveWorld *world, const CaveEvent *event,
               const CaveCamera *camera)
{
  CaveWireCue cue = { event->object, .is_on = event->amount > 0 };
  gboolean has_run_out;

  if (event->type == CAVE_EVENT_HURRIED)
    self->due_at = world->tick + (int) round (event->amount * CAVE_TICK_RATE);

  if (event->type != CAVE_EVENT_POWERED || event->player == NULL)
    return NULL;

  /* That is not the player's doing, so no spark comes from them. */
  has_run_out =
    self->due_at > 0 && world->tick >= self->due_at && world->tick <= self->due_at + SLACK_TICKS;

  cue.to = locate (world, event->object);
  cue.from = has_run_out ? cue.to : event->player->body.position;
  cue.is_unseen =
    !cave_camera_sees (camera, cue.to, 0) || cave_is_in_the_dark (world, cave_cell_at (cue.to));
  return insert (self, cue);
}

void
cave_cues_advance (CaveCues *self, double seconds)
{
  for (int i = self->count - 1; i >= 0; i--)
    {
      self->at[i].age += seconds;
      if (self->at[i].age >= CAVE_CUE_SECONDS)
        remove_cue (self, i);
    }
}

/* It flies in a shallow arc, as no shot does. */
static CaveVec
point_along (const CaveWireCue *cue, double share)
{
  double part = CLAMP (share, 0, 1);
  double rise = MIN (0.12 * cave_vec_length (cave_vec_sub (cue->to, cue->from)), 1.2);

  return cave_below (cave_vec_mix (cue->from, cue->to, part), -4 * rise * part * (1 - part));
}

static void
draw_spark (CavePainter *painter, const CaveWireCue *cue, double flight, CaveColour colour)
{
  double head = cue->age / flight, piece = TAIL_SECONDS / flight / TAIL_PIECES;

  for (int i = 0; i < TAIL_PIECES; i++)
    {
      double end = head - i * piece, strength = 1 - (double) i / TAIL_PIECES;

      if (end > 0 && end - piece < 1)
        cave_put_line (painter, point_along (cue, end - piece), point_along (cue, end),
                       0.02 + 0.05 * strength, colour, 0.9 * strength);
    }

  if (head < 1)
    cave_painter_put (painter, &(CaveSprite){ "particles", "glint", .grow = 12 },
                      point_along (cue, head), 1);
}

/* With reduced motion it only fades. */
static void
draw_ring (CavePainter *painter, const CaveWireCue *cue, double share, CaveColour colour)
{
  double left = 1 - share, alpha = MIN (2 * left, 1) * (painter->comfort.fewer_flashes ? 0.5 : 1);
  CaveRing ring = { cue->to, painter->comfort.reduced_motion ? 1.1 : 1.5 - left * left * left,
                    0.3 };

  cave_put_ring (painter, ring, colour, 0.3 * alpha);
  ring.thickness = 0.09;
  cave_put_ring (painter, ring, colour, alpha);
}

void
cave_cues_draw (const CaveCues *self, CavePainter *painter)
{
  for (const CaveWireCue *cue = self->at; cue < self->at + self->count; cue++)
    {
      CaveColour colour = cue->is_on ? CAVE_COLOUR_POWER : CAVE_COLOUR_BRASS;
      double distance = cave_vec_length (cave_vec_sub (cue->to, cue->from));
      double flight =
        painter->comfort.reduced_motion ? 0 : MIN (distance / SPARK_SPEED, LONGEST_FLIGHT);

      if (flight > 0 && cue->age < flight + TAIL_SECONDS)
        draw_spark (painter, cue, flight, colour);

      if (cue->age >= flight && cue->age < flight + RING_SECONDS)
        draw_ring (painter, cue, (cue->age - flight) / RING_SECONDS, colour);
    }
}
