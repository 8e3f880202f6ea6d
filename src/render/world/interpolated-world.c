#include "render/world/interpolated-world.h"

#define REVEAL_TICKS 14
#define DOOR_TICKS 9
#define FLASH_TICKS 3
#define LIGHT_REACH 5

CaveVec
cave_interpolate_player (const CaveInterpolatedWorld *self)
{
  return cave_vec_mix (self->world->player.previous, self->world->player.position, self->blend);
}

/* From 0 to 1 over some ticks; 0 if it never began. */
static double
progress (const CaveWorld *world, int began_at, int ticks)
{
  return began_at > 0 ? CLAMP ((world->tick - began_at + 1.0) / ticks, 0, 1) : 0;
}

double
cave_zone_visibility (const CaveInterpolatedWorld *self, const CaveZone *zone)
{
  if (zone == NULL || !zone->has_doors || zone == cave_world_player_zone (self->world))
    return 1;

  return progress (self->world, zone->seen_at, REVEAL_TICKS);
}

double
cave_visibility_at (const CaveInterpolatedWorld *self, CaveVec point)
{
  return cave_zone_visibility (self, cave_world_zone_at (self->world, cave_cell_at (point)));
}

static void
describe_prop (const CaveWorld *world, const CaveProp *prop, CaveObjectPose *pose)
{
  CaveObjectType type = prop->object->type;

  pose->holds = prop->used_at == 0 ? prop->holds : NULL;
  pose->opened = progress (world, prop->used_at, DOOR_TICKS);

  if (type == CAVE_OBJECT_DOOR)
    {
      double moved = progress (world, prop->changed_at, DOOR_TICKS);

      /* One on the edge of a dark room shows from outside. */
      pose->alpha = 1;
      pose->barred = prop->barred || prop->changed_at == 0 ? moved : 1 - moved;
    }
  else if (type == CAVE_OBJECT_COVER)
    {
      pose->damage =
        prop->used_at > 0 ? 1 : MIN (prop->damage / world->catalogue->rules->cover_health, 0.99);
      pose->flash = prop->changed_at > 0 && world->tick - prop->changed_at < FLASH_TICKS;
    }
  else if (type == CAVE_OBJECT_DARTS || type == CAVE_OBJECT_VENT)
    pose->trap = cave_trap_state (world, prop->object);
}

GArray *
cave_pose_visible_objects (const CaveInterpolatedWorld *self, const CaveCamera *camera)
{
  const CaveWorld *world = self->world;
  GArray *poses = g_array_new (FALSE, FALSE, sizeof (CaveObjectPose));
  int next_prop = 0;

  for (guint i = 0; i < world->floor->objects->len; i++)
    {
      const CaveObject *object = world->floor->objects->pdata[i];
      CaveVec place = cave_cell_centre (object->cell);
      /* Props are in the order of their objects. */
      const CaveProp *prop =
        next_prop < world->props.count && world->props.at[next_prop].object == object
          ? &world->props.at[next_prop++]
          : NULL;
      CaveObjectPose pose = { object };

      if (object->type == CAVE_OBJECT_ENEMY || object->type == CAVE_OBJECT_PICKUP ||
          !cave_camera_sees (camera, place, LIGHT_REACH) ||
          (prop == NULL && (object->type == CAVE_OBJECT_DOOR || object->type == CAVE_OBJECT_COVER)))
        continue;

      pose.alpha = cave_visibility_at (self, place);
      pose.is_sealed =
        cave_object_is (object, CAVE_TRAIT_WAY_OUT) && !cave_world_exit_is_open (world, object);

      pose.is_reached = object == cave_world_checkpoint (world);

      if (prop != NULL)
        describe_prop (world, prop, &pose);

      if (pose.alpha > 0)
        g_array_append_val (poses, pose);
    }

  return poses;
}
