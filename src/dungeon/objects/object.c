#include "dungeon/definitions/titles.h"
#include "dungeon/objects/object-private.h"

#define NAME(TYPE, type) #type,
#define CLASS(TYPE, type) &cave_##type##_class,
#define MEMBER(TYPE, type) &cave_##type##_class.schema,

const char *const cave_object_type_names[] = { CAVE_OBJECT_TYPES (NAME) NULL };
const CaveObjectClass *const cave_object_classes[] = { CAVE_OBJECT_TYPES (CLASS) };

const char *const cave_side_names[] = { "right", "down", "left", "up", NULL };
const char *const cave_side_labels[] = { N_ ("Right"), N_ ("Down"), N_ ("Left"), N_ ("Up"), NULL };

const char *const cave_needs_names[] = { "all", "any", NULL };

static const CaveField fields[] = { TYPE };
static const CaveSchema *const members[] = { CAVE_OBJECT_TYPES (MEMBER) NULL };

const CaveSchema cave_object_schema = { CAVE_SCHEMA (CaveObject, fields), .members = members };

CaveObject *
cave_object_new (CaveObjectType type, CaveCell cell)
{
  CaveObject *self = cave_record_new (&cave_object_schema, (int) type);

  self->cell = cell;
  return self;
}

const char *
cave_object_type_name (CaveObjectType type)
{
  return cave_object_type_names[type];
}

const char *
cave_object_get_name (const CaveObject *self)
{
  const CaveField *field = cave_object_classes[self->type]->named_by;

  return field != NULL ? cave_field_get (field, self).name : NULL;
}

void
cave_object_set_name (CaveObject *self, const char *name)
{
  const CaveField *field = cave_object_classes[self->type]->named_by;

  if (field != NULL)
    cave_field_put (field, self, (CaveValue){ .name = name });
}

double
cave_object_on_for (const CaveObject *self)
{
  for (guint i = 0; i < self->record.schema->n_fields; i++)
    {
      const CaveField *field = &self->record.schema->fields[i];

      if (field->type == CAVE_FIELD_NUMBER && field->offset == offsetof (CaveObject, on_for) &&
          cave_object_is (self, CAVE_TRAIT_SOURCE))
        return field->matters == NULL || field->matters (self) ? self->on_for : 0;
    }

  return 0;
}

gboolean
cave_object_has_wires (gconstpointer object)
{
  return ((const CaveObject *) object)->when != NULL;
}

gboolean
cave_object_has_many_wires (gconstpointer object)
{
  return cave_object_has_wires (object) && ((const CaveObject *) object)->when[1] != NULL;
}

gboolean
cave_object_can_lose_power (gconstpointer object)
{
  return cave_object_has_wires (object) && cave_object_is (object, CAVE_TRAIT_SWITCHED);
}

const char *
cave_object_title (const CaveObject *self, const CaveCatalogue *catalogue)
{
  const CaveObjectClass *class = cave_object_classes[self->type];
  const char *name = cave_object_get_name (self);

  if (name == NULL)
    return _ (self->locked ? class->locked_title : class->title);

  return cave_catalogue_title (catalogue, class->named_by->schema, name);
}
