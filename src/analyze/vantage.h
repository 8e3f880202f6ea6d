/* What a player can touch, and which enemies they can hurt, from the tiles that they can get to. */
#pragma once

#include "analyze/inspection.h"

typedef struct
{
  const CaveInspection *site;
  CaveOutlook outlook;
  const CaveFlood *flood; /* The player's tiles, over the terrain as it is then. */
  gint64 work;            /* Done so far, in about ticks of movement. */

  /* Made when they are first needed. */
  CaveGrid *drained, *bare;
  CaveGrid *shut;               /* With the doors that the player does not come to as walls. */
  CaveArea bounds;              /* Of the player's tiles. */
  CaveFlood *gaps;              /* How far each tile is from the player's, over lava too. */
  CaveFlood *air;               /* All that no wall parts from them. */
  CaveFlood *to_death;          /* From the side: all that no wall parts from lava or a pit. */
  CaveFlood *to_shot, *to_hand; /* The tiles from which an enemy can walk into range of each. */
} CaveVantage;

void cave_vantage_clear (CaveVantage *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CaveVantage, cave_vantage_clear)

/* Each of these sets `from` to the tile where the player does it. */

/* For taking or using what is on a tile. */
gboolean cave_vantage_can_touch (CaveVantage *self, CaveCell cell, CaveCell *from);
/* For a pickup, which a magnet may draw. */
gboolean cave_vantage_can_collect (CaveVantage *self, CaveCell cell, CaveCell *from);
/* For an exit or a room, which acts on a player who is on the tile, even in a dash. */
gboolean cave_vantage_can_enter (CaveVantage *self, CaveCell cell, CaveCell *from);
/* A checkpoint acts from afar, so a dash or a leap that kills may still light it. */
gboolean cave_vantage_can_light (CaveVantage *self, CaveCell checkpoint, CaveCell *from);
/* By a straight shot of no more than `range`, or because it falls to its death. */
gboolean cave_vantage_can_shoot (CaveVantage *self, const CaveObject *enemy, double range,
                                 CaveCell *from);
/* An enemy that is awake. Sure is a straight shot of the default weapon. Hopeful is also a shot
 * that bounces, one that is fired in a dash, an enemy that walks into range, and any trick of the
 * arsenal. */
gboolean cave_vantage_can_kill (CaveVantage *self, const CaveObject *enemy, CaveCell *from);
/* Whether it can also be killed where what it drops can be had. */
gboolean cave_vantage_can_rob (CaveVantage *self, const CaveObject *enemy, CaveCell *from);
/* The same for a piece of cover. */
gboolean cave_vantage_can_empty_cover (CaveVantage *self, const CaveObject *cover, CaveCell *from);
