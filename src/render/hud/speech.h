/* Who is talking to a player: a speaker, whose page the world keeps, or a shopkeeper, whose remarks
 * the world knows nothing of. */
#pragma once

#include "render/hud/speech-box.h"

typedef enum
{
  CAVE_REMARK_GREETING,
  CAVE_REMARK_THANKS,
  CAVE_REMARK_REFUSAL,
  CAVE_N_REMARKS
} CaveRemark;

/* Starts zeroed. */
typedef struct
{
  CaveSpeechBox box;
  GPtrArray *shopkeepers;       /* Of the floor. */
  const CaveObject *greeted_by; /* Until the player has gone well away. */
  const CaveObject *remarker;   /* NULL once the remark is over. */
  const char *remark;
  int remarked_at, refused_at;  /* The world's ticks. */
  guint counts[CAVE_N_REMARKS]; /* They take their lines in turn. */
} CaveSpeech;

/* Before any of the others, and whenever the world is replaced or sought in. */
void cave_speech_enter (CaveSpeech *self, const CaveWorld *world);
void cave_speech_clear (CaveSpeech *self);

/* After each tick. */
void cave_speech_observe (CaveSpeech *self, const CaveWorld *world);

/* There is one box. Of two players, it is for the one who was last spoken to. */
const CavePlayer *cave_speech_find_hearer (const CaveSpeech *self, const CaveWorld *world);

/* FALSE if nobody is talking. */
gboolean cave_speech_find (const CaveSpeech *self, const CaveWorld *world, const CavePlayer *player,
                           CaveUtterance *utterance);

void cave_speech_draw (CaveSpeech *self, const CaveHudPainter *hud, const CaveWorld *world,
                       const CavePlayer *player, const CaveKeyNames *keys, CaveHudRoom *room);
