#include "input/coach.h"

#include "sim/builds.h"

#define REST_TICKS 30

#define ABOVE (1 << CAVE_VIEW_TOP_DOWN)
#define SIDE (1 << CAVE_VIEW_SIDE)

const char *const cave_lesson_names[] = { "move", "run",  "jump",    "double-jump", "fire",
                                          "swap", "dash", "ability", NULL };

static const struct
{
  int views;
  int practice; /* Ticks of it, or times. */
} lessons[CAVE_N_LESSONS] = {
  [CAVE_LESSON_MOVE] = { ABOVE, 45 },        [CAVE_LESSON_RUN] = { SIDE, 45 },
  [CAVE_LESSON_JUMP] = { SIDE, 1 },          [CAVE_LESSON_DOUBLE_JUMP] = { SIDE, 1 },
  [CAVE_LESSON_FIRE] = { ABOVE | SIDE, 30 }, [CAVE_LESSON_DASH] = { ABOVE | SIDE, 1 },
  [CAVE_LESSON_SWAP] = { ABOVE | SIDE, 1 },  [CAVE_LESSON_ABILITY] = { ABOVE | SIDE, 1 },
};

static gboolean
is_due (const CaveCoach *self, CaveLesson lesson, const CaveWorld *world)
{
  return !self->is_learned[lesson] && !(lesson == CAVE_LESSON_FIRE && self->has_auto_fire) &&
         (lessons[lesson].views & 1 << world->floor->view);
}

static gboolean
is_of_use (CaveLesson lesson, const CaveWorld *world, const CavePlayer *player)
{
  if (lesson == CAVE_LESSON_ABILITY)
    return player->ability != NULL && player->hero.build.ability_timer <= 0 &&
           cave_player_is_fighting (world, player);

  return lesson != CAVE_LESSON_SWAP || player->spare_weapon != NULL;
}

static CaveLesson
find_next (const CaveCoach *self, const CaveWorld *world, const CavePlayer *player)
{
  CaveLesson lesson = 0;

  while (lesson < CAVE_N_LESSONS &&
         !(is_due (self, lesson, world) && is_of_use (lesson, world, player)))
    lesson++;

  return lesson;
}

static gboolean
has_happened (const CaveWorld *world, const CavePlayer *player, CaveEventType type)
{
  for (int i = 0; i < world->events.count; i++)
    if (world->events.at[i].type == type && world->events.at[i].player == player)
      return TRUE;

  return FALSE;
}

gboolean
cave_coach_observe (CaveCoach *self, const CaveWorld *world, const CavePlayer *player,
                    const CaveCommand *command)
{
  gboolean has_jumped = has_happened (world, player, CAVE_EVENT_JUMPED), has_learned = FALSE;
  const gboolean is_practised[CAVE_N_LESSONS] = {
    [CAVE_LESSON_MOVE] = command->move.x != 0 || command->move.y != 0,
    [CAVE_LESSON_RUN] = command->move.x != 0,
    [CAVE_LESSON_JUMP] = has_jumped,
    [CAVE_LESSON_DOUBLE_JUMP] = has_jumped && self->was_in_the_air,
    [CAVE_LESSON_FIRE] = (command->buttons & CAVE_BUTTON_FIRE) != 0,
    [CAVE_LESSON_DASH] = has_happened (world, player, CAVE_EVENT_DASHED),
    [CAVE_LESSON_SWAP] = has_happened (world, player, CAVE_EVENT_WEAPON_SWAPPED),
    [CAVE_LESSON_ABILITY] = has_happened (world, player, CAVE_EVENT_ABILITY_USED),
  };
  CaveLesson shown = find_next (self, world, player);

  self->has_auto_fire = command->assists.auto_fire;

  for (CaveLesson lesson = 0; lesson < CAVE_N_LESSONS; lesson++)
    if (is_due (self, lesson, world) && is_practised[lesson] &&
        ++self->practice[lesson] >= lessons[lesson].practice)
      has_learned = self->is_learned[lesson] = TRUE;

  self->rest = find_next (self, world, player) != shown ? REST_TICKS : MAX (self->rest - 1, 0);
  self->was_in_the_air = !player->body.stance.is_grounded;
  return has_learned;
}

/* Such a floor is a tutorial already, and needs only the first lesson. */
static gboolean
has_signs_that_name_keys (const CaveFloor *floor)
{
  for (guint i = 0; i < floor->objects->len; i++)
    if (((const CaveObject *) floor->objects->pdata[i])->names_keys)
      return TRUE;

  return FALSE;
}

CaveLesson
cave_coach_choose (const CaveCoach *self, const CaveWorld *world, const CavePlayer *player)
{
  CaveLesson lesson = find_next (self, world, player);

  if (lesson == CAVE_N_LESSONS || self->rest > 0 || !cave_player_is_up (world, player))
    return CAVE_N_LESSONS;

  return cave_lesson_is_first (lesson) || !has_signs_that_name_keys (world->floor) ? lesson
                                                                                   : CAVE_N_LESSONS;
}
