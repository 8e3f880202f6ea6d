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
  cave_document_revert (stroke->document);
  stroke->selection = (CaveSelection){ NULL };

  if (stroke->stamp != NULL)
    cave_edit_stamp (stroke->document, stroke->floor, stroke->stamp,
                     cave_area_corner (cave_clip_centred (stroke->stamp, cell)),
                     stroke->stamp_origin == stroke->floor);
}

const CaveToolClass cave_stamp_class = { NULL, extend_stamp };
