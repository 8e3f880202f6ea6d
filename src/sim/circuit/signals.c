/* How signals change from one tick to the next. */

#include "sim/circuit/circuit.h"

/* A floor begins with its signals passed along this many wires. */
#define SETTLING_STEPS 32

static gboolean
is_fed (const CaveCircuitNode *node, const CaveSignal *signals)
{
  int n_on = 0;

  for (int i = 0; i < node->n_sources; i++)
    n_on += signals[node->sources[i]].is_on;

  return (n_on >= node->needs) != node->inverts &&
         (node->hidden_by < 0 || signals[node->hidden_by].is_on);
}

static void
enter (CaveSignal *signal, CavePower power, int ticks)
{
  signal->power = power;
  signal->power_left = ticks;
  signal->has_had_power |= power == CAVE_POWER_ON;
}

/* Power that is on its way arrives, even if its wires have gone off by then. */
static void
follow_wires (const CaveCircuitNode *node, CaveSignal *signal, gboolean is_fed)
{
  switch (signal->power)
    {
    case CAVE_POWER_OFF:
      if (is_fed)
        enter (signal, node->delay > 0 ? CAVE_POWER_COMING : CAVE_POWER_ON, node->delay);
      break;
    case CAVE_POWER_COMING:
      if (signal->power_left == 0)
        enter (signal, CAVE_POWER_ON, 0);
      break;
    case CAVE_POWER_ON:
      if (!is_fed && !node->latches)
        enter (signal, node->hold > 0 ? CAVE_POWER_FADING : CAVE_POWER_OFF, node->hold);
      break;
    case CAVE_POWER_FADING:
      if (is_fed || signal->power_left == 0)
        enter (signal, is_fed ? CAVE_POWER_ON : CAVE_POWER_OFF, 0);
      break;
    }
}

static void
turn (const CaveCircuitNode *node, CaveSignals *signals, CaveSignal *signal, gboolean is_on)
{
  signal->is_on = is_on;
  signal->turn_left = is_on ? node->on_for : node->off_for;
  signals->is_restless |= node->n_listeners > 0;
}

/* A timer begins with its turn on, each time that it gets power. */
static void
follow_power (const CaveCircuitNode *node, CaveSignals *signals, CaveSignal *signal)
{
  gboolean works = cave_node_works (node, signal);

  if (!node->is_source ? signal->is_on != works
                       : node->off_for > 0 && works != (signal->turn_left > 0))
    {
      turn (node, signals, signal, works);
      signal->turn_left *= works;
    }
}

CaveSignals
cave_circuit_start (const CaveCircuit *self)
{
  CaveSignals signals = { g_new0 (CaveSignal, (gsize) self->count), self->count, TRUE };

  /* Each round forgets all power, so that nothing latches on a signal that has not settled. */
  for (int round = 0; round < SETTLING_STEPS && signals.is_restless; round++)
    {
      for (int i = 0; i < self->count; i++)
        {
          signals.at[i].power = CAVE_POWER_OFF;
          signals.at[i].power_left = signals.at[i].has_had_power = 0;
          follow_wires (&self->nodes[i], &signals.at[i], is_fed (&self->nodes[i], signals.at));
        }

      signals.is_restless = FALSE;
      for (int i = 0; i < self->count; i++)
        follow_power (&self->nodes[i], &signals, &signals.at[i]);
    }

  return signals;
}

gboolean
cave_circuit_set (const CaveCircuit *self, CaveSignals *signals, int node, gboolean is_on)
{
  if (signals->at[node].is_on == is_on)
    return FALSE;

  turn (&self->nodes[node], signals, &signals->at[node], is_on);
  return TRUE;
}

/* Returns whether any time has run out. */
static gboolean
count_down (const CaveCircuit *self, CaveSignals *signals, int ticks)
{
  gboolean has_run_out = FALSE;

  for (int i = 0; i < self->n_clocked; i++)
    {
      CaveSignal *signal = &signals->at[self->clocked[i]];

      if (signal->power_left > 0)
        has_run_out |= (signal->power_left -= ticks) == 0;

      if (signal->turn_left > 0 && (signal->turn_left -= ticks) == 0)
        {
          turn (&self->nodes[self->clocked[i]], signals, signal, !signal->is_on);
          has_run_out = TRUE;
        }
    }

  return has_run_out;
}

gboolean
cave_circuit_step (const CaveCircuit *self, CaveSignals *signals)
{
  if (!count_down (self, signals, 1) && !signals->is_restless)
    return FALSE;

  signals->is_restless = FALSE;
  for (int i = 0; i < self->count; i++)
    {
      const CaveCircuitNode *node = &self->nodes[i];
      CaveSignal *signal = &signals->at[i];
      gboolean is_coming = signal->power == CAVE_POWER_COMING, feeds = is_fed (node, signals->at);

      follow_wires (node, signal, feeds);
      signals->is_restless |=
        is_coming && signal->power == CAVE_POWER_ON && !feeds && !node->latches;
    }

  for (int i = 0; i < self->count; i++)
    follow_power (&self->nodes[i], signals, &signals->at[i]);

  return TRUE;
}

int
cave_circuit_ticks_to_change (const CaveCircuit *self, const CaveSignals *signals)
{
  int least = signals->is_restless ? 1 : G_MAXINT;

  for (int i = 0; i < self->n_clocked; i++)
    {
      const CaveSignal *signal = &signals->at[self->clocked[i]];

      least = signal->power_left > 0 ? MIN (least, signal->power_left) : least;
      least = signal->turn_left > 0 ? MIN (least, signal->turn_left) : least;
    }

  return least;
}

void
cave_circuit_skip (const CaveCircuit *self, CaveSignals *signals, int ticks)
{
  if (ticks > 0)
    count_down (self, signals, ticks);
}
