#include "dungeon/media/own-score.h"

static const CaveField fields[] = {
  { CAVE_NAME_FIELD (CaveOwnScore) },
  { CAVE_SPELLING_FIELD (CaveOwnScore) },
  { CAVE_FIELD (CaveOwnScore, text, "text", TEXT), .max = CAVE_LONGEST_OWN_SCORE,
    .flags = CAVE_FIELD_REQUIRED | CAVE_FIELD_BARE, .about = "The score" },
};

const CaveSchema cave_own_score_schema = { CAVE_SCHEMA (CaveOwnScore, fields) };
