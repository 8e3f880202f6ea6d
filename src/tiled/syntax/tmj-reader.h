/* Turns Tiled's JSON, of a map, a tileset or a template, into a tree. */
#pragma once

#include "tiled/syntax/tree.h"

CaveNode *cave_tmj_parse (GBytes *bytes, CaveTiledCost *spent, GError **error);

/* The node of a value that starts with this token. An object or a list is left empty. */
CaveNode *cave_tmj_begin_node (CaveNode *parent, char *key, CaveJsonText token);
