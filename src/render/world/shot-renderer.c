#include "render/world/shot-renderer.h"

#include "render/art/palette.h"
#include "render/painter/badge.h"
#include "render/painter/contrast.h"
#include "render/painter/strokes.h"

/* In plain shots: the picture is clear up to the first, and as crowded as can be at the second. */
#define FEW_SHOTS 24
#define MANY_SHOTS 200
#define FAINTEST 0.4
/* Past this clutter, shots have no trails, and one that lies on another is left out. */
#define HEAPED 0.5
#define PATCHES 64
/* Past this, more would only wash the floor out. */
#define MOST_LIGHTS 24

#define LARGEST_SCALE 4
#define WIDEST_BEAM 0.3
#define PUDDLE_ART_RADIUS 0.9
#define PUDDLE_OPACITY 0.45

typedef struct
{
  CavePainter *painter;
  const CaveInterpolatedWorld *now;
  double alpha;
  int frames[CAVE_N_SHOT_LOOKS]; /* Plus 1; 0 until one is needed. */
  gboolean thins;
  guint64 taken[PATCHES]; /* A bit for each patch of the floor that has a shot; they repeat. */
} Layer;

static Layer
new_layer (CavePainter *painter, const CaveInterpolatedWorld *now, double clutter)
{
  return (Layer){ painter, now, 1 - (1 - FAINTEST) * clutter, .thins = clutter > HEAPED };
}

static CaveVec
shot_position (const CaveInterpolatedWorld *now, const CaveProjectile *shot)
{
  return cave_vec_mix (shot->previous, shot->position, now->blend);
}

/* Of a player's shot, against the radius that its art is drawn for. */
static double
scale_of (const CaveProjectile *shot)
{
  static const double radii[CAVE_N_SHOT_LOOKS] = {
    [CAVE_SHOT_ROUND] = 0.36, [CAVE_SHOT_BALL] = 0.22,      [CAVE_SHOT_RIND] = 0.28,
    [CAVE_SHOT_SPEAR] = 0.15, [CAVE_SHOT_MOUSETRAP] = 0.25, [CAVE_SHOT_NUGGET] = 0.16,
  };
  double scale = shot->radius / (radii[shot->look] > 0 ? radii[shot->look] : 0.13);

  return CLAMP (scale, 0.7, LARGEST_SCALE);
}

/* FALSE if another shot has its patch, which is about its own size. */
static gboolean
take_place (Layer *layer, const CaveProjectile *shot)
{
  CaveCell patch;
  guint64 *row, bit;

  if (!layer->thins)
    return TRUE;

  patch = cave_cell_at (cave_vec_scale (shot->position, scale_of (shot) > 1.5 ? 0.6 : 1.2));
  row = &layer->taken[(guint) patch.y % PATCHES];
  bit = (guint64) 1 << ((guint) patch.x % PATCHES);
  if (*row & bit)
    return FALSE;

  *row |= bit;
  return TRUE;
}

double
cave_measure_clutter (const CaveInterpolatedWorld *now, const CaveCamera *camera)
{
  const CaveWorld *world = now->world;
  double weight = world->puddles.count;

  /* No bare weapon makes a crowd, so a plain game is spared the count. */
  CAVE_FOREACH_PLAYER (player, world)
    weight += player->holdings.copies > 0;
  if (weight == 0 && world->trick_shots.count == 0 && world->beam_parts.count == 0)
    return 0;

  for (int i = 0; i < cave_world_count_shots (world); i++)
    {
      const CaveProjectile *shot = cave_world_shot (world, i);

      if (!shot->hostile && cave_camera_sees (camera, shot->position, 1))
        weight += scale_of (shot) * scale_of (shot);
    }

  for (int i = 0; i < world->beam_parts.count; i++)
    weight += 0.6 * cave_vec_length (
                      cave_vec_sub (world->beam_parts.at[i].to, world->beam_parts.at[i].from));

  if (now->effects != NULL)
    weight += 3 * cave_effects_count_flares (now->effects);

  return sqrt (CLAMP ((weight - FEW_SHOTS) / (MANY_SHOTS - FEW_SHOTS), 0, 1));
}

