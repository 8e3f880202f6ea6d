#include "edit/guide/palette-lines.h"

#include <glib/gi18n.h>

#include "dungeon/definitions/titles.h"

static const char *const object_lines[CAVE_N_OBJECT_TYPES] = {
  [CAVE_OBJECT_SPAWN] = N_ ("Where the player starts. A floor has one"),
  [CAVE_OBJECT_EXIT] = N_ ("Leads to the next floor, or to one that you choose"),
  [CAVE_OBJECT_TREASURE] = N_ ("An exit that wins the dungeon"),
  [CAVE_OBJECT_CHECKPOINT] = N_ ("A player who has reached it comes back here after a death"),
  [CAVE_OBJECT_DOOR] = N_ ("Opens to a player. A battle in its room bars it"),
  [CAVE_OBJECT_CHEST] = N_ ("Gives its coins and loot when it is opened"),
  [CAVE_OBJECT_STAND] = N_ ("Sells one item or weapon for coins"),
  [CAVE_OBJECT_RACK] = N_ ("Holds a weapon that is free to take"),
  [CAVE_OBJECT_SHOPKEEPER] = N_ ("Talks to customers. The stands do the selling"),
  [CAVE_OBJECT_OFFER] = N_ ("A row of rewards, of which a player takes one"),
  [CAVE_OBJECT_COVER] = N_ ("Stops bodies and shots until it is broken"),
  [CAVE_OBJECT_DARTS] = N_ ("Fires darts the way it faces, at a steady beat"),
  [CAVE_OBJECT_VENT] = N_ ("Warns, and then bursts into flame, at a steady beat"),
  [CAVE_OBJECT_PIT] = N_ ("Kills as lava does. With a wire, it is a trapdoor"),
  [CAVE_OBJECT_STAKES] = N_ ("Kill as lava does. A wire can raise and lower them"),
  [CAVE_OBJECT_LEVER] = N_ ("A player turns its signal on and off"),
  [CAVE_OBJECT_PLATE] = N_ ("Gives a signal while a player stands on it"),
  [CAVE_OBJECT_ZONE] = N_ ("Unseen. Gives a signal while a player is inside"),
  [CAVE_OBJECT_TARGET] = N_ ("Gives a signal once a player’s attack hits it"),
  [CAVE_OBJECT_TIMER] = N_ ("Unseen. Its signal goes on and off at a steady beat"),
  [CAVE_OBJECT_RELAY] = N_ ("Unseen. Combines, delays or inverts signals"),
  [CAVE_OBJECT_GATE] = N_ ("A wall that is open while a wire powers it"),
  [CAVE_OBJECT_PATCH] = N_ ("Changes its tiles while it has power: a bridge, a flood, a wall"),
  [CAVE_OBJECT_TELEPORTER] = N_ ("Takes a player to the object or room that it is wired to"),
  [CAVE_OBJECT_CRACK] = N_ ("Rock that hides a secret until a player shoots it"),
  [CAVE_OBJECT_MOVER] = N_ ("Carries whoever stands on it along its route"),
  [CAVE_OBJECT_CRUMBLE] = N_ ("Gives way under a player, and comes back"),
  [CAVE_OBJECT_CONVEYOR] = N_ ("Moves whatever stands on it to the left or the right"),
  [CAVE_OBJECT_SPRING] = N_ ("Throws a player high into the air"),
  [CAVE_OBJECT_REFILL] = N_ ("Gives back the dash and the second jump in mid-air"),
  [CAVE_OBJECT_TORCH] = N_ ("Lights its surroundings. Only the look changes"),
  [CAVE_OBJECT_SIGN] = N_ ("Shows your text to a player who is near"),
  [CAVE_OBJECT_TINT] = N_ ("Colours the terrain of an area. Only the look changes"),
  [CAVE_OBJECT_SPEAKER] = N_ ("A character to talk to. Talking also gives a signal"),
  [CAVE_OBJECT_ORNAMENT] = N_ ("A statue, a carpet, a banner or the like. Only the look changes"),
};

static const char *const locked_lines[CAVE_N_OBJECT_TYPES] = {
  [CAVE_OBJECT_DOOR] = N_ ("A door that takes one key to open"),
  [CAVE_OBJECT_CHEST] = N_ ("A chest that takes one key to open"),
};

/* The kinds of the rules have no description, and that of a boss is only a motto. */
static const struct
{
  const char *name, *line;
} kind_lines[] = {
  { "chaser", N_ ("Always knows where the player is, and runs up to bite") },
  { "gunner", N_ ("Sits still and spits fireballs") },
  { "ash-gunner", N_ ("A tougher gunner that spits faster") },
  { "runner", N_ ("Closes in, shoots, and skips away") },
  { "scatterer", N_ ("Fires four to eight slow spores at a time") },
  { "charger", N_ ("Rushes in a straight line. A wall or cover stuns it") },
  { "splitter", N_ ("Chases and bites. Killed, it falls into two splitlings") },
  { "splitling", N_ ("Small, weak and quick. It chases and bites") },
  { "key-carrier", N_ ("Harmless. Walks its patrol route, and drops a key when killed") },
  { "dummy", N_ ("Stands still and does no harm: a target for practice") },
  { "stalker", N_ ("From the side, patrols until it sees a player, and then gives chase") },
  { "rat-king", N_ ("Fires fans and rings, calls his court, and charges once he is hurt") },
  { "geode-mole", N_ ("Sprays shards between charges") },
  { "sphinx", N_ ("Keeps her distance and weaves spirals of shots") },
  { "mother-mould", N_ ("Sprays spores, fouls the ground, calls nurses, and at last charges") },
  { "rindworm", N_ ("Erupts from the ground, lobs rocks, and calls powder beetles") },
  { "scarab-pharaoh", N_ ("Calls scarabs, snipes from behind a shield, and blinks about") },
};

