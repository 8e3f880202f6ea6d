#include "sound/listener.h"

#include "sim/builds.h"
#include "sim/props.h"

/* What a player has set off is never quieter than this, however far away it is. */
#define FAINTEST_ANSWER 0.45
#define LAST_SECONDS 1.5
/* In seconds after a blow: the heartbeat takes over from the alarm, and then dies down to a share
 * of its volume that can be lived with. */
#define ALARM_TIME 1.5
#define RACING_TIME 8.0
#define CALM_HEART 0.4
/* In tiles. Further off, a floor of traps would be one hiss. */
#define WARNING_EARSHOT 7

static const char *const event_names[CAVE_N_EVENT_TYPES] = {
  [CAVE_EVENT_SHOT] = "shot",
  [CAVE_EVENT_SHOT_ENDED] = "impact",
  [CAVE_EVENT_DASHED] = "dash",
  [CAVE_EVENT_ENEMY_APPEARED] = "appear",
  [CAVE_EVENT_ENEMY_HURT] = "hit",
  [CAVE_EVENT_ENEMY_STUNNED] = "stun",
  [CAVE_EVENT_ENEMY_DIED] = "kill",
  [CAVE_EVENT_PHASE_BEGAN] = "phase",
  [CAVE_EVENT_PLAYER_HURT] = "hurt",
  [CAVE_EVENT_PLAYER_DIED] = "death",
  [CAVE_EVENT_PICKUP_APPEARED] = "drop",
  [CAVE_EVENT_PICKUP_TAKEN] = "pickup",
  [CAVE_EVENT_EXIT_OPENED] = "exit",
  [CAVE_EVENT_BATTLE_BEGAN] = "battle",
  [CAVE_EVENT_WAVE_BEGAN] = "wave",
  [CAVE_EVENT_GREW_RESTLESS] = "sniff",
  [CAVE_EVENT_ROOM_CLEARED] = "cleared",
  [CAVE_EVENT_DOOR_UNLOCKED] = "unlock",
  [CAVE_EVENT_CHEST_OPENED] = "chest",
  [CAVE_EVENT_COVER_HIT] = "cover-hit",
  [CAVE_EVENT_COVER_BROKE] = "cover-break",
  [CAVE_EVENT_WEAPON_TAKEN] = "weapon",
  [CAVE_EVENT_JUMPED] = "jump",
  [CAVE_EVENT_LANDED] = "land",
  [CAVE_EVENT_CHECKPOINT_REACHED] = "checkpoint",
  [CAVE_EVENT_PLAYER_REVIVED] = "revive",
  [CAVE_EVENT_ENEMY_AIMED] = "aim",
  [CAVE_EVENT_VOLLEY_FIRED] = "volley",
  [CAVE_EVENT_ENEMY_WOUND_UP] = "wind-up",
  [CAVE_EVENT_ENEMY_RUSHED] = "rush",
  [CAVE_EVENT_DOOR_OPENED] = "door",
  [CAVE_EVENT_PURCHASED] = "purchase",
  [CAVE_EVENT_USE_REFUSED] = "refuse",
  [CAVE_EVENT_WEAPON_SWAPPED] = "swap",
  [CAVE_EVENT_ABILITY_USED] = "ability",
  [CAVE_EVENT_ABILITY_READY] = "ability-ready",
  [CAVE_EVENT_TRIGGERED] = "trigger",
  [CAVE_EVENT_SHIELD_HIT] = "shield-hit",
  [CAVE_EVENT_SHOT_REFLECTED] = "reflect",
  [CAVE_EVENT_COMPANION_ATTACKED] = "companion",
  [CAVE_EVENT_COMBO] = "combo",
  [CAVE_EVENT_EXPLODED] = "explode",
  [CAVE_EVENT_CHAINED] = "chain",
  [CAVE_EVENT_SHOT_SPLIT] = "split",
  [CAVE_EVENT_SHOT_BOUNCED] = "bounce",
  [CAVE_EVENT_SHOT_TURNED] = "return",
  [CAVE_EVENT_PUDDLE_MADE] = "puddle",
  [CAVE_EVENT_ENEMY_IGNITED] = "burn",
  [CAVE_EVENT_ENEMY_CHILLED] = "chill",
  [CAVE_EVENT_ENEMY_DAZED] = "daze",
  [CAVE_EVENT_ENEMY_SCALDED] = "scald",
  [CAVE_EVENT_CHARGE_BEGAN] = "charge",
  [CAVE_EVENT_MINE_ARMED] = "mine-armed",
  [CAVE_EVENT_ELITE_BLOCKED] = "elite-block",
  [CAVE_EVENT_ELITE_ACTED] = "elite-act",
  [CAVE_EVENT_GUARDED] = "guard",
  [CAVE_EVENT_GUARD_BROKEN] = "guard-break",
  [CAVE_EVENT_MENDED] = "mend",
  [CAVE_EVENT_LOCKED_ON] = "lock-on",
  [CAVE_EVENT_BURROWED] = "burrow",
  [CAVE_EVENT_RUMBLED] = "rumble",
  [CAVE_EVENT_BLINK_BEGAN] = "shimmer",
  [CAVE_EVENT_BLINKED] = "blink",
  [CAVE_EVENT_FUSE_LIT] = "fuse",
  [CAVE_EVENT_SLICK_LAID] = "slick",
  [CAVE_EVENT_ERUPTED] = "erupt",
  [CAVE_EVENT_ENEMY_STRUCK] = "slash",
  [CAVE_EVENT_BOMB_BURST] = "bomb",
  [CAVE_EVENT_OFFERED] = "offer",
  [CAVE_EVENT_WARE_DROPPED] = "ware",
  [CAVE_EVENT_PLAYER_JOINED] = "join",
  [CAVE_EVENT_PLAYER_LEFT] = "leave",
  [CAVE_EVENT_PLAYER_GOT_UP] = "get-up",
  [CAVE_EVENT_PLAYER_FLOATED] = "float",
  [CAVE_EVENT_SWITCHED] = "switch-on",
  [CAVE_EVENT_POWERED] = "power-on",
  [CAVE_EVENT_HURRIED] = "hurry",
  [CAVE_EVENT_TELEPORTED] = "teleport",
  [CAVE_EVENT_SECRET_FOUND] = "secret",
  [CAVE_EVENT_SPRUNG] = "spring",
  [CAVE_EVENT_REFILLED] = "refill",
  [CAVE_EVENT_CRUMBLED] = "crumble",
  [CAVE_EVENT_SPOKE] = "speak",
};

