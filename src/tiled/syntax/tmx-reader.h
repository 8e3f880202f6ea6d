/* Turns Tiled's XML, of a map, a tileset or a template, into the tree of its JSON form. Values stay
 * text, as do a layer's tiles and a shape's points. */
#pragma once

#include "tiled/syntax/tree.h"

/* Of what cave_text_decode () gave. */
CaveNode *cave_tmx_parse (GBytes *bytes, CaveTiledCost *spent, GError **error);
