/* How far a slot has come with its feats and its cellar book. */
#pragma once

#include "run/slots/progress.h"

typedef struct
{
  int done, all;
} CaveCount;

CaveCount cave_count_feats (const CaveProgress *progress);
CaveCount cave_count_chapter (const CaveBook *book, CaveChapter chapter);
CaveCount cave_count_book (const CaveBook *book);
