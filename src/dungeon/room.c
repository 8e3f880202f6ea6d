#include "dungeon/room.h"

#include <glib/gi18n.h>

static const char *const kinds[] = { "battle", "preparation", "shop", "treasure", "end", NULL };
static const char *const titles[] = { N_ ("Battle Room"),   N_ ("Preparation Room"), N_ ("Shop"),
                                      N_ ("Treasure Room"), N_ ("End Room"),         NULL };

#define EDGE(member, least, most)                                                                  \
  CAVE_FIELD (CaveRoom, area.member, #member, INTEGER), CAVE_RANGE (least, most),                  \
    .fallback = (least), .flags = CAVE_FIELD_ALWAYS

static const CaveField fields[] = {
  { CAVE_FIELD (CaveRoom, kind, "kind", CHOICE), .choices = kinds, .choice_labels = titles,
    .flags = CAVE_FIELD_ALWAYS, .label = N_ ("Kind") },
  { EDGE (x, 0, CAVE_LONGEST_SIDE - 1), .label = N_ ("Left") },
  { EDGE (y, 0, CAVE_LONGEST_SIDE - 1), .label = N_ ("Top") },
  { EDGE (width, 1, CAVE_LONGEST_SIDE), .label = N_ ("Width") },
  { EDGE (height, 1, CAVE_LONGEST_SIDE), .label = N_ ("Height") },
};

const CaveSchema cave_room_schema = { CAVE_SCHEMA (CaveRoom, fields), CAVE_LAYOUT_LINE };

CaveRoom *
cave_room_new (CaveRoomKind kind, CaveArea area)
{
  CaveRoom *self = cave_record_new (&cave_room_schema, 0);

  self->kind = kind;
  self->area = area;
  return self;
}

const char *
cave_room_title (const CaveRoom *self)
{
  return _ (titles[self->kind]);
}
