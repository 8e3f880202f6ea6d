#include "dungeon/template.h"

static gboolean
finish_template (CaveReader *reader, gpointer record)
{
  CaveFloor *floor = record;
  int width = floor->tiles->width, height = floor->tiles->height;

  floor->gravity = CAVE_DEFAULT_GRAVITY;
  if (MIN (width, height) < CAVE_SMALLEST_TEMPLATE || MAX (width, height) > CAVE_LARGEST_TEMPLATE)
    return cave_reader_fail (reader,
                             _ ("a template has from %d to %d tiles each way, with its wall"),
                             CAVE_SMALLEST_TEMPLATE, CAVE_LARGEST_TEMPLATE);

  return TRUE;
}

static gboolean
is_seen_from_above (gconstpointer template)
{
  return !cave_floor_is_side_on (template);
}

static gboolean
is_one_room (gconstpointer template)
{
  return is_seen_from_above (template) && ((const CaveFloor *) template)->rooms->len == 0;
}

static const char *const turns[] = { "any", "flips", "mirror", "none", NULL };
static const char *const turn_labels[] = { N_ ("Any Way"), N_ ("Flipped Only"),
                                           N_ ("Left to Right Only"), N_ ("Never"), NULL };

#define FIELD(member, kind) CAVE_FIELD (CaveTemplate, member, #member, kind)
#define FLOOR(member, kind) CAVE_FIELD (CaveTemplate, floor.member, #member, kind)

static const CaveField fields[] = {
  { CAVE_NAME_FIELD (CaveTemplate) },
  { CAVE_SPELLING_FIELD (CaveTemplate) },
  { CAVE_TAGS_FIELD (CaveTemplate), .label = N_ ("Tags") },
  { FIELD (kind, CHOICE), .choices = cave_room_kind_names, .choice_labels = cave_room_kind_labels,
    .label = N_ ("Kind"), .matters = is_one_room },
  { FIELD (weight, NUMBER), .max = CAVE_HEAVIEST, .fallback = 1, .label = N_ ("Weight") },
  { FIELD (min_depth, INTEGER), CAVE_RANGE (1, CAVE_DEEPEST), .fallback = 1,
    .label = N_ ("From depth") },
  { FIELD (max_depth, INTEGER), CAVE_RANGE (1, CAVE_DEEPEST), .fallback = CAVE_DEEPEST,
    .label = N_ ("To depth") },
  { FIELD (turns, CHOICE), .choices = turns, .choice_labels = turn_labels, .label = N_ ("Turned"),
    .matters = is_seen_from_above },
  { CAVE_SIGN_FIELD (CaveTemplate), .label = N_ ("Door shows"), .matters = is_seen_from_above },
  { FLOOR (view, CHOICE), .choices = cave_view_names, .choice_labels = cave_view_labels,
    .label = N_ ("View") },
  { FLOOR (theme, CHOICE), .choices = cave_theme_names, .choice_labels = cave_theme_labels,
    .flags = CAVE_FIELD_UNHASHED, .label = N_ ("Shown in theme") },
  { FLOOR (tiles, CUSTOM), .codec = &cave_grid_codec, .flags = CAVE_FIELD_REQUIRED,
    .about = "As a floor's. The outermost are its wall." },
  { FLOOR (rooms, LIST), .max = CAVE_MOST_ROOMS, .schema = &cave_room_schema,
    .about = "In place of one room of its kind" },
  { FLOOR (objects, LIST), .max = CAVE_MOST_TEMPLATE_OBJECTS, .schema = &cave_object_schema,
    .about = "The doors in its wall are its sockets" },
  { FLOOR (painted_from, RECORD), .schema = &cave_generator_schema, .flags = CAVE_FIELD_MEMO,
    .about = "As a floor's" },
  { FLOOR (locked_areas, LIST), .max = CAVE_MOST_ROOMS, .schema = &cave_patch_schema,
    .flags = CAVE_FIELD_MEMO, .about = "As a floor's" },
};

const CaveSchema cave_template_schema = { CAVE_SCHEMA (CaveTemplate, fields), CAVE_LAYOUT_BLOCK,
                                          finish_template };

CaveTemplate *
cave_template_new (const char *name, CaveView view, CaveGrid *tiles)
{
  CaveTemplate *self = cave_record_new (&cave_template_schema, 0);

  cave_map_name (self, name);
  self->floor.view = view;
  self->floor.gravity = CAVE_DEFAULT_GRAVITY;
  self->floor.tiles = tiles;
  return self;
}

