/* convert, when it writes a card. */
#include <glib/gi18n.h>

#include "base/files/file.h"
#include "card/picture.h"
#include "run/cards/win.h"
#include "tool/tool.h"

static CaveReplay *
check_replay (const char *path, const CaveDungeon *dungeon, GError **error)
{
  g_autoptr (CaveReplay) replay = cave_replay_load (path, NULL, error);
  g_autoptr (CaveWin) win = replay != NULL ? cave_win_new (replay) : NULL;
  CaveReplay *proof = win != NULL ? cave_win_check (win, dungeon, error) : NULL;

  if (win != NULL && proof == NULL)
    cave_file_name_error (error, path);

  return proof;
}

static CaveReplay *
check_carried (const char *path, GBytes *carried, const CaveDungeon *dungeon)
{
  g_autoptr (GPtrArray) warnings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GError) error = NULL;
  CaveReplay *proof = cave_win_check_text (carried, dungeon, &error);

  if (proof == NULL)
    g_ptr_array_add (warnings, g_strdup_printf (_ ("its proof is left out. %s"), error->message));

  cave_tool_warn (path, warnings);
  return proof;
}

gboolean
cave_tool_write_card (const CaveArguments *arguments, const CaveDungeon *dungeon, GBytes *carried,
                      GError **error)
{
  const char *output = arguments->files[1];
  g_autoptr (CaveReplay) proof = NULL;
  g_autoptr (GBytes) card = NULL;
  cairo_surface_t *drawn;
  CaveRating rating;
  CaveCardFace face;

  if (arguments->proof != NULL)
    {
      proof = check_replay (arguments->proof, dungeon, error);
      if (proof == NULL)
        return FALSE;
    }
  else if (carried != NULL)
    proof = check_carried (arguments->files[0], carried, dungeon);

  rating = cave_rate_dungeon (dungeon);
  face = (CaveCardFace){ dungeon, proof, &rating };
  drawn = cave_draw_card (&face);
  card = cave_make_card (&face, drawn, error);
  cairo_surface_destroy (drawn);
  if (card == NULL)
    cave_file_name_error (error, output);

  return card != NULL && cave_file_save (output, card, NULL, error);
}
