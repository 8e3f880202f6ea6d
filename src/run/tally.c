#include "run/tally.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/definitions/shipped.h"
#include "dungeon/definitions/titles.h"
#include "sim/builds.h"

#define BROKEN (-1)
#define CLOSE_SHAVE 0.2

#define FIELD(member, kind) CAVE_FIELD (CaveTally, member, #member, kind)
#define COUNT(member, key)                                                                         \
  {                                                                                                \
    CAVE_FIELD (CaveTally, member, key, INTEGER), CAVE_RANGE (BROKEN, CAVE_MOST_OF_ANYTHING)       \
  }
#define FIGURE(name, key)                                                                          \
  COUNT (now[CAVE_FIGURE_##name], key), COUNT (best[CAVE_FIGURE_##name], "most_" key)

static const CaveField fields[] = {
  FIGURE (MEEK_BLOWS, "meek_blows"),
  FIGURE (CLEAN_FLOORS, "clean_floors"),
  FIGURE (CLEAN_BATTLES, "clean_battles"),
  FIGURE (CLEAN_BOSSES, "clean_bosses"),
  FIGURE (WALKED_FLOORS, "walked_floors"),
  FIGURE (QUIET_FLOORS, "quiet_floors"),
  FIGURE (FRUGAL_FLOORS, "frugal_floors"),
  FIGURE (PLAIN_FLOORS, "plain_floors"),
  FIGURE (SURE_FLOORS, "sure_floors"),
  FIGURE (SWIFT_FLOORS, "swift_floors"),
  FIGURE (CLOSE_SHAVES, "close_shaves"),
  FIGURE (KILLS_AT_ONCE, "kills_at_once"),
  FIGURE (REFLECTED, "reflected"),
  FIGURE (SECRETS, "secrets"),
  FIGURE (COMBOS, "combos"),
  FIGURE (REROLLS, "rerolls"),
  FIGURE (COMPANIONS, "companions"),
  FIGURE (BARGAINS, "bargains"),
  FIGURE (COINS, "coins"),
  { FIELD (ticks_since_first_kill, INTEGER), .max = CAVE_TICK_RATE },
  { FIELD (is_facing_boss, FLAG) },
  { FIELD (is_hurt_by_boss, FLAG) },
  { FIELD (book, RECORD), .schema = &cave_book_schema, .flags = CAVE_FIELD_REQUIRED },
  { FIELD (killer, TEXT), .max = CAVE_LONGEST_TITLE },
  { FIELD (daily, TEXT), .max = CAVE_LONGEST_DATE },
  { FIELD (is_daily, FLAG) },
  { FIELD (author_ticks, INTEGER), .max = CAVE_MOST_OF_ANYTHING },
};

const CaveSchema cave_tally_schema = { CAVE_SCHEMA (CaveTally, fields) };

CaveTally *
cave_tally_new (void)
{
  CaveTally *self = cave_record_new (&cave_tally_schema, 0);

  self->book = cave_record_new (&cave_book_schema, 0);
  return self;
}

static void
set (CaveTally *self, CaveFigure figure, int value)
{
  self->now[figure] = MIN (value, CAVE_MOST_OF_ANYTHING);
  self->best[figure] = MAX (self->best[figure], self->now[figure]);
}

/* A row that was broken starts again from nothing. */
static void
count (CaveTally *self, CaveFigure figure)
{
  set (self, figure, self->now[figure] + 1);
}

/* Built-in words are kept as their files have them. */
static const char *
name_killer (const CaveEvent *death)
{
  const CaveEnemyKind *kind = death->kind;

  if (kind == NULL)
    return death->harm->killer != NULL ? death->harm->killer : death->harm->title;

  if (cave_definition_has_built_in_title (kind))
    kind = cave_built_in_definition (&cave_enemy_kind_schema, kind->name);

  return kind->title != NULL ? kind->title : cave_map_spelling (kind);
}

const char *
cave_killer_title (const char *killer)
{
  return cave_one_line (*killer != '\0' ? _ (killer) : killer);
}

static void
note_harm (CaveTally *self, const CaveEvent *event)
{
  if (event->harm == &cave_harm_bargain)
    return;

  self->now[CAVE_FIGURE_CLEAN_FLOORS] = self->now[CAVE_FIGURE_CLEAN_BATTLES] = BROKEN;
  self->is_hurt_by_boss |= self->is_facing_boss;
  if (event->kind != NULL)
    count (self, CAVE_FIGURE_MEEK_BLOWS);
}

static void
note_kill (CaveTally *self, const CaveEnemyKind *kind)
{
  count (self, CAVE_FIGURE_KILLS_AT_ONCE);
  if (!cave_enemy_kind_is_boss (kind))
    return;

  if (!self->is_hurt_by_boss)
    count (self, CAVE_FIGURE_CLEAN_BOSSES);

  self->is_facing_boss = self->is_hurt_by_boss = FALSE;
}

static void
note_purchase (CaveTally *self, const CaveEvent *event)
{
  self->now[CAVE_FIGURE_FRUGAL_FLOORS] = BROKEN;
  if (event->amount > 0)
    count (self, CAVE_FIGURE_REROLLS);
}

static void
note_deed (CaveTally *self, const CaveEvent *event)
{
  switch (event->type)
    {
    case CAVE_EVENT_SHOT:
      self->now[CAVE_FIGURE_MEEK_BLOWS] = 0;
      self->now[CAVE_FIGURE_QUIET_FLOORS] = BROKEN;
      break;
    case CAVE_EVENT_DASHED:
      self->now[CAVE_FIGURE_WALKED_FLOORS] = BROKEN;
      break;
    case CAVE_EVENT_PLAYER_HURT:
      note_harm (self, event);
      break;
    case CAVE_EVENT_PLAYER_DIED:
      self->now[CAVE_FIGURE_SURE_FLOORS] = BROKEN;
      g_free (self->killer);
      self->killer = g_strdup (name_killer (event));
      break;
    case CAVE_EVENT_ENEMY_HURT:
      self->is_facing_boss |= cave_enemy_kind_is_boss (event->kind);
      break;
    case CAVE_EVENT_ENEMY_DIED:
      note_kill (self, event->kind);
      break;
    case CAVE_EVENT_BATTLE_BEGAN:
      self->now[CAVE_FIGURE_CLEAN_BATTLES] = MAX (self->now[CAVE_FIGURE_CLEAN_BATTLES], 0);
      break;
    case CAVE_EVENT_ROOM_CLEARED:
      count (self, CAVE_FIGURE_CLEAN_BATTLES);
      break;
    case CAVE_EVENT_PURCHASED:
      note_purchase (self, event);
      break;
    case CAVE_EVENT_SHOT_REFLECTED:
      count (self, CAVE_FIGURE_REFLECTED);
      break;
    case CAVE_EVENT_SECRET_FOUND:
      count (self, CAVE_FIGURE_SECRETS);
      break;
    case CAVE_EVENT_COMBO:
      count (self, CAVE_FIGURE_COMBOS);
      break;
    default:
      break;
    }
}

/* What is on offer has been met. What merely stands on the floor has not. */
static void
note_meeting (CaveBook *book, const CaveEvent *event)
{
  switch (event->type)
    {
    case CAVE_EVENT_PLAYER_HURT:
    case CAVE_EVENT_ENEMY_HURT:
    case CAVE_EVENT_ENEMY_DIED:
      if (event->kind != NULL)
        cave_book_add (book, CAVE_CHAPTER_ENEMIES, event->kind->name);
      break;
    case CAVE_EVENT_SHOT:
    case CAVE_EVENT_OFFERED:
    case CAVE_EVENT_PICKUP_TAKEN:
    case CAVE_EVENT_WEAPON_TAKEN:
      if (event->item != NULL)
        cave_book_add (book, CAVE_CHAPTER_ITEMS, event->item->name);
      if (event->weapon != NULL)
        cave_book_add (book, CAVE_CHAPTER_WEAPONS, event->weapon->name);
      break;
    case CAVE_EVENT_COMBO:
      cave_book_add (book, CAVE_CHAPTER_COMBOS, cave_book_name_combo (event->combo));
      break;
    default:
      break;
    }
}

static void
note_holdings (CaveTally *self, const CavePlayer *player)
{
  int bargains = 0;

  for (int i = 0; i < player->hero.build.items.count; i++)
    bargains += cave_item_is_bargain (player->holdings.items[i]);

  set (self, CAVE_FIGURE_BARGAINS, bargains);
  set (self, CAVE_FIGURE_COMPANIONS, player->pets.count);
  self->now[CAVE_FIGURE_PLAIN_FLOORS] = BROKEN;
}

static void
note_departure (CaveTally *self, const CaveWorld *world)
{
  static const CaveFigure rows[] = {
    CAVE_FIGURE_CLEAN_FLOORS,  CAVE_FIGURE_WALKED_FLOORS, CAVE_FIGURE_QUIET_FLOORS,
    CAVE_FIGURE_FRUGAL_FLOORS, CAVE_FIGURE_PLAIN_FLOORS,  CAVE_FIGURE_SURE_FLOORS,
    CAVE_FIGURE_SWIFT_FLOORS,
  };

  if (world->tick > CAVE_SWIFT_SECONDS * CAVE_TICK_RATE)
    self->now[CAVE_FIGURE_SWIFT_FLOORS] = BROKEN;

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    count (self, rows[i]);

  CAVE_FOREACH_PLAYER (player, world)
    if (player->hero.health <= CLOSE_SHAVE * player->hero.max_health)
      count (self, CAVE_FIGURE_CLOSE_SHAVES);

  self->now[CAVE_FIGURE_REROLLS] = 0;
  self->is_facing_boss = self->is_hurt_by_boss = FALSE;
}

void
cave_tally_observe (CaveTally *self, const CaveWorld *world)
{
  if (self->now[CAVE_FIGURE_KILLS_AT_ONCE] > 0 && ++self->ticks_since_first_kill >= CAVE_TICK_RATE)
    self->now[CAVE_FIGURE_KILLS_AT_ONCE] = self->ticks_since_first_kill = 0;

  for (int i = 0; i < world->events.count; i++)
    {
      note_deed (self, &world->events.at[i]);
      note_meeting (self->book, &world->events.at[i]);
    }

  set (self, CAVE_FIGURE_COINS, world->purse.coins);
  CAVE_FOREACH_PLAYER (player, world)
    if (player->hero.build.items.count > 0)
      note_holdings (self, player);

  if (world->status == CAVE_WORLD_LEFT || world->status == CAVE_WORLD_WON)
    note_departure (self, world);
}
