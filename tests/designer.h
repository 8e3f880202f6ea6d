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

/* An object from the members of its JSON. The second adds several, split at "|", in row 1. */
CaveObject *designer_try_object (const char *members, GError **error);
void designer_add_objects (CaveFloor *floor, const char *list);

/* Each part that has any of these, as id>to[when]{the settings that are set}(each page's wires). */
char *designer_describe_wiring (const CaveFloor *floor);

#define designer_assert_wired(floor, expected)                                                     \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autofree char *wiring = designer_describe_wiring (floor);                                    \
    g_assert_cmpstr (wiring, ==, (expected));                                                      \
  }                                                                                                \
  G_STMT_END

void designer_assert_text (CaveDocument *document, const char *expected);

/* Runs the main loop until the flag is set. */
void designer_wait_for (const gboolean *flag);

void designer_save (CaveDocument *document, const char *path);
