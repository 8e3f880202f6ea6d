#include "run/company.h"

#include "run/recording.h"
#include "run/run-private.h"
#include "sim/pair.h"
#include "sim/state/snapshot.h"

gboolean
cave_run_can_change_company (const CaveRun *self)
{
  return self->world->status == CAVE_WORLD_PLAYING;
}

static gboolean
has_not_begun (const CaveRun *self)
{
  return self->tick == 0 && (self->recording == NULL || self->recording->start == NULL);
}

/* Another thread may be saving the dungeon, so what the newcomer needs goes into a copy. */
static void
carry_outfit (CaveRun *self, CaveOutfit outfit)
{
  g_autoptr (CaveDungeon) dungeon = cave_record_copy (self->dungeon);
  g_autoptr (CaveSnapshot) snapshot = NULL;
  g_autoptr (CaveWorld) old = NULL; /* Kept so long that the new one has another address. */
  CaveRun *retired;

  if (!cave_dungeon_carry_outfit (dungeon, outfit.character, outfit.weapon))
    return;

  retired = g_new (CaveRun, 1);
  *retired = (CaveRun){ self->dungeon, self->catalogue, .retired = self->retired };
  self->retired = retired;
  self->dungeon = g_steal_pointer (&dungeon);
  self->catalogue = cave_run_make_catalogue (self->dungeon);

  snapshot = cave_snapshot_new (self->world, NULL);
  old = self->world;
  self->world = cave_snapshot_lay_out (snapshot, self->catalogue);
  cave_snapshot_restore (snapshot, self->world);
}

void
cave_run_admit (CaveRun *self, CaveOutfit newcomer)
{
  CaveArrival arrival = { .players.count = 2 };

  if (self->world->players.count > 1 || !cave_run_can_change_company (self))
    return;

  if (self->recording != NULL)
    cave_recording_add_coming (self->recording, self, &newcomer);

  if (cave_run_has_absent_player (self))
    arrival.players.at[1].hero = self->absent;
  else
    self->outfits[1] = cave_run_fit_out (self, &arrival, 1, newcomer);

  self->absent = (CaveHero){ 0 };
  cave_world_join (self->world, &arrival.players.at[1].hero);
}

void
cave_run_dismiss (CaveRun *self)
{
  if (self->world->players.count == 1 || !cave_run_can_change_company (self))
    return;

  if (self->recording != NULL)
    cave_recording_add_coming (self->recording, self, NULL);

  self->absent = cave_world_leave (self->world);
}

void
cave_run_join (CaveRun *self, const char *character, const char *weapon)
{
  CaveOutfit outfit = cave_run_has_absent_player (self)
                        ? self->outfits[1]
                        : cave_run_settle_outfit (self, (CaveOutfit){ character, weapon });

  g_return_if_fail (self->world->players.count == 1 && cave_run_can_change_company (self));

  if (!cave_run_has_absent_player (self))
    carry_outfit (self, outfit);

  if (has_not_begun (self))
    cave_run_equip (self, 1, outfit.character, outfit.weapon);
  else
    cave_run_admit (self, outfit);
}

void
cave_run_leave (CaveRun *self)
{
  CaveArrival arrival = self->world->arrival;

  g_return_if_fail (self->world->players.count == 2 && cave_run_can_change_company (self));

  if (!has_not_begun (self))
    {
      cave_run_dismiss (self);
      return;
    }

  arrival.players.count = 1;
  self->outfits[1] = (CaveOutfit){ 0 };
  cave_run_arrive_anew (self, arrival);
}