static const char *
name_of (const CaveEvent *event)
{
  if (event->type == CAVE_EVENT_SWITCHED && event->amount == 0)
    return "switch-off";

  if (event->type == CAVE_EVENT_POWERED && event->amount == 0)
    return "power-off";

  return event_names[event->type];
}

/* A held item that names no sound would otherwise be heard as a heal. */
static const char *
sound_of_item (const CaveItem *item)
{
  return item->effect == CAVE_EFFECT_HELD &&
             item->sound == cave_rules_get ()->written.item_defaults->sound
           ? "held"
           : item->sound;
}

static const char *
subject_of (const CaveEvent *event)
{
  if (event->type == CAVE_EVENT_TRIGGERED && event->trigger != NULL)
    return cave_trigger_action_names[event->trigger->action];

  if (event->type == CAVE_EVENT_COMPANION_ATTACKED)
    return event->volley != NULL ? "" : "butt";

  if ((event->type == CAVE_EVENT_SWITCHED || event->type == CAVE_EVENT_POWERED) &&
      event->object != NULL)
    return cave_object_type_name (event->object->type);

  if (event->type == CAVE_EVENT_HURRIED)
    return event->amount > 0 && event->amount <= LAST_SECONDS ? "last" : "";

  if (event->elite != CAVE_ELITE_NONE)
    return "elite";

  /* Only a reroll says its price. */
  if (event->type == CAVE_EVENT_PURCHASED && event->amount > 0)
    return "reroll";

  if (event->weapon != NULL)
    return event->weapon->sound;

  if (event->item != NULL)
    return sound_of_item (event->item);

  if (event->volley != NULL && event->volley->summon == NULL &&
      (event->volley->blast > 0 || event->volley->lock > 0))
    return event->volley->blast > 0 ? "lob" : "snipe";
  if (event->volley != NULL)
    return event->volley->summon != NULL ? "summon" : cave_shot_looks[event->volley->look];

  if (event->harm == NULL && event->kind != NULL)
    return cave_enemy_kind_is_boss (event->kind) ? "boss" : cave_looks[event->kind->look];

  return event->harm != NULL ? event->harm->name : "";
}

const CaveClip *
cave_event_clip (const CaveBank *bank, const CaveEvent *event)
{
  char name[2 * CAVE_LONGEST_NAME];
  const CaveClip *clip;

  if (event->type == CAVE_EVENT_TRAP_STRUCK)
    return cave_bank_clip (bank, cave_object_type_name (event->object->type));

  g_snprintf (name, sizeof name, "%s-%s", name_of (event), subject_of (event));
  clip = cave_bank_clip (bank, name);
  return clip != NULL ? clip : cave_bank_clip (bank, name_of (event));
}

static void
add (CaveListener *self, CaveCue cue)
{
  int i = 0;

  if (cue.clip == NULL || cue.gain <= 0)
    return;

  while (i < self->n_cues && self->cues[i].clip != cue.clip)
    i++;

  if (i == self->n_cues)
    self->cues[self->n_cues++] = cue;
  else if (cue.gain > self->cues[i].gain)
    self->cues[i] = cue;
}

/* News of the whole floor, and whatever a boss does. */
static gboolean
is_heard_everywhere (const CaveEvent *event)
{
  return event->type == CAVE_EVENT_EXIT_OPENED || event->type == CAVE_EVENT_PLAYER_LEFT ||
         (event->kind != NULL && cave_enemy_kind_is_boss (event->kind));
}

static gboolean
answers_a_player (const CaveEvent *event)
{
  return event->player != NULL &&
         (event->type == CAVE_EVENT_SWITCHED || event->type == CAVE_EVENT_POWERED ||
          event->type == CAVE_EVENT_HURRIED);
}