void
cave_light_shots (CavePainter *painter, const CaveInterpolatedWorld *now)
{
  const CaveWorld *world = now->world;
  int lights = 0;

  if (painter->comfort.fewer_flashes)
    return;

  for (int i = 0; i < cave_world_count_shots (world); i++)
    {
      const CaveProjectile *shot = cave_world_shot (world, i);

      if (shot->hostile || lights++ < MOST_LIGHTS)
        cave_painter_add_light (painter, shot_position (now, shot), 1,
                                shot->hostile ? CAVE_COLOUR_THREAT : CAVE_COLOUR_FROST,
                                shot->hostile ? 0.4 : 0.2);
    }

  for (int i = 0; i < world->beam_parts.count && lights < MOST_LIGHTS; i++)
    if (world->beam_parts.at[i].is_last)
      {
        cave_painter_add_light (painter, world->beam_parts.at[i].to, 1.4, CAVE_COLOUR_CHEESE, 0.5);
        lights++;
      }
}

static CaveSprite
sprite_of (Layer *layer, const CaveProjectile *shot)
{
  const char *folder = shot->hostile ? "threats" : "shots", *name = cave_shot_looks[shot->look];
  int *frame = &layer->frames[shot->look];

  if (*frame == 0)
    *frame = 1 + cave_painter_frame (layer->painter, 12, cave_art_find (folder, name)->columns, 0);

  return (CaveSprite){ folder, name, *frame - 1,
                       shot->look == CAVE_SHOT_ROUND
                         ? cave_painter_frame (layer->painter, 30, CAVE_TURNS / 4, 0) * 4
                         : cave_turn_towards (shot->velocity) };
}

static CaveSprite
sprite_of_own (Layer *layer, const CaveProjectile *shot)
{
  double scale = scale_of (shot) * (shot->look == CAVE_SHOT_ROUND ? 1 : 19 / 16.0);
  CaveSprite sprite = cave_sprite_scaled (sprite_of (layer, shot), scale);

  /* A trap lies flat, and a boomerang spins by its own frames. Large art is turned in fewer steps.
   */
  if (shot->look == CAVE_SHOT_MOUSETRAP || shot->look == CAVE_SHOT_RIND)
    sprite.turn = 0;
  else if (sprite.is_budgeted)
    sprite.turn = (sprite.turn + 1) & (CAVE_TURNS - 2);

  return sprite;
}

static CaveColour
colour_of_effects (gboolean burns, gboolean chills)
{
  if (chills)
    return CAVE_COLOUR_FROST;

  return burns ? CAVE_COLOUR_TOAST : CAVE_COLOUR_CREAM;
}

/* A streak behind it, which is long if it pierces and bends if it orbits. */
static void
draw_streak (const Layer *layer, const CaveTrickShot *shot, CaveVec place)
{
  const CaveShotEffects *effects = &shot->effects;
  CaveColour colour = colour_of_effects (effects->burn > 0, effects->chill > 0);
  gboolean is_long = effects->pierce > 0 || shot->way == CAVE_FIRES_CHARGED;
  double seconds = MIN (is_long ? 0.09 : 0.045, cave_time_seconds (shot->age));
  CaveVec back = cave_vec_limit (cave_vec_scale (shot->body.velocity, -seconds), 2);
  double radius = 0.07 * scale_of (&shot->body);

  if (shot->course == CAVE_COURSE_ORBITING)
    {
      CaveVec centre =
        cave_interpolate_player (layer->now, &layer->now->world->players.at[shot->body.owner]);
      CaveVec spoke = cave_vec_sub (place, centre);

      cave_put_ring (layer->painter,
                     (CaveRing){ centre, cave_vec_length (spoke) + radius, 2 * radius,
                                 cave_vec_unit (spoke), 70 },
                     colour, 0.45 * layer->alpha);
    }
  else if (effects->homing > 0)
    for (int i = 1; i <= 3; i++)
      cave_put_disc (layer->painter, cave_vec_along (place, back, 0.3 + 0.4 * i),
                     radius * (1.3 - 0.25 * i), colour, 0.7 * layer->alpha);
  else if (!cave_vec_is_zero (back))
    {
      cave_put_line (layer->painter, place, cave_vec_add (place, back), radius / 2, colour,
                     0.35 * layer->alpha);
      cave_put_line (layer->painter, place, cave_vec_along (place, back, 0.6), radius, colour,
                     0.35 * layer->alpha);
    }
}

/* What it will do when it hits. */
static void
draw_tokens (const Layer *layer, const CaveTrickShot *shot, CaveVec place)
{
  const CaveShotEffects *effects = &shot->effects;
  CavePainter *painter = layer->painter;
  CaveVec tail = cave_vec_along (place, cave_vec_unit (shot->body.velocity), -0.22);
  int frame = cave_painter_frame (painter, 10, CAVE_FRAMES_IN_ROW, 0);

  if (effects->burn > 0)
    cave_painter_put (painter, &(CaveSprite){ "things", "alight", frame, .grow = -7 },
                      cave_below (tail, -0.1), layer->alpha);
  if (effects->chill > 0)
    cave_painter_put (painter, &(CaveSprite){ "particles", "flake", .grow = 2 }, tail,
                      layer->alpha);
  if (effects->explode > 0 && shot->way != CAVE_FIRES_MINE)
    cave_put_disc (painter, place, 0.27 * scale_of (&shot->body), CAVE_COLOUR_CHEESE,
                   0.25 * layer->alpha);
}