static void
find_sockets_in_wall (const CaveFloor *floor, CaveSide side, CaveSockets *sockets)
{
  CaveArea inside = cave_area_grown (cave_grid_area (floor->tiles), -1);
  CaveArea wall = cave_area_moved (cave_area_edge (inside, side), cave_side_step (side));
  gboolean has_door[CAVE_LARGEST_TEMPLATE + 1] = { FALSE };

  wall = cave_area_overlap (wall, (CaveArea){ 0, 0, CAVE_LARGEST_TEMPLATE, CAVE_LARGEST_TEMPLATE });
  for (guint i = 0; i < floor->objects->len; i++)
    {
      const CaveObject *door = floor->objects->pdata[i];

      if (door->type == CAVE_OBJECT_DOOR && cave_area_contains (wall, door->cell))
        has_door[cave_cell_distance (door->cell, cave_area_corner (wall)) + 1] = TRUE;
    }

  CAVE_FOREACH_CELL (cell, wall)
    {
      int along = cave_cell_distance (cell, cave_area_corner (wall)) + 1;

      if (!has_door[along])
        continue;

      if (has_door[along - 1])
        sockets->at[sockets->count - 1].area =
          cave_area_union (sockets->at[sockets->count - 1].area, cave_cell_area (cell));
      else if (sockets->count < CAVE_MOST_SOCKETS)
        sockets->at[sockets->count++] = (CaveSocket){ cave_cell_area (cell), side };
      else
        return;
    }
}

CaveSockets
cave_template_find_sockets (const CaveTemplate *self)
{
  CaveSockets sockets = { .count = 0 };

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    find_sockets_in_wall (&self->floor, side, &sockets);

  return sockets;
}

CaveGrid *
cave_template_copy_tiles (const CaveTemplate *self)
{
  CaveGrid *tiles = cave_grid_copy (self->floor.tiles);
  CaveSockets sockets = cave_template_find_sockets (self);

  for (CaveSide side = 0; side < CAVE_N_SIDES; side++)
    {
      CaveArea wall = cave_area_edge (cave_grid_area (tiles), side);

      /* From the side it may have pits, which are open at the bottom. */
      if (side != CAVE_SIDE_DOWN || !cave_floor_is_side_on (&self->floor))
        CAVE_FOREACH_CELL (cell, wall)
          if (!cave_floor_is_solid (&self->floor, cell))
            cave_grid_set (tiles, cell, CAVE_TILE_WALL);
    }

  for (int i = 0; i < sockets.count; i++)
    cave_grid_fill (tiles, sockets.at[i].area, CAVE_TILE_OPEN);

  return tiles;
}

gboolean
cave_template_brings (const CaveTemplate *self, CaveTraits trait)
{
  for (guint i = 0; i < self->floor.objects->len; i++)
    {
      const CaveObject *object = self->floor.objects->pdata[i];

      if (cave_object_is (object, trait) && object->chance == 1)
        return TRUE;
    }

  return FALSE;
}

/* A spawn is the only thing of which a floor uses one. */
gboolean
cave_template_brings_spawn (const CaveTemplate *self)
{
  return cave_template_brings (self, CAVE_TRAIT_UNIQUE);
}

gboolean
cave_template_answers_to (const CaveTemplate *self, const char *tag)
{
  return tag == NULL || tag == self->name || cave_names_have (self->tags, tag);
}

/* Whether a node, a stamp or a piece with that tag could take it, at some depth. */
static gboolean
can_take (const CaveGenerator *generator, const char *tag, const CaveTemplate *template)
{
  return template->weight > 0 &&
         cave_floor_is_side_on (&template->floor) == (generator->type == CAVE_GENERATOR_LEDGES) &&
         cave_template_answers_to (template, tag) &&
         cave_template_answers_to (template, generator->collection);
}

static gboolean
flow_may_use (const CaveGenerator *generator, const CaveFlow *flow, const CaveTemplate *template)
{
  for (int i = 0; i < (int) flow->nodes->len; i++)
    if (cave_flow_node (flow, i)->room == CAVE_RANDOM_ROOM_NONE &&
        can_take (generator, cave_flow_node (flow, i)->tag, template))
      return TRUE;

  return FALSE;
}

gboolean
cave_generator_may_use (const CaveGenerator *generator, const CaveTemplate *template)
{
  for (guint i = 0; generator->stamps != NULL && i < generator->stamps->len; i++)
    if (can_take (generator, ((const CaveSetPiece *) generator->stamps->pdata[i])->tag, template))
      return TRUE;

  for (guint i = 0; generator->flows != NULL && i < generator->flows->len; i++)
    if (flow_may_use (generator, generator->flows->pdata[i], template))
      return TRUE;

  return FALSE;
}

GPtrArray *
cave_generator_list_templates (const CaveGenerator *generator, const char *tag,
                               const GPtrArray *templates, int depth)
{
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < templates->len; i++)
    {
      CaveTemplate *template = templates->pdata[i];

      if (depth >= template->min_depth && depth <= template->max_depth &&
          can_take (generator, tag, template))
        g_ptr_array_add (found, template);
    }

  return found;
}
