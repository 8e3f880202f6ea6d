/* A list model of lines of text, of any length. A line is made only once a view asks for it. */
#pragma once

#include <gio/gio.h>

#define CAVE_TYPE_LINE (cave_line_get_type ())
G_DECLARE_FINAL_TYPE (CaveLine, cave_line, CAVE, LINE, GObject)

struct _CaveLine
{
  GObject parent_instance;

  guint index;
  /* All but the title may be NULL. */
  char *title, *subtitle;
  const char *icon, *style; /* Static: an icon's name, and a style class. */
  const char *action;       /* Static: what choosing the line activates. */
  GVariant *target;
};

/* Takes the title. */
CaveLine *cave_line_new (char *title);
/* Takes a floating target. */
void cave_line_set_action (CaveLine *self, const char *action, GVariant *target);

#define CAVE_TYPE_LINE_MODEL (cave_line_model_get_type ())
G_DECLARE_FINAL_TYPE (CaveLineModel, cave_line_model, CAVE, LINE_MODEL, GObject)

typedef CaveLine *(*CaveLineFunc) (gpointer owner, guint index);

/* It starts empty. */
CaveLineModel *cave_line_model_new (CaveLineFunc make_line, gpointer owner);

/* Call it when the owner has other lines to give. Those before the first that differs stay, and so
 * their rows keep the focus. */
void cave_line_model_update (CaveLineModel *self, guint count);
/* How many would stay. */
guint cave_line_model_count_unchanged (CaveLineModel *self, guint count);
