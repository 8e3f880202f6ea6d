#include "render/hud/overlay.h"

#include "render/hud/signpost.h"

void
cave_overlay_clear (CaveOverlay *self)
{
  cave_messages_clear (&self->messages);
  cave_speech_clear (&self->speech);
  for (int player = 0; player < CAVE_MOST_PLAYERS; player++)
    {
      cave_key_names_clear (&self->keys[player]);
      cave_prompt_clear (&self->lesson[player]);
    }
  cave_minimap_clear (&self->hud.minimap);
  g_free (self->hud.floor_title);
}

/* The room loses the end that the box is nearer to. */
static void
make_room_for (CaveHudRoom *room, CaveArea box, int gap)
{
  if (cave_area_is_empty (box))
    return;

  if (box.y - room->top < room->foot - box.y - box.height)
    room->top = MAX (room->top, box.y + box.height + gap);
  else
    room->foot = MIN (room->foot, box.y);
}

static void
draw_lesson (CaveOverlay *self, const CaveHudPainter *hud, const CaveWorld *world,
             const CavePlayer *player, CaveHudRoom *room)
{
  const CavePrompt *lesson = &self->lesson[player->index];
  CaveArea box =
    cave_prompt_place (lesson, hud, player->body.position, room->top, room->foot, room->minimap);
  CaveSeeThrough through =
    cave_clearing_begin (&self->lesson_clearing[player->index], hud->painter, world, box);

  cave_prompt_draw (lesson, hud, box);
  cave_see_through_end (&through);
  if (world->players.count > 1)
    cave_hud_draw_badge (hud, player->index, box);

  make_room_for (room, box, cave_px (hud, CAVE_CHIP_GAP));
}

void
cave_overlay_draw_hud (CaveOverlay *self, const CaveHudPainter *hud, const CaveWorld *world,
                       const CavePlayer *followed)
{
  const CavePlayer *hearer = cave_speech_find_hearer (&self->speech, world);
  int foot = world->players.count > 1
               ? cave_hud_draw_pair (&self->hud, hud, world, followed, self->keys)
               : cave_hud_draw (&self->hud, hud, world, followed, &self->keys[0]);
  CaveHudRoom room = { cave_hud_measure_top (hud), foot, self->hud.minimap_box };

  cave_speech_draw (&self->speech, hud, world, hearer, &self->keys[hearer->index], &room);
  CAVE_FOREACH_PLAYER (player, world)
    if (self->lesson[player->index].count > 0)
      draw_lesson (self, hud, world, player, &room);

  cave_name_card_draw (&self->name_card, hud, world);
  make_room_for (&room, self->name_card.band, cave_px (hud, CAVE_CHIP_GAP));
  cave_messages_draw (&self->messages, hud, world, room.top, room.foot);
}

void
cave_overlay_draw_callouts (CaveOverlay *self, const CaveHudPainter *hud,
                            const CaveInterpolatedWorld *now)
{
  const CaveWorld *world = now->world;

  CAVE_FOREACH_PLAYER (player, world)
    if (self->dungeon != NULL)
      cave_draw_signpost (&self->signpost_clearing[player->index], hud, now, player, self->dungeon);

  if (world->players.count > 1)
    {
      const CaveCamera *camera = &hud->painter->camera;
      CaveArea clear = cave_hud_measure_clear (camera, hud->unit);
      CaveArea foot = { 0, clear.y + clear.height, camera->width, camera->height };

      cave_callouts_draw_for_pair (self->callouts, hud, now, self->keys, foot);
      cave_pair_callouts_draw (&self->pair_callouts, hud, now, self->keys, clear);
    }
  else if (!now->hides_players)
    cave_callouts_draw (self->callouts, hud, now, world->players.at, &self->keys[0],
                        self->hud.minimap_box);
}
