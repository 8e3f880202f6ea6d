#include "app/play/controls.h"

/* Aiming closer to oneself than this keeps the last direction. */
#define AIM_DEAD_ZONE 0.15

/* X11 and Wayland give keys the same numbers. */
enum
{
  KEY_ESCAPE = 9,
  KEY_W = 25,
  KEY_E = 26,
  KEY_R = 27,
  KEY_A = 38,
  KEY_S = 39,
  KEY_D = 40,
  KEY_K = 45,
  KEY_LEFT_SHIFT = 50,
  KEY_RIGHT_SHIFT = 62,
  KEY_SPACE = 65,
  KEY_UP = 111,
  KEY_LEFT = 113,
  KEY_RIGHT = 114,
  KEY_DOWN = 116,
};

typedef struct
{
  guint keycode, pointer_button;
  CaveVec move;
  CaveButtons buttons;
  CaveIntent intent;
} Binding;

static const Binding bindings[] = {
  { KEY_W, .move = { 0, -1 } },
  { KEY_A, .move = { -1, 0 } },
  { KEY_S, .move = { 0, 1 } },
  { KEY_D, .move = { 1, 0 } },
  { KEY_UP, .move = { 0, -1 } },
  { KEY_LEFT, .move = { -1, 0 } },
  { KEY_DOWN, .move = { 0, 1 } },
  { KEY_RIGHT, .move = { 1, 0 } },
  { KEY_LEFT_SHIFT, .buttons = CAVE_BUTTON_DASH },
  { KEY_RIGHT_SHIFT, .buttons = CAVE_BUTTON_DASH },
  { KEY_E, .buttons = CAVE_BUTTON_USE },
  { KEY_K, .buttons = CAVE_BUTTON_USE },
  { KEY_ESCAPE, .intent = CAVE_INTENT_PAUSE },
  { KEY_SPACE, .intent = CAVE_INTENT_PAUSE },
  { KEY_R, .intent = CAVE_INTENT_RESTART },
  { .pointer_button = GDK_BUTTON_PRIMARY, .buttons = CAVE_BUTTON_FIRE },
  { .pointer_button = GDK_BUTTON_SECONDARY, .buttons = CAVE_BUTTON_DASH },
};

/* Returns whether it has just gone down. */
static gboolean
set_held (CaveControls *self, guint index, gboolean down)
{
  guint bit = 1U << index;
  gboolean is_new = down && !(self->held & bit);

  self->held = down ? self->held | bit : self->held & ~bit;
  self->tapped |= is_new ? bit : 0;
  return is_new;
}

CaveIntent
cave_controls_key (CaveControls *self, guint keycode, gboolean down)
{
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bindings[i].keycode == keycode && keycode != 0)
      return set_held (self, i, down) && bindings[i].intent != CAVE_INTENT_NONE ? bindings[i].intent
                                                                                : CAVE_INTENT_PLAY;

  return CAVE_INTENT_NONE;
}

void
cave_controls_button (CaveControls *self, guint button, gboolean down)
{
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if (bindings[i].pointer_button == button && button != 0)
      set_held (self, i, down);
}

CaveCommand
cave_controls_take_command (CaveControls *self, CaveVec aim)
{
  CaveCommand command = { 0 };
  CaveVec move = { 0, 0 };

  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    if ((self->held | self->tapped) & 1U << i)
      {
        move = cave_vec_add (move, bindings[i].move);
        command.buttons |= (guint8) bindings[i].buttons;
      }

  self->tapped = 0;
  command.move = cave_stick (cave_vec (CLAMP (move.x, -1, 1), CLAMP (move.y, -1, 1)));
  if (cave_vec_length (aim) > AIM_DEAD_ZONE)
    command.aim = cave_stick (cave_vec_unit (aim));

  return command;
}

static char *
name_keys (GdkDisplay *display, const guint *keycodes)
{
  GString *names = g_string_new (NULL);

  for (; *keycodes != 0; keycodes++)
    {
      guint keyval = GDK_KEY_question;
      g_autofree char *name = NULL;

      gdk_display_translate_key (display, *keycodes, 0, 0, &keyval, NULL, NULL, NULL);
      name = gtk_accelerator_get_label (keyval, 0);
      g_string_append_printf (names, "%s%s", names->len > 0 ? " " : "", name);
    }

  return g_string_free (names, FALSE);
}

char *
cave_controls_name_movement (GdkDisplay *display)
{
  return name_keys (display, (const guint[]){ KEY_W, KEY_A, KEY_S, KEY_D, 0 });
}

char *
cave_controls_name_restart (GdkDisplay *display)
{
  return name_keys (display, (const guint[]){ KEY_R, 0 });
}

char *
cave_controls_name_use (GdkDisplay *display)
{
  return name_keys (display, (const guint[]){ KEY_E, 0 });
}
