#include "dungeon/definitions/companion.h"

#include <glib/gi18n.h>

const char *const cave_companion_looks[] = { "dormouse", "green-moon", "goat", "magpie", NULL };
static const char *const look_labels[] = { N_ ("Dormouse"), N_ ("Green Moon"), N_ ("Goat"),
                                           N_ ("Magpie"), NULL };

static const char *const moves[] = { "follow", "orbit", "hunt", NULL };
static const char *const move_labels[] = { N_ ("Follows the player"), N_ ("Circles the player"),
                                           N_ ("Hunts enemies"), NULL };

static gboolean
attacks (gconstpointer companion)
{
  return ((const CaveCompanion *) companion)->damage > 0;
}

static gboolean
butts (gconstpointer companion)
{
  return attacks (companion) && ((const CaveCompanion *) companion)->volley == NULL;
}

static gboolean
seeks (gconstpointer companion)
{
  const CaveCompanion *self = companion;

  return self->moves == CAVE_MOVES_HUNT || (attacks (self) && self->volley != NULL);
}

#define FIELD(member, kind) CAVE_FIELD (CaveCompanion, member, #member, kind)
#define FIGURE(member, low, high, usual, by)                                                       \
  FIELD (member, NUMBER), CAVE_RANGE (low, high), .fallback = (usual), .step = (by)

static const CaveField fields[] = {
  { FIELD (look, CHOICE), .choices = cave_companion_looks, .choice_labels = look_labels,
    .label = N_ ("Look") },
  { FIELD (moves, CHOICE), .choices = moves, .choice_labels = move_labels,
    .label = N_ ("Movement") },
  { FIGURE (distance, 0.5, 6, 1.2, 0.1), .label = N_ ("Distance from the player") },
  { FIGURE (speed, 1, 30, 7, 0.5), .label = N_ ("Speed") },
  { FIGURE (radius, 0.1, 1, 0.3, 0.05), .label = N_ ("Radius") },
  { FIELD (blocks, FLAG), .label = N_ ("Blocks shots") },
  { FIGURE (damage, 0, 100000, 0, 1), .label = N_ ("Damage") },
  { FIGURE (knockback, 0, 100, 4, 1), .label = N_ ("Knockback"), .matters = butts },
  { FIGURE (every, 0.05, 60, 1, 0.1), .label = N_ ("Attacks every (s)"), .matters = attacks },
  { FIGURE (range, 1, 16, 7, 1), .label = N_ ("Range"), .matters = seeks },
  { FIELD (volley, RECORD), .schema = &cave_volley_schema, .label = N_ ("Volley"),
    .unset_label = N_ ("None: it butts"), .matters = attacks },
};

const CaveSchema cave_companion_schema = { CAVE_SCHEMA (CaveCompanion, fields), CAVE_LAYOUT_LINE };
