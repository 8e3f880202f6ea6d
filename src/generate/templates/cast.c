/* All of this file is revision 1 of whatever lays templates. */

#include "generate/templates/cast.h"

#include "dungeon/parts/ids.h"
#include "generate/parts/mix.h"

static gboolean
is_in_socket (const CaveObject *object, const CaveSockets *sockets, CaveSocketSet among)
{
  for (int i = 0; i < sockets->count && object->type == CAVE_OBJECT_DOOR; i++)
    if ((among >> i & 1) && cave_area_contains (sockets->at[i].area, object->cell))
      return TRUE;

  return FALSE;
}

static gboolean
has_lost_its_purpose (const CaveObject *object, GHashTable *gone)
{
  if (object->type == CAVE_OBJECT_TELEPORTER && object->to != NULL &&
      g_hash_table_contains (gone, object->to))
    return TRUE;

  for (int i = 0; object->when != NULL && object->when[i] != NULL; i++)
    if (!g_hash_table_contains (gone, object->when[i]))
      return FALSE;

  return object->when != NULL;
}

/* A flag for each of its objects. The door of an open socket always stays. */
static gboolean *
find_left_out (const CaveFloor *source, const CaveSockets *sockets, CaveSocketSet open,
               const gboolean *is_absent)
{
  gboolean *is_out = g_new0 (gboolean, source->objects->len + 1), has_more = TRUE;
  g_autoptr (GHashTable) gone = g_hash_table_new (g_str_hash, g_str_equal);

  while (has_more)
    {
      has_more = FALSE;
      for (guint i = 0; i < source->objects->len; i++)
        {
          const CaveObject *object = source->objects->pdata[i];

          if (is_out[i] || is_in_socket (object, sockets, open))
            continue;

          is_out[i] = is_absent[i] || is_in_socket (object, sockets, ~open) ||
                      has_lost_its_purpose (object, gone);
          if (is_out[i] && object->id != NULL)
            has_more |= g_hash_table_add (gone, object->id);
        }
    }

  return is_out;
}

static gboolean
is_plain_patch (const CaveObject *object)
{
  return object->type == CAVE_OBJECT_PATCH && !cave_object_is_wired (object) && object->id == NULL;
}

/* A patch lies over whatever else changes its tiles, and spares a spawn, which a tile would not. */
static gboolean
is_as_good_as_paint (const CaveFloor *source, const CaveObject *patch)
{
  if (!is_plain_patch (patch))
    return FALSE;

  for (guint i = 0; i < source->objects->len; i++)
    {
      const CaveObject *other = source->objects->pdata[i];

      if (cave_object_is (other, CAVE_TRAIT_RETILES | CAVE_TRAIT_START) &&
          !is_plain_patch (other) &&
          cave_areas_meet (cave_object_area (other), cave_object_area (patch)))
        return FALSE;
    }

  return TRUE;
}

/* Nothing may reach into a neighbour, or open the wall. FALSE if none of it is left. */
static gboolean
confine (CaveObject *object, CaveArea whole)
{
  if (!cave_part_crop (object,
                       cave_area_grown (whole, -cave_object_is (object, CAVE_TRAIT_RETILES))))
    return FALSE;

  whole.width -= cave_object_area (object).width - 1;
  cave_part_revise_stops (object, cave_stop_clamp, &whole);
  return TRUE;
}

static void
add_object (CaveFloor *cast, const CaveFloor *source, const CaveObject *object)
{
  g_autoptr (CaveObject) copy = cave_record_copy (object);

  if (!confine (copy, cave_grid_area (cast->tiles)))
    return;

  copy->chance = 1;
  if (copy->type == CAVE_OBJECT_EXIT)
    copy->to_floor = 0;

  if (is_as_good_as_paint (source, object))
    cave_grid_fill (cast->tiles, cave_object_area (copy), (CaveTile) copy->tile);
  else
    g_ptr_array_add (cast->objects, g_steal_pointer (&copy));
}

CaveFloor *
cave_template_cast (const CaveTemplate *self, CaveSocketSet open, const gboolean *is_absent)
{
  const CaveFloor *source = &self->floor;
  CaveSockets sockets = cave_template_find_sockets (self);
  g_autofree gboolean *is_out = find_left_out (source, &sockets, open, is_absent);
  CaveFloor *cast = cave_record_new (&cave_floor_schema, 0);

  cast->view = source->view;
  cast->theme = source->theme;
  cast->tiles = cave_template_copy_tiles (self);
  for (int i = 0; i < sockets.count; i++)
    if (!(open >> i & 1))
      cave_grid_fill (cast->tiles, sockets.at[i].area, CAVE_TILE_WALL);

  for (guint i = 0; i < source->objects->len; i++)
    if (!is_out[i])
      add_object (cast, source, source->objects->pdata[i]);

  for (guint i = 0; i < source->rooms->len; i++)
    {
      CaveRoom *room = cave_record_copy (source->rooms->pdata[i]);

      room->template = self->name;
      if (cave_part_crop (room, cave_area_grown (cave_grid_area (cast->tiles), -1)))
        g_ptr_array_add (cast->rooms, room);
      else
        cave_record_free (room);
    }

  cave_floor_drop_dangling (cast, NULL);
  return cast;
}