const char *
cave_tile_line (CaveTile tile, gboolean is_side_on)
{
  static const char *const lines[CAVE_N_TILES] = {
    [CAVE_TILE_WALL] = N_ ("Stops bodies and shots"),
    [CAVE_TILE_OPEN] = N_ ("Open space, free to cross"),
    [CAVE_TILE_RIVER] = N_ ("Hurts a player who wades in it, slowly"),
    [CAVE_TILE_SPIKES] = N_ ("Hurts a player three times as fast as a river"),
    [CAVE_TILE_LAVA] = N_ ("Kills at once. A dash clears two tiles of it"),
    [CAVE_TILE_ICE] = N_ ("Ground on which a player slides"),
    [CAVE_TILE_LEDGE] = N_ ("Holds what lands on it. Jump up through it, or crouch to drop"),
  };

  if (tile == CAVE_TILE_ICE && is_side_on)
    return _ ("A solid block, slippery on top, whose sides give no grip");

  return _ (lines[tile]);
}

const char *
cave_object_line (CaveObjectType type, gboolean is_locked)
{
  const char *line = (is_locked ? locked_lines : object_lines)[type];

  g_return_val_if_fail (line != NULL, "");
  return _ (line);
}

static void
append_to_list (GString *list, const char *word)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? ", " : "", word);
}

static char *
describe_fields (const CaveEnemyKind *kind)
{
  g_autoptr (GString) goals = g_string_new (NULL);
  gboolean has_idled = FALSE;

  for (int i = 0; kind->goals != NULL && i < kind->goals->count; i++)
    {
      CaveGoal goal = kind->goals->goals[i];

      /* After idling, only those that take no turn still work. */
      if (goal == CAVE_GOAL_IDLE)
        has_idled = TRUE;
      else if (!has_idled || goal >= CAVE_GOAL_GUARD)
        append_to_list (goals, cave_goal_title (goal));
    }

  /* Translators: a list of an enemy's goals, such as "Shoot, Chase", and its figures. */
  return g_strdup_printf (_ ("%s. At depth 1: health %g, damage %g"),
                          goals->len > 0 ? goals->str : cave_goal_title (CAVE_GOAL_IDLE),
                          kind->health + kind->health_per_depth,
                          kind->damage + kind->damage_per_depth);
}

static gboolean
is_blank (const char *text)
{
  return text == NULL || text[strspn (text, " \t\r\n")] == '\0';
}

char *
cave_enemy_kind_line (const CaveEnemyKind *kind, gboolean is_own)
{
  const char *line = cave_definition_description (kind);

  if (is_own)
    return is_blank (kind->description) ? describe_fields (kind) : g_strdup (line);

  for (guint i = 0; i < G_N_ELEMENTS (kind_lines); i++)
    if (g_str_equal (kind_lines[i].name, kind->name))
      line = _ (kind_lines[i].line);

  return line != NULL ? g_strdup (line) : describe_fields (kind);
}

static char *
describe_held (const CaveItem *item)
{
  g_autoptr (GString) stats = g_string_new (NULL);

  for (guint i = 0; i < item->changes->len; i++)
    append_to_list (stats, cave_stat_title (((const CaveChange *) item->changes->pdata[i])->stat));

  if (stats->len > 0)
    return g_strdup_printf (_ ("Kept for the run. It changes: %s"), stats->str);
  if (item->companion != NULL)
    return g_strdup (_ ("Kept for the run. It brings a companion"));

  return g_strdup (item->triggers->len > 0 ? _ ("Kept for the run. It acts by its triggers")
                                           : _ ("Kept for the run"));
}

static char *
describe_effect (const CaveItem *item)
{
  gulong count = (gulong) item->amount;

  switch (item->effect)
    {
    case CAVE_EFFECT_HEAL:
      return g_strdup_printf (_ ("Restores %g%% of full health"), 100 * item->amount);
    case CAVE_EFFECT_MAX_HEALTH:
      return g_strdup_printf (_ ("Adds %g to full health, and heals"), item->amount);
    case CAVE_EFFECT_DAMAGE:
      return g_strdup_printf (_ ("Adds %g%% to the weapon’s damage"), 100 * item->amount);
    case CAVE_EFFECT_SPEED:
      return g_strdup_printf (_ ("Multiplies the player’s speed by %g"), item->amount);
    case CAVE_EFFECT_FIRE_RATE:
      return g_strdup_printf (_ ("Multiplies the wait between shots by %g"), item->amount);
    case CAVE_EFFECT_COIN:
      return g_strdup_printf (
        ngettext ("Gives %lu coin to spend", "Gives %lu coins to spend", count), count);
    case CAVE_EFFECT_KEY:
      return g_strdup_printf (ngettext ("Gives %lu key", "Gives %lu keys", count), count);
    case CAVE_EFFECT_TRAP_BOOTS:
      return g_strdup (_ ("Spikes, darts and flames cannot hurt you"));
    case CAVE_EFFECT_WEAPON_LEVEL:
      return g_strdup (_ ("Whichever weapon you hold hits harder"));
    case CAVE_EFFECT_HELD:
    default:
      return describe_held (item);
    }
}

char *
cave_item_line (const CaveItem *item, gboolean is_own)
{
  const char *line = cave_definition_description (item);

  return line == NULL || (is_own && is_blank (item->description)) ? describe_effect (item)
                                                                  : g_strdup (line);
}
