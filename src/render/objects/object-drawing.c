#include "render/objects/object-drawing-private.h"

#include <glib/gi18n.h>

#include "render/art/palette.h"
#include "render/painter/strokes.h"

#define PLAIN_MAP_COLOUR 0x5c4030
/* Areas may overlap without limit, so they add nothing to a picture that has this many things. */
#define CROWDED_PICTURE 40000

#define DRAWING(TYPE, type) &cave_##type##_drawing,

const CaveObjectDrawing *const cave_object_drawings[] = { CAVE_OBJECT_TYPES (DRAWING) };

CaveVec
cave_drawn_object_middle (const CaveDrawnObject *self)
{
  CaveArea area = cave_object_area (self->object);

  if (!cave_object_is (self->object, CAVE_TRAIT_TOY))
    return cave_area_centre (area);

  return cave_vec_add (cave_drawn_toy_nearest (self, cave_vec (0, 0)),
                       cave_vec ((area.width - 1) / 2.0, 0));
}

void
cave_drawn_object_draw (const CaveDrawnObject *self, CavePainter *painter)
{
  const CaveObjectDrawing *drawing = cave_object_drawing (self->object);

  if (drawing->draw != NULL)
    drawing->draw (painter, self);
}

void
cave_drawn_object_light (const CaveDrawnObject *self, CavePainter *painter)
{
  const CaveObjectDrawing *drawing = cave_object_drawing (self->object);

  if (drawing->light != NULL)
    drawing->light (painter, self);
}

CaveDrawingLayer
cave_drawn_object_layer (const CaveDrawnObject *self)
{
  const CaveObjectDrawing *drawing = cave_object_drawing (self->object);

  return drawing->lies_flat != NULL && drawing->lies_flat (self) ? CAVE_DRAWN_ON_GROUND
                                                                 : drawing->layer;
}

CaveUsePrompt
cave_drawn_object_describe_use (const CaveDrawnObject *self)
{
  const CaveObjectDrawing *drawing = cave_object_drawing (self->object);

  if (drawing->describe_use != NULL)
    return drawing->describe_use (self);

  return (CaveUsePrompt){ g_strdup (self->object->locked ? _ ("Unlock with a key") : _ ("Open")) };
}

CaveColour
cave_object_map_colour (const CaveObject *object, const CaveCatalogue *catalogue)
{
  const CaveObjectDrawing *drawing = cave_object_drawing (object);

  if (drawing->get_map_colour != NULL)
    return drawing->get_map_colour (object, catalogue);

  return drawing->map_colour != 0 ? drawing->map_colour : PLAIN_MAP_COLOUR;
}

gboolean
cave_drawn_object_iter_next (CaveDrawnObjectIter *self, CaveDrawnObject *drawn)
{
  const CaveWorld *world = self->world;
  const GPtrArray *objects = world->floor->objects;

  while (self->next_object < objects->len)
    {
      const CaveObject *object = objects->pdata[self->next_object++];
      const CaveProp *prop = NULL;

      /* Props are in the order of their objects. */
      if (self->next_prop < world->props.count && world->props.at[self->next_prop].object == object)
        prop = &world->props.at[self->next_prop++];

      /* The world leaves out an obstacle that is in a wall, or on the tile of another. */
      if (prop == NULL && cave_object_is (object, CAVE_TRAIT_BODY | CAVE_TRAIT_BLOCKS))
        continue;

      /* An object's node has its index. */
      if (world->wiring.circuit != NULL &&
          !cave_circuit_is_present (world->wiring.circuit, &world->signals,
                                    (int) self->next_object - 1))
        continue;

      *drawn = (CaveDrawnObject){ object, world->catalogue, 1, world, prop };
      return TRUE;
    }

  return FALSE;
}

CaveVec
cave_object_place (const CavePainter *painter, const CaveDrawnObject *self)
{
  double drop =
    cave_floor_is_side_on (painter->floor) ? cave_object_drawing (self->object)->side_drop : 0;

  return cave_below (cave_cell_centre (self->object->cell), drop);
}

void
cave_put_object_sprite (CavePainter *painter, const CaveDrawnObject *self, CaveSprite sprite,
                        double height)
{
  sprite.is_dull =
    cave_object_drawing (self->object)->is_dull_without_power && !cave_drawn_object_works (self);
  cave_painter_put (painter, &sprite, cave_below (cave_object_place (painter, self), -height),
                    self->alpha);
}

void
cave_add_object_light (CavePainter *painter, const CaveDrawnObject *self, double radius,
                       CaveColour colour, double strength)
{
  cave_painter_add_light (painter, cave_cell_centre (self->object->cell), radius, colour,
                          self->alpha * strength);
}

void
cave_add_fire_light (CavePainter *painter, const CaveDrawnObject *self, double radius)
{
  int phase = cave_phase_at (cave_cell_centre (self->object->cell));
  double flicker =
    cave_painter_flicker (painter, 9, phase) + cave_painter_flicker (painter, 15.3, 1.7 * phase);

  cave_add_object_light (painter, self, radius, 0xffa040, 0.8 + 0.04 * flicker);
}

void
cave_add_warning_light (CavePainter *painter, const CaveDrawnObject *self)
{
  cave_add_object_light (painter, self, 1.8, 0xff4020, 0.6);
}

void
cave_add_reward_light (CavePainter *painter, const CaveDrawnObject *self)
{
  cave_add_object_light (painter, self, 2.4, 0xffe6a0, 0.5);
}

void
cave_add_power_light (CavePainter *painter, const CaveDrawnObject *self)
{
  cave_add_object_light (painter, self, 1.9, CAVE_COLOUR_POWER, 0.4);
}

CaveArea
cave_object_visible_area (const CavePainter *painter, const CaveDrawnObject *self)
{
  if (painter->batch->len > CROWDED_PICTURE)
    return (CaveArea){ 0 };

  return cave_area_overlap (cave_object_area (self->object),
                            cave_camera_visible (&painter->camera, 2));
}

void
cave_put_object_outline (CavePainter *painter, const CaveDrawnObject *self, CaveColour colour)
{
  CaveArea area = cave_object_visible_area (painter, self);
  CaveVec corners[] = { { area.x, area.y },
                        { area.x + area.width, area.y },
                        { area.x + area.width, area.y + area.height },
                        { area.x, area.y + area.height } };

  for (guint i = 0; i < G_N_ELEMENTS (corners) && !cave_area_is_empty (area); i++)
    cave_put_line (painter, corners[i], corners[(i + 1) % G_N_ELEMENTS (corners)], 0.025, colour,
                   0.9 * self->alpha);
}
