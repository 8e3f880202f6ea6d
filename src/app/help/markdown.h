/* Reads as much of Markdown as the pages in docs/ use: headings, paragraphs, lists, tables and
 * fenced code; and within them bold, italics, code and links. Pictures are left out. */
#pragma once

#include <glib.h>

typedef enum
{
  CAVE_BLOCK_HEADING,
  CAVE_BLOCK_PARAGRAPH,
  CAVE_BLOCK_ITEM,
  CAVE_BLOCK_CODE,
  CAVE_BLOCK_TABLE,
} CaveBlockType;

typedef struct
{
  CaveBlockType type;
  GString *text;   /* Still with its marks. A table's has its lines as they were written. */
  int level;       /* Of a heading, from 1. */
  int number;      /* Of an item; 0 for a bullet. */
  GPtrArray *rows; /* Of a table: a GStrv of cells for each, the head first. */
} CaveBlock;

/* Where a link's target leads; NULL to leave it as plain words. */
typedef char *(*CaveLinkFunc) (const char *target, gconstpointer data);

/* Of CaveBlock. */
GPtrArray *cave_markdown_parse (const char *text);

/* A block's text or a cell, as a label's markup. */
char *cave_markdown_to_markup (const char *text, CaveLinkFunc resolve, gconstpointer data);
/* The same as it reads, without marks. */
char *cave_markdown_to_plain (const char *text);

/* What a link has after its "#", for a heading with these plain words. */
char *cave_markdown_anchor (const char *title);
