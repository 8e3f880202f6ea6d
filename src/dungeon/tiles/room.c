#include "dungeon/tiles/room.h"

#include <glib/gi18n.h>

const char *const cave_room_kind_names[] = { "battle",   "preparation", "shop",
                                             "treasure", "end",         NULL };
const char *const cave_room_kind_labels[] = { N_ ("Battle Room"), N_ ("Preparation Room"),
                                              N_ ("Shop"),        N_ ("Treasure Room"),
                                              N_ ("End Room"),    NULL };

#define EDGE(Struct, member, least, most)                                                          \
  CAVE_FIELD (Struct, area.member, #member, INTEGER), CAVE_RANGE (least, most),                    \
    .fallback = (least), .flags = CAVE_FIELD_ALWAYS
#define PLACE(Struct, member) EDGE (Struct, member, 0, CAVE_LONGEST_SIDE - 1)
#define SIDE(Struct, member) EDGE (Struct, member, 1, CAVE_LONGEST_SIDE)

static const CaveField fields[] = {
  { CAVE_FIELD (CaveRoom, kind, "kind", CHOICE), .choices = cave_room_kind_names,
    .choice_labels = cave_room_kind_labels, .flags = CAVE_FIELD_ALWAYS, .label = N_ ("Kind") },
  { CAVE_DIFFICULTY_FIELD (CaveRoom) },
  { PLACE (CaveRoom, x), .label = N_ ("Left") },
  { PLACE (CaveRoom, y), .label = N_ ("Top") },
  { SIDE (CaveRoom, width), .label = N_ ("Width") },
  { SIDE (CaveRoom, height), .label = N_ ("Height") },
  { CAVE_ID_FIELD (CaveRoom), .since = 2 },
  { CAVE_FIELD (CaveRoom, node, "node", NAME), .since = 2,
    .about = "The node of a flow that it was laid for" },
  { CAVE_FIELD (CaveRoom, template, "template", NAME), .since = 2,
    .about = "The template that it was laid from" },
};

const CaveSchema cave_room_schema = { CAVE_SCHEMA (CaveRoom, fields), CAVE_LAYOUT_LINE };

static const CaveField patch_fields[] = {
  { PLACE (CavePatch, x), .label = N_ ("Left") },
  { PLACE (CavePatch, y), .label = N_ ("Top") },
  { SIDE (CavePatch, width), .label = N_ ("Width") },
  { SIDE (CavePatch, height), .label = N_ ("Height") },
};

const CaveSchema cave_patch_schema = { CAVE_SCHEMA (CavePatch, patch_fields), CAVE_LAYOUT_LINE };

CavePatch *
cave_patch_new (CaveArea area)
{
  CavePatch *self = cave_record_new (&cave_patch_schema, 0);

  self->area = area;
  return self;
}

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
  return _ (cave_room_kind_labels[self->kind]);
}
