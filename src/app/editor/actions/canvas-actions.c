#include "app/editor/actions/canvas-actions.h"

static void
zoom (gpointer canvas, int steps)
{
  cave_canvas_zoom (canvas, steps);
}

static void
zoom_to_fit (gpointer canvas)
{
  cave_canvas_fit (canvas);
}

static void
toggle (gpointer canvas, const char *property)
{
  gboolean shows;

  g_object_get (canvas, property, &shows, NULL);
  g_object_set (canvas, property, !shows, NULL);
}

static void
toggle_grid (gpointer canvas)
{
  toggle (canvas, "shows-grid");
}

static void
toggle_solution (gpointer canvas)
{
  toggle (canvas, "shows-solution");
}

void
cave_canvas_actions_add (CaveEditorActions *actions, CaveCanvas *canvas)
{
  static const CaveEditorAction table[] = {
    { "zoom-in", NULL, NULL, zoom, 1 },           { "zoom-out", NULL, NULL, zoom, -1 },
    { "zoom-to-fit", NULL, zoom_to_fit },         { "toggle-grid", NULL, toggle_grid },
    { "toggle-solution", NULL, toggle_solution },
  };

  cave_editor_actions_add (actions, table, G_N_ELEMENTS (table), canvas);
}