/* While two play, a shot tows its owner's badge. */
static void
draw_owner (const Layer *layer, const CaveProjectile *shot, CaveVec place)
{
  CaveSprite badge = cave_badge_sprite (shot->owner, -9);

  if (layer->now->world->players.count > 1 && !layer->thins)
    cave_painter_put (layer->painter, &badge,
                      cave_vec_along (place, cave_vec_unit (shot->velocity), -0.24 - shot->radius),
                      layer->alpha);
}

static void
draw_trick_shot (Layer *layer, const CaveTrickShot *shot)
{
  CaveVec place = cave_below (shot_position (layer->now, &shot->body), -shot->height);
  CaveSprite sprite = sprite_of_own (layer, &shot->body);
  gboolean is_armed = cave_trick_shot_is_armed (shot);

  if (!layer->thins && shot->height == 0)
    draw_streak (layer, shot, place);
  if (!layer->thins)
    draw_tokens (layer, shot, place);

  if (shot->way == CAVE_FIRES_MINE && is_armed)
    cave_put_ring (layer->painter, (CaveRing){ place, 0.45 * scale_of (&shot->body), 0.04 },
                   CAVE_COLOUR_CREAM, 0.5 * layer->alpha);

  draw_owner (layer, &shot->body, place);
  sprite.frame = is_armed ? sprite.frame : 0;
  cave_painter_put (layer->painter, &sprite, place, layer->alpha * (is_armed ? 1 : 0.6));
}

/* A crescent that sweeps across its arc, and thins as it goes. */
static void
draw_swing (const Layer *layer, const CaveTrickShot *swing)
{
  double left = CLAMP (cave_time_seconds (swing->body.life) / CAVE_SWING_SECONDS, 0, 1);
  double side = swing->body.velocity.x < 0 ? -1 : 1;
  CaveColour colour = colour_of_effects (swing->effects.burn > 0, swing->effects.chill > 0);
  CaveRing ring = { shot_position (layer->now, &swing->body), swing->range,
                    MIN (swing->range * 0.5, 1.2) * (0.4 + 0.6 * left),
                    cave_vec_turn (swing->body.velocity, side * (0.5 - left) * swing->arc / 4),
                    MIN (swing->arc, 359) };

  cave_put_ring (layer->painter, ring, CAVE_COLOUR_CHEESE, 0.45 * layer->alpha);
  ring.thickness /= 2.5;
  cave_put_ring (layer->painter, ring, colour, (0.5 + 0.4 * left) * layer->alpha);
}

/* Its start goes with its player between two ticks. */
static CaveVec
find_beam_start (const CaveInterpolatedWorld *now, const CaveBeamPart *part)
{
  const CavePlayer *owner = &now->world->players.at[part->owner];

  return part->is_first && cave_vec_within (part->from, owner->body.position, 0.01)
           ? cave_interpolate_player (now, owner)
           : part->from;
}

/* All the rinds first, so that a bent beam has no joints. */
static void
draw_beams (const Layer *layer)
{
  const CaveWorld *world = layer->now->world;
  double throb = 1 + 0.12 * cave_painter_flicker (layer->painter, 40, 0);

  for (int is_core = FALSE; is_core <= TRUE; is_core++)
    for (int i = 0; i < world->beam_parts.count; i++)
      {
        const CaveBeamPart *part = &world->beam_parts.at[i];
        double radius = CLAMP (1.3 * part->radius, 0.1, WIDEST_BEAM) * throb * (is_core ? 0.4 : 1);
        CaveColour rind = part->burns || part->chills
                            ? colour_of_effects (part->burns, part->chills)
                            : CAVE_COLOUR_CHEESE;
        CaveColour colour = is_core ? CAVE_COLOUR_PAPER : rind;
        double alpha = layer->alpha * (is_core ? 1 : 0.7 * layer->alpha);

        cave_put_line (layer->painter, find_beam_start (layer->now, part), part->to, radius, colour,
                       alpha);
        if (part->is_last)
          cave_put_disc (layer->painter, part->to, 2 * radius, colour, alpha);
      }
}