gboolean *
cave_template_roll (const CaveTemplate *self, CaveRandom *random)
{
  const GPtrArray *objects = self->floor.objects;
  gboolean *is_absent = g_new0 (gboolean, objects->len + 1);

  for (guint i = 0; i < objects->len; i++)
    is_absent[i] =
      cave_random_range (random, 0, 1) >= ((const CaveObject *) objects->pdata[i])->chance;

  return is_absent;
}

/* What a template leaves open, the generator decides. */
static void
fill_in (CaveObject *object, const CaveCommission *commission, CaveRandom *random)
{
  const CaveGenerator *generator = commission->generator;
  const CaveEnemyKind *kind;

  if (object->type == CAVE_OBJECT_COVER && object->loot == NULL)
    object->loot = generator->furnishing.cover_loot;
  if (object->type != CAVE_OBJECT_ENEMY)
    return;

  if (object->slot != CAVE_SLOT_NONE)
    object->kind = cave_mix_fill_slot (generator, commission->catalogue, object, random);

  kind = cave_map_find (commission->catalogue->enemy_kinds, object->kind);
  if (kind != NULL && object->slot != CAVE_SLOT_NONE &&
      !cave_enemy_kind_ever_has (kind, CAVE_GOAL_PATROL))
    g_clear_pointer (&object->route, g_free);
  if (kind != NULL && object->loot == NULL && !cave_enemy_kind_is_boss (kind))
    object->loot = generator->enemy_loot;

  object->slot = CAVE_SLOT_NONE;
}

CaveFloor *
cave_template_cast_at_random (const CaveTemplate *self, CaveSocketSet open,
                              const CaveCommission *commission, CaveRandom *random)
{
  g_autofree gboolean *is_absent = cave_template_roll (self, random);
  CaveFloor *cast = cave_template_cast (self, open, is_absent);

  for (guint i = 0; i < cast->objects->len; i++)
    fill_in (cast->objects->pdata[i], commission, random);

  return cast;
}

void
cave_floor_remove_all (CaveFloor *self, CaveTraits traits)
{
  for (guint i = self->objects->len; i > 0; i--)
    if (cave_object_is (self->objects->pdata[i - 1], traits))
      g_ptr_array_remove_index (self->objects, i - 1);

  cave_floor_drop_dangling (self, NULL);
}

static gboolean
keep (gpointer part, gpointer data)
{
  return TRUE;
}

void
cave_floor_lay (CaveFloor *self, const CaveFloor *cast, CaveTransform transform)
{
  g_autoptr (CaveFloor) copies = cave_floor_copy_parts (cast, transform, keep, NULL);

  CAVE_FOREACH_CELL (cell, cave_grid_area (cast->tiles))
    cave_grid_set (self->tiles, cave_transform_cell (transform, cell),
                   cave_grid_get (cast->tiles, cell));

  cave_floor_renew_ids (copies, self);
  g_ptr_array_extend_and_steal (self->objects, g_ptr_array_ref (copies->objects));
  g_ptr_array_extend_and_steal (self->rooms, g_ptr_array_ref (copies->rooms));
}

CaveBulk
cave_floor_measure_bulk (const CaveFloor *self)
{
  return (CaveBulk){ self->objects->len, MAX (self->rooms->len, 1), cave_floor_count_retiled (self),
                     cave_floor_count_toys (self) };
}

CaveBulk
cave_bulk_add (CaveBulk a, CaveBulk b)
{
  return (CaveBulk){ a.objects + b.objects, a.rooms + b.rooms, a.retiled + b.retiled,
                     a.toys + b.toys };
}

CaveBulk
cave_bulk_max (CaveBulk a, CaveBulk b)
{
  return (CaveBulk){ MAX (a.objects, b.objects), MAX (a.rooms, b.rooms), MAX (a.retiled, b.retiled),
                     MAX (a.toys, b.toys) };
}

gboolean
cave_bulk_fits_a_floor (CaveBulk self)
{
  return self.objects <= CAVE_MOST_OBJECTS && self.rooms <= CAVE_MOST_ROOMS &&
         self.retiled <= CAVE_MOST_RETILED && self.toys <= CAVE_MOST_TOYS;
}
