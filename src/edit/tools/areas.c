/* Selecting an area, carrying it, and stamping what was pasted. */
#include "edit/areas.h"
#include "edit/stroke-private.h"

static void
begin_selecting (CaveStroke *stroke)
{
  if (cave_area_contains (stroke->selection.area, stroke->first))
    {
      stroke->source = stroke->selection.area;
      stroke->lifted = cave_clip_new (stroke->floor, stroke->source);
    }
  else
    stroke->selection = (CaveSelection){ .area = cave_stroke_area (stroke, stroke->first) };
}

static void
extend_selecting (CaveStroke *stroke, CaveCell cell)
{
  CaveArea moved = cave_area_moved (stroke->source, cave_cell_sub (cell, stroke->first));

  if (stroke->lifted == NULL)
    {
      stroke->selection.area = cave_stroke_area (stroke, cell);
      return;
    }

  cave_document_revert (stroke->document);
  stroke->selection.area = stroke->source;
  if (cave_cell_equal (cell, stroke->first))
    return;

  cave_edit_clear (stroke->document, stroke->floor, stroke->source);
  stroke->selection.area = cave_edit_stamp (stroke->document, stroke->floor, stroke->lifted,
                                            cave_area_corner (moved), TRUE);
}

const CaveToolClass cave_select_class = { begin_selecting, extend_selecting };

static void
extend_stamp (CaveStroke *stroke, CaveCell cell)
{
  gboolean is_home = stroke->stamp_origin == stroke->floor;
  g_autoptr (GHashTable) before = NULL;

  cave_document_revert (stroke->document);
  stroke->selection = (CaveSelection){ NULL };
  if (stroke->stamp == NULL)
    return;

  if (is_home && stroke->loose_ends != NULL)
    before = cave_floor_index_ids (stroke->floor);

  cave_edit_stamp (stroke->document, stroke->floor, stroke->stamp,
                   cave_area_corner (cave_clip_centred (stroke->stamp, cell)), is_home);
  if (before != NULL)
    cave_loose_ends_tie (stroke->loose_ends, stroke->document, stroke->floor, before);
}

const CaveToolClass cave_stamp_class = { NULL, extend_stamp };
