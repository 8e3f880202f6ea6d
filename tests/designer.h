/* What the tests of editing share. */
#pragma once

#include "edit/workspace.h"
#include "kit.h"

/* Takes the dungeon. */
CaveWorkspace *designer_open (CaveDungeon *dungeon);

void designer_drag (CaveWorkspace *workspace, CaveTool tool, CaveCell from, CaveCell to);

/* The present floor inside its outer wall, as kit_add_floor () takes it. An object that has no
 * letter there is "?". */
char *designer_sketch (CaveWorkspace *workspace);

#define designer_assert_sketch(workspace, expected)                                                \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *sketch = designer_sketch (workspace);                                         \
    g_assert_cmpstr (sketch, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END

void designer_assert_text (CaveDocument *document, const char *expected);

/* Runs the main loop until the flag is set. */
void designer_wait_for (const gboolean *flag);

void designer_save (CaveDocument *document, const char *path);
