#include "dungeon/generator.h"

#include <glib/gi18n.h>

#include "dungeon/objects/object.h"

static const CaveField share_fields[] = {
  { CAVE_FIELD (CaveShare, kind, "kind", NAME), .schema = &cave_enemy_kind_schema,
    .flags = CAVE_FIELD_REQUIRED, .about = "A kind of enemy" },
  { CAVE_FIELD (CaveShare, weight, "weight", NUMBER), .max = CAVE_HEAVIEST, .fallback = 1,
    .flags = CAVE_FIELD_ALWAYS, .label = N_ ("Weight") },
};

const CaveSchema cave_share_schema = { CAVE_SCHEMA (CaveShare, share_fields), CAVE_LAYOUT_LINE };

static const CaveField stamp_fields[] = {
  { CAVE_FIELD (CaveSetPiece, tag, "tag", NAME), .label = N_ ("Tag"), .unset_label = N_ ("Any"),
    .about = "A tag of the templates that it takes, or the name of one" },
  { CAVE_FIELD (CaveSetPiece, count, "count", SPAN), .max = CAVE_MOST_STAMPS,
    .fallback_span = { 1, 1 }, .label = N_ ("How many") },
};

const CaveSchema cave_set_piece_schema = { CAVE_SCHEMA (CaveSetPiece, stamp_fields),
                                           CAVE_LAYOUT_LINE };

static const char *const types[] = { "cave", "rooms", "arena", "ledges", "flow", NULL };

enum
{
  CAVE = 1 << CAVE_GENERATOR_CAVE,
  ROOMS = 1 << CAVE_GENERATOR_ROOMS,
  ARENA = 1 << CAVE_GENERATOR_ARENA,
  LEDGES = 1 << CAVE_GENERATOR_LEDGES,
  FLOW = 1 << CAVE_GENERATOR_FLOW,
};

#define FIELD(member, kind) CAVE_FIELD (CaveGenerator, member, #member, kind)
#define KEYED(of, member, key, kind)                                                               \
  CAVE_FIELD (CaveGenerator, member, key, kind), .variants = (of), .flags = CAVE_FIELD_SPELT_OUT
#define PARAMETER(of, member, kind) KEYED (of, member, #member, kind)
/* A flow shares these with `rooms`, for its random rooms. */
#define OF_A_ROOM(of, member, key, kind)                                                           \
  KEYED ((of) &ROOMS ? (of) | FLOW : (of), member, key, kind), .matters = has_random_rooms
#define FURNISHING(of, member, kind) OF_A_ROOM (of, furnishing.member, #member, kind)
#define WEIGHT(of, member, key, weight)                                                            \
  OF_A_ROOM (of, member, key "_weight", NUMBER), .max = CAVE_HEAVIEST, .fallback = (weight)