/* Heaped up, they would make a carpet, so the more there are the fainter each is. */
void
cave_draw_puddles (CavePainter *painter, const CaveWorld *world)
{
  const char *folder = cave_floor_is_side_on (world->floor) ? "side" : "things";
  double opacity = PUDDLE_OPACITY * (0.2 + 0.8 * 5 / MAX (world->puddles.count, 5));

  for (int i = 0; i < world->puddles.count; i++)
    {
      const CavePuddle *puddle = &world->puddles.at[i];
      CaveSprite sprite = { folder, "puddle", .flip_x = cave_phase_at (puddle->position) & 1 };

      sprite = cave_sprite_scaled (sprite, puddle->radius / PUDDLE_ART_RADIUS);
      cave_painter_put (
        painter, &sprite, puddle->position,
        (cave_floor_is_side_on (world->floor) ? 1 : opacity) *
          MIN (MIN ((puddle->age + 1) / 6.0, 2 * cave_time_seconds (puddle->left)), 1));
    }
}

void
cave_draw_low_shots (CavePainter *painter, const CaveInterpolatedWorld *now, double clutter)
{
  const CaveWorld *world = now->world;
  Layer layer = new_layer (painter, now, clutter);

  draw_beams (&layer);

  for (int i = 0; i < world->trick_shots.count; i++)
    {
      const CaveTrickShot *shot = &world->trick_shots.at[i];
      CaveSprite shadow = { "things", "shadow" };

      if (shot->way == CAVE_FIRES_SWING || shot->way == CAVE_FIRES_BEAM ||
          !take_place (&layer, &shot->body))
        continue;

      if (shot->height > 0)
        {
          shadow = cave_sprite_scaled (shadow, 0.7 * scale_of (&shot->body));
          cave_painter_put (painter, &shadow, cave_below (shot_position (now, &shot->body), 0.15),
                            layer.alpha);
        }
      else
        draw_trick_shot (&layer, shot);
    }
}

void
cave_draw_high_shots (CavePainter *painter, const CaveInterpolatedWorld *now, double clutter)
{
  const CaveWorld *world = now->world;
  Layer layer = new_layer (painter, now, clutter);

  for (int i = 0; i < world->projectiles.count; i++)
    {
      const CaveProjectile *shot = &world->projectiles.at[i];
      CaveSprite sprite;

      if (shot->hostile || !take_place (&layer, shot))
        continue;

      sprite = sprite_of_own (&layer, shot);
      draw_owner (&layer, shot, shot_position (now, shot));
      cave_painter_put (painter, &sprite, shot_position (now, shot), layer.alpha);
    }

  for (int i = 0; i < world->trick_shots.count; i++)
    {
      const CaveTrickShot *shot = &world->trick_shots.at[i];

      if (shot->way == CAVE_FIRES_SWING)
        draw_swing (&layer, shot);
      else if (shot->height > 0 && take_place (&layer, &shot->body))
        draw_trick_shot (&layer, shot);
    }
}

/* Those that have yet to leave a boss would hide it. */
static gboolean
shows_as_hostile (const CaveProjectile *shot, const CaveEnemy *boss)
{
  return shot->hostile &&
         (boss == NULL || !cave_vec_within (shot->position, boss->position, boss->kind->radius));
}

void
cave_draw_hostile_shots (CavePainter *painter, const CaveInterpolatedWorld *now, double clutter)
{
  const CaveWorld *world = now->world;
  const CaveEnemy *boss = cave_world_find_boss (world);
  Layer layer = new_layer (painter, now, 0);

  /* Among a player's pale shots, each has a patch of dark to itself. */
  for (int i = 0; i < world->projectiles.count && clutter > 0; i++)
    {
      const CaveProjectile *shot = &world->projectiles.at[i];
      CaveSprite halo;

      if (!shows_as_hostile (shot, boss))
        continue;

      halo = cave_sprite_scaled ((CaveSprite){ "things", "halo" }, MAX (6 * shot->radius, 0.85));
      cave_painter_put (painter, &halo, shot_position (now, shot), clutter);
    }

  for (int i = 0; i < world->projectiles.count; i++)
    {
      const CaveProjectile *shot = &world->projectiles.at[i];
      CaveSprite sprite;

      if (!shows_as_hostile (shot, boss))
        continue;

      /* A volley may fire shots of any size, and they look as large as they hit. */
      sprite = sprite_of (&layer, shot);
      sprite.grow = CLAMP (cave_nearest_pixel (shot->radius * 135) - 16, 1, 56);
      sprite.is_budgeted = TRUE;
      sprite.outline = cave_outline (painter, CAVE_OUTLINE_FOE);
      cave_painter_put (painter, &sprite, shot_position (now, shot), 1);
    }
}