static float
pan_of (const CaveMix *mix, CaveVec way)
{
  return (float) (mix->widest_pan * CLAMP (way.x / mix->pan_distance, -1, 1));
}

static CaveCue
cue_of (const CaveBank *bank, const CaveEvent *event, CaveVec ear)
{
  const CaveMix *mix = bank->mix;
  CaveVec way = cave_vec_sub (event->position, ear);
  double gain =
    is_heard_everywhere (event) ? 1 : (mix->far - cave_vec_length (way)) / (mix->far - mix->near);

  if (event->type == CAVE_EVENT_LANDED)
    gain = event->amount / mix->hard_landing;
  else if (answers_a_player (event))
    gain = MAX (gain, FAINTEST_ANSWER);

  return (CaveCue){ cave_event_clip (bank, event), (float) MIN (gain, 1), pan_of (mix, way) };
}

/* Two hear as loudly as the nearer would, but from between them, so each has a side. */
static CaveCue
cue_for_pair (const CaveBank *bank, const CaveWorld *world, const CaveEvent *event)
{
  CaveVec first = world->players.at[0].body.position, second = world->players.at[1].body.position;
  CaveVec middle = cave_vec_mix (first, second, 0.5);
  CaveCue cue = cue_of (bank, event, first);

  cue.gain = MAX (cue.gain, cue_of (bank, event, second).gain);
  cue.pan = pan_of (bank->mix, cave_vec_sub (event->position, middle));
  if (event->type == CAVE_EVENT_PLAYER_DIED && cave_world_is_anyone_up (world))
    cue = (CaveCue){ cave_bank_clip (bank, "down"), 1, cue.pan };

  return cue;
}

static gboolean
is_low_on_health (const CaveHero *hero)
{
  return hero->health > 0 && hero->health <= hero->max_health * CAVE_LOW_HEALTH;
}

/* Once a second, in step with the pulse that is drawn. */
static void
hear_hearts (CaveListener *self, const CaveWorld *world)
{
  CAVE_FOREACH_PLAYER (player, world)
    {
      double since = player->body.since_hurt * CAVE_TICK_SECONDS;

      if (world->tick % CAVE_TICK_RATE == 0 && is_low_on_health (&player->hero) &&
          since > ALARM_TIME)
        add (self, (CaveCue){ cave_bank_clip (self->bank, "heartbeat"),
                              (float) MAX (1 - since / RACING_TIME, CALM_HEART), 0 });
    }
}

static gboolean
was_warning (const CaveWarners *before, const CaveObject *trap)
{
  for (int i = 0; i < before->count; i++)
    if (before->at[i] == trap)
      return TRUE;

  return FALSE;
}

static void
hear_warning (CaveListener *self, const CaveObject *trap, CaveVec way)
{
  char name[2 * CAVE_LONGEST_NAME];

  g_snprintf (name, sizeof name, "%s-warning", cave_object_type_name (trap->type));
  add (self, (CaveCue){ cave_bank_clip (self->bank, name),
                        (float) MIN (2 * (1 - cave_vec_length (way) / WARNING_EARSHOT), 1),
                        pan_of (self->bank->mix, way) });
}

/* A warning leaves no event, so the traps that would hurt their own ground are watched. */
static void
hear_traps (CaveListener *self, const CaveWorld *world)
{
  CaveWarners before = self->warners;

  self->warners.count = 0;
  for (const CaveTrap *trap = world->traps.at; trap < world->traps.at + world->traps.count; trap++)
    {
      CaveVec place = cave_cell_centre (trap->object->cell);
      CaveVec ear = cave_world_nearest_player (world, place)->body.position;

      if (trap->strike.volley != NULL || !cave_vec_within (place, ear, WARNING_EARSHOT) ||
          self->warners.count == CAVE_MOST_WARNERS ||
          cave_trap_state (world, trap->object) != CAVE_TRAP_WARNING)
        continue;

      self->warners.at[self->warners.count++] = trap->object;
      if (!was_warning (&before, trap->object))
        hear_warning (self, trap->object, cave_vec_sub (place, ear));
    }
}

void
cave_listener_hear (CaveListener *self, const CaveWorld *world)
{
  gboolean is_refused = FALSE;

  self->n_cues = 0;

  for (int i = 0; i < world->events.count; i++)
    {
      const CaveEvent *event = &world->events.at[i];
      const CavePlayer *hearer =
        event->player != NULL ? event->player : cave_world_nearest_player (world, event->position);

      is_refused |= event->type == CAVE_EVENT_USE_REFUSED;
      if (event->type != CAVE_EVENT_USE_REFUSED || !self->was_refused)
        add (self, world->players.count > 1 ? cue_for_pair (self->bank, world, event)
                                            : cue_of (self->bank, event, hearer->body.position));

      if (event->type == CAVE_EVENT_PLAYER_HURT && is_low_on_health (&hearer->hero))
        add (self, (CaveCue){ cave_bank_clip (self->bank, "low-health"), 1, 0 });
    }

  self->was_refused = is_refused;
  hear_hearts (self, world);
  hear_traps (self, world);
}