#define SIDE(member, low, high)                                                                    \
  OF_A_ROOM (ROOMS, member, #member, SPAN), CAVE_RANGE (7, 64), .fallback_span = { low, high }
#define STAMPS(of, key)                                                                            \
  CAVE_FIELD (CaveGenerator, stamps, key, LIST), .variants = (of), .max = CAVE_MOST_STAMPS,        \
                                                 .schema = &cave_set_piece_schema, .since = 2
#define MIX(of)                                                                                    \
  FIELD (mix, LIST), .variants = (of), .max = CAVE_MOST_KEYS, .schema = &cave_share_schema,        \
                     .label = N_ ("Mix of enemies")
#define SHARE(member, share)                                                                       \
  FIELD (member, NUMBER), .variants = LEDGES, CAVE_RANGE (0, 1), .fallback = (share),              \
                          .flags = CAVE_FIELD_ALWAYS | CAVE_FIELD_SHARE
#define TABLE .schema = &cave_loot_table_schema, .unset_label = N_ ("Nothing")

static gboolean
has_offer (gconstpointer generator)
{
  return ((const CaveGenerator *) generator)->offer != NULL;
}

static gboolean
has_twists (gconstpointer generator)
{
  const GPtrArray *twists = ((const CaveGenerator *) generator)->twists;

  return twists != NULL && twists->len > 0;
}

/* FALSE only for flows in which every node takes a template. */
static gboolean
has_random_rooms (gconstpointer generator)
{
  const GPtrArray *flows = ((const CaveGenerator *) generator)->flows;

  for (guint i = 0; flows != NULL && i < flows->len; i++)
    for (int j = 0; j < (int) ((const CaveFlow *) flows->pdata[i])->nodes->len; j++)
      if (cave_flow_node (flows->pdata[i], j)->room != CAVE_RANDOM_ROOM_NONE)
        return TRUE;

  return flows == NULL;
}

/* These defaults belong to revision 1: stored dungeons count on them. */
static const CaveField fields[] = {
  { FIELD (type, CHOICE), .choices = types, .flags = CAVE_FIELD_SELECTS,
    .about = "Which generator" },
  { PARAMETER (0, revision, INTEGER), CAVE_RANGE (1, 1), .fallback = 1,
    .about = "Names the algorithm and its defaults" },
  { FIELD (seed, SEED), .label = N_ ("Seed"), .unset_label = N_ ("Seed: a new one each run") },

  { PARAMETER (CAVE, width, INTEGER), CAVE_RANGE (5, CAVE_LONGEST_SIDE), .fallback = 40,
    .label = N_ ("Width") },
  { PARAMETER (CAVE, height, INTEGER), CAVE_RANGE (5, CAVE_LONGEST_SIDE), .fallback = 22,
    .label = N_ ("Height") },
  { FIELD (fill, NUMBER), .variants = CAVE, CAVE_RANGE (0.01, 1), .fallback = 0.4,
    .flags = CAVE_FIELD_ALWAYS | CAVE_FIELD_SHARE, .label = N_ ("Open ground (%)") },
  { PARAMETER (CAVE, enemies, INTEGER), CAVE_RANGE (0, 10000), .label = N_ ("Enemies") },
  { PARAMETER (CAVE, enemies_per_depth, NUMBER), CAVE_RANGE (0, 100),
    .label = N_ ("Enemies per depth"), .step = 0.5 },

  { FIELD (flows, LIST), .variants = FLOW, .max = CAVE_MOST_FLOWS, .schema = &cave_flow_schema,
    .about = "A run lays the floor along one of these" },
  { FIELD (collection, NAME), .variants = FLOW, .label = N_ ("Only templates tagged"),
    .unset_label = N_ ("Any") },
  { FIELD (prizes, LIST), .variants = FLOW, .max = CAVE_MOST_FLOW_NODES,
    .schema = &cave_prize_schema, .label = N_ ("Prizes") },
  { PARAMETER (FLOW, corridor_length, SPAN), CAVE_RANGE (1, 32), .fallback_span = { 2, 4 },
    .label = N_ ("Corridor length") },

  { PARAMETER (ROOMS, rooms, SPAN), CAVE_RANGE (0, 60), .fallback_span = { 4, 5 },
    .label = N_ ("Battle rooms") },
  { PARAMETER (ROOMS, branches, SPAN), CAVE_RANGE (0, 30), .fallback_span = { 1, 2 },
    .label = N_ ("Side branches") },
  { PARAMETER (ROOMS, branch_rooms, SPAN), CAVE_RANGE (0, 10), .fallback_span = { 0, 1 },
    .label = N_ ("Battles in a branch") },
  { PARAMETER (ROOMS, locks, SPAN), CAVE_RANGE (0, 30), .fallback_span = { 0, 2 },
    .label = N_ ("Locked branches") },
  { PARAMETER (ROOMS, carrier, NAME), .fallback_name = "key-carrier",
    .schema = &cave_enemy_kind_schema, .label = N_ ("Keys carried by") },
  { OF_A_ROOM (ROOMS, chest_coins, "chest_coins", SPAN), CAVE_RANGE (0, CAVE_HIGHEST_PRICE),
    .fallback_span = { 8, 12 }, .label = N_ ("Coins in a chest") },
  { FIELD (chest_loot, NAME), .variants = ROOMS | FLOW, TABLE, .matters = has_random_rooms,
    .label = N_ ("Chests drop") },

  { PARAMETER (ARENA, width, INTEGER), CAVE_RANGE (9, 128), .fallback = 28, .label = N_ ("Width") },
  { PARAMETER (ARENA, height, INTEGER), CAVE_RANGE (9, 128), .fallback = 18,
    .label = N_ ("Height") },
  { FIELD (boss, NAME), .variants = ARENA, .schema = &cave_enemy_kind_schema, .label = N_ ("Boss"),
    .unset_label = N_ ("None") },

  { PARAMETER (LEDGES, length, INTEGER), CAVE_RANGE (30, CAVE_LONGEST_SIDE), .fallback = 120,
    .label = N_ ("Length") },
  { PARAMETER (LEDGES, height, INTEGER), CAVE_RANGE (18, 128), .fallback = 28,
    .label = N_ ("Height") },
  { SHARE (difficulty, 0.5), .label = N_ ("Difficulty (%)") },
  { SHARE (hazards, 0.6), .label = N_ ("Harmful gaps (%)") },
  { SHARE (ice, 0.15), .label = N_ ("Icy platforms (%)") },
  { SHARE (coins, 0.4), .label = N_ ("Jumps with coins (%)") },
  { PARAMETER (LEDGES, checkpoint_every, INTEGER), .max = CAVE_LONGEST_SIDE, .fallback = 40,
    .label = N_ ("Checkpoint spacing") },
  { PARAMETER (LEDGES, enemies, INTEGER), .max = 500, .fallback = 4, .label = N_ ("Enemies") },

  { FURNISHING (ROOMS, waves, SPAN), CAVE_RANGE (1, CAVE_MOST_WAVES - 1), .fallback_span = { 1, 1 },
    .label = N_ ("Waves") },
  { FURNISHING (ARENA, waves, SPAN), CAVE_RANGE (1, CAVE_MOST_WAVES - 1), .fallback_span = { 3, 3 },
    .label = N_ ("Waves") },
  { FURNISHING (ROOMS, enemies, SPAN), .max = 100, .fallback_span = { 3, 6 },
    .label = N_ ("Enemies in a wave") },
  { FURNISHING (ARENA, enemies, SPAN), .max = 100, .fallback_span = { 4, 7 },
    .label = N_ ("Enemies in a wave") },
  { PARAMETER (CAVE | ROOMS | ARENA | FLOW, enemy_kind, NAME), .fallback_name = "chaser",
    .schema = &cave_enemy_kind_schema, .label = N_ ("Enemy kind") },
  { PARAMETER (LEDGES, enemy_kind, NAME), .fallback_name = "stalker",
    .schema = &cave_enemy_kind_schema, .label = N_ ("Enemy kind") },
  { MIX (CAVE) },
  { MIX (ROOMS | ARENA | LEDGES | FLOW) },
  { FIELD (enemy_loot, NAME), .schema = &cave_loot_table_schema, .label = N_ ("Enemies drop"),
    .unset_label = N_ ("As their kind") },
  { CAVE_ELITES_FIELD (CaveGenerator), .label = N_ ("Elites (%)") },
  { FIELD (elites_per_depth, NUMBER), .max = 1, .flags = CAVE_FIELD_SHARE, .since = 2,
    .label = N_ ("Elites per depth (%)") },

  { PARAMETER (CAVE | LEDGES, pickups, INTEGER), CAVE_RANGE (0, 4000), .label = N_ ("Pickups") },
  { PARAMETER (CAVE, pickups_per_depth, NUMBER), CAVE_RANGE (0, 100),
    .label = N_ ("Pickups per depth"), .step = 0.25 },
  { PARAMETER (CAVE | LEDGES, pickup_loot, NAME), .fallback_name = "upgrades",
    .schema = &cave_loot_table_schema, .label = N_ ("Pickups from") },
  { PARAMETER (CAVE, torches, INTEGER), CAVE_RANGE (0, 4000), .label = N_ ("Torches") },
  CAVE_GROUND_FIELDS (CaveGenerator, CAVE),
  { CAVE_FIELD (CaveGenerator, furnishing.cover_loot, "cover_loot", NAME), .variants = CAVE, TABLE,
    .since = 2, .label = N_ ("Cover drops") },
  { FIELD (twists, LIST), .variants = CAVE, .max = CAVE_MOST_TWISTS, .schema = &cave_twist_schema,
    .since = 2, .label = N_ ("Twists") },
  { FIELD (twist_count, SPAN), .variants = CAVE, .max = CAVE_MOST_TWISTS, .fallback_span = { 1, 1 },
    .since = 2, .matters = has_twists, .label = N_ ("Twists at a time") },
  { STAMPS (CAVE, "stamps"), .label = N_ ("Templates in its rock") },
  { STAMPS (LEDGES, "pieces"), .label = N_ ("Painted pieces") },

  { FIELD (offer, NAME), TABLE, .since = 2, .label = N_ ("Offer by the exit") },
  { FIELD (reroll_price, INTEGER), .max = CAVE_HIGHEST_PRICE, .fallback = CAVE_USUAL_REROLL_PRICE,
    .since = 2, .matters = has_offer, .label = N_ ("First reroll costs") },

  { FURNISHING (ROOMS, cover, SPAN), .max = 1000, .fallback_span = { 2, 7 },
    .label = N_ ("Cover") },
  { FURNISHING (ARENA, cover, SPAN), .max = 1000, .fallback_span = { 14, 18 },
    .label = N_ ("Cover") },
  { CAVE_FIELD (CaveGenerator, furnishing.cover_loot, "cover_loot", NAME),
    .variants = ROOMS | ARENA | FLOW, TABLE, .label = N_ ("Cover drops") },
  { FURNISHING (ROOMS, traps, SPAN), .max = 1000, .fallback_span = { 0, 3 },
    .label = N_ ("Traps") },
  { FURNISHING (ARENA, traps, SPAN), .max = 1000, .fallback_span = { 6, 8 },
    .label = N_ ("Traps") },
  { WEIGHT (ROOMS | ARENA, furnishing.trap_weights[CAVE_TRAP_SPIKES], "spikes", 1),
    .label = N_ ("Weight of spikes") },
  { WEIGHT (ROOMS | ARENA, furnishing.trap_weights[CAVE_TRAP_DARTS], "darts", 1),
    .label = N_ ("Weight of darts") },
  { WEIGHT (ROOMS | ARENA, furnishing.trap_weights[CAVE_TRAP_VENT], "vent", 1),
    .label = N_ ("Weight of vents") },
  { FURNISHING (ROOMS | ARENA, pools, SPAN), .max = 100, .fallback_span = { 0, 2 },
    .label = N_ ("Pools") },
  { FURNISHING (ROOMS | ARENA, pool_size, SPAN), CAVE_RANGE (1, 200), .fallback_span = { 5, 12 },
    .label = N_ ("Tiles in a pool") },
  { WEIGHT (ROOMS | ARENA, furnishing.pool_weights[CAVE_POOL_RIVER], "river", 1),
    .label = N_ ("Weight of rivers") },
  { WEIGHT (ROOMS | ARENA, furnishing.pool_weights[CAVE_POOL_LAVA], "lava", 0),
    .label = N_ ("Weight of lava") },
  { WEIGHT (ROOMS | ARENA, furnishing.pool_weights[CAVE_POOL_ICE], "ice", 0),
    .label = N_ ("Weight of ice") },
  { FURNISHING (ROOMS | ARENA, margin, INTEGER), CAVE_RANGE (1, 20), .fallback = 1,
    .label = N_ ("Margin at walls") },
  { FURNISHING (ROOMS | ARENA, spacing, INTEGER), CAVE_RANGE (2, 20), .fallback = 2,
    .label = N_ ("Spacing") },
  { FURNISHING (ROOMS | ARENA, safe_distance, INTEGER), .max = 64, .fallback = 6,
    .label = N_ ("Safe distance") },
  { FURNISHING (ROOMS | ARENA, torch_spacing, INTEGER), CAVE_RANGE (4, 128), .fallback = 7,
    .label = N_ ("Torch spacing") },

  { WEIGHT (ROOMS, shape_weights[CAVE_SHAPE_SMALL], "small", 2),
    .label = N_ ("Weight of small rooms") },
  { WEIGHT (ROOMS, shape_weights[CAVE_SHAPE_LARGE], "large", 2),
    .label = N_ ("Weight of large rooms") },
  { WEIGHT (ROOMS, shape_weights[CAVE_SHAPE_WIDE], "wide", 1),
    .label = N_ ("Weight of wide rooms") },
  { WEIGHT (ROOMS, shape_weights[CAVE_SHAPE_TALL], "tall", 1),
    .label = N_ ("Weight of tall rooms") },
  { WEIGHT (ROOMS, shape_weights[CAVE_SHAPE_CARVED], "shaped", 2),
    .label = N_ ("Weight of shaped rooms") },
  { SIDE (small_width, 11, 15), .label = N_ ("Small width") },
  { SIDE (small_height, 9, 10), .label = N_ ("Small height") },
  { SIDE (large_width, 17, 22), .label = N_ ("Large width") },
  { SIDE (large_height, 12, 15), .label = N_ ("Large height") },
  { SIDE (long_length, 22, 28), .label = N_ ("Long length") },
  { SIDE (long_breadth, 8, 10), .label = N_ ("Long breadth") },
  { PARAMETER (ROOMS, corridor_length, SPAN), CAVE_RANGE (3, 64), .fallback_span = { 4, 7 },
    .label = N_ ("Corridor length") },
  { OF_A_ROOM (ROOMS, corridor_width, "corridor_width", INTEGER), CAVE_RANGE (1, 3), .fallback = 2,
    .label = N_ ("Corridor width") },
};

const CaveSchema cave_generator_schema = { CAVE_SCHEMA (CaveGenerator, fields) };

CaveShare *
cave_share_new (const char *kind, double weight)
{
  CaveShare *self = cave_record_new (&cave_share_schema, 0);

  self->kind = kind;
  self->weight = weight;
  return self;
}

const char *
cave_generator_title (const CaveGenerator *self)
{
  static const char *const titles[] = { N_ ("Cave Generator"), N_ ("Rooms Generator"),
                                        N_ ("Arena Generator"), N_ ("Ledges Generator"),
                                        N_ ("Flow Generator") };

  return _ (titles[self->type]);
}
