#include "render/hud/comparison.h"

#include <glib/gi18n.h>

#include "render/hud/build-words.h"
#include "sim/builds.h"

#define MOST_COMBOS 2
#define WORSE_COLOUR 0xff9a8c
/* In the HUD's pixels. */
#define TEXT_SIZE 13
#define ROW 17
#define GAP 10
#define TOP_GAP 4
#define WIDEST 300

static void
add_row (CaveComparison *self, char *title, char *change, CaveColour colour)
{
  self->rows[self->count].title = title;
  self->rows[self->count].change = change;
  self->rows[self->count++].colour = colour;
}

/* A weapon differs from another in nearly everything, so its lesser figures are left out. */
static gboolean
is_minor (CaveStat stat)
{
  return stat == CAVE_STAT_SPREAD || stat == CAVE_STAT_SCATTER || stat == CAVE_STAT_KNOCKBACK;
}

static void
add_stat (CaveComparison *self, CaveStat stat, double before, double after)
{
  g_autofree char *from = before != after ? cave_format_stat (stat, before) : NULL;
  g_autofree char *to = before != after ? cave_format_stat (stat, after) : NULL;
  gboolean is_better = (after < before) == cave_stat_traits[stat].is_less_better;

  /* The mark says what the colour does, to those who cannot tell the two apart. */
  if (g_strcmp0 (from, to) != 0)
    add_row (self, g_strdup (cave_stat_title (stat)),
             g_strconcat (is_better ? "▲ " : "▼ ", from, " → ", to, NULL),
             is_better ? CAVE_COLOUR_SAFE : WORSE_COLOUR);
}

CaveComparison
cave_compare_goods (const CaveWorld *world, const CavePlayer *player, CaveGoods goods)
{
  g_autoptr (GArray) combos = cave_list_new_combos (player, goods);
  int n_combos = (int) MIN (combos->len, MOST_COMBOS);
  CaveComparison self = { 0 };
  CaveStats after;

  if (goods.item != NULL)
    cave_player_preview_item (world, player, goods.item, after);
  else if (goods.weapon != NULL)
    cave_player_preview_weapon (world, player, goods.weapon, after);
  else
    return self;

  for (CaveStat stat = 0; stat < CAVE_N_STATS && self.count + n_combos < CAVE_MOST_COMPARED; stat++)
    if (goods.weapon == NULL || !is_minor (stat))
      add_stat (&self, stat, player->stats[stat], after[stat]);

  for (int i = 0; i < n_combos; i++)
    add_row (&self,
             g_strdup_printf (_ ("Combo: %s"),
                              cave_combo_title (g_array_index (combos, CaveHeldCombo, i).combo)),
             NULL, CAVE_COLOUR_CHEESE);

  return self;
}

void
cave_comparison_clear (CaveComparison *self)
{
  for (int i = 0; i < self->count; i++)
    {
      g_free (self->rows[i].title);
      g_free (self->rows[i].change);
    }

  self->count = 0;
}

static CaveLabel
title_label (const CaveComparison *self, const CaveHudPainter *hud, int row)
{
  if (self->rows[row].change == NULL)
    return (CaveLabel){ self->rows[row].title, cave_px (hud, TEXT_SIZE + 1), self->rows[row].colour,
                        0.5, .widest = cave_px (hud, WIDEST) };

  return (CaveLabel){ self->rows[row].title, cave_px (hud, TEXT_SIZE), 0xcfc5e2, 1 };
}

static CaveLabel
change_label (const CaveComparison *self, const CaveHudPainter *hud, int row)
{
  return (CaveLabel){ self->rows[row].change, cave_px (hud, TEXT_SIZE), self->rows[row].colour };
}

typedef struct
{
  int titles, changes, combos;
} Widths;

static Widths
measure_columns (const CaveComparison *self, const CaveHudPainter *hud)
{
  Widths widths = { 0 };

  for (int i = 0; i < self->count; i++)
    {
      CaveLabel title = title_label (self, hud, i), change = change_label (self, hud, i);
      int *column = change.text != NULL ? &widths.titles : &widths.combos;
      int width = cave_labels_measure (hud->painter->labels, &title).x;

      *column = MAX (*column, width);
      width = change.text != NULL ? cave_labels_measure (hud->painter->labels, &change).x : 0;
      widths.changes = MAX (widths.changes, width);
    }

  return widths;
}

CaveCell
cave_comparison_measure (const CaveComparison *self, const CaveHudPainter *hud)
{
  Widths widths = measure_columns (self, hud);

  if (self->count == 0)
    return cave_cell (0, 0);

  return cave_cell (MAX (widths.titles + cave_px (hud, GAP) + widths.changes, widths.combos),
                    cave_px (hud, TOP_GAP + ROW * self->count));
}

void
cave_comparison_draw (const CaveComparison *self, const CaveHudPainter *hud, CaveCell top)
{
  CavePainter *painter = hud->painter;
  Widths widths = measure_columns (self, hud);
  double gutter = top.x + (widths.titles - widths.changes) / 2.0, half = cave_px (hud, GAP) / 2.0;

  for (int i = 0; i < self->count; i++)
    {
      CaveLabel title = title_label (self, hud, i), change = change_label (self, hud, i);
      double y = top.y + cave_px (hud, TOP_GAP + ROW * (i + 0.5));

      cave_labels_draw (painter->labels, painter->cr, &title,
                        cave_vec (change.text != NULL ? gutter - half : top.x, y), 1);
      if (change.text != NULL)
        cave_labels_draw (painter->labels, painter->cr, &change, cave_vec (gutter + half, y), 1);
    }
}
