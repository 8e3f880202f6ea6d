#include "app/screen/frame-stats.h"

#include <glib/gi18n.h>

#include "app/common/widgets.h"

#define PERIOD (G_USEC_PER_SEC / 2)

typedef struct
{
  gint64 time;
  int count;
} Tally;

struct _CaveFrameStats
{
  AdwBin parent_instance;

  GtkLabel *costs[CAVE_N_COSTS], *enemies, *shots, *particles, *pickups;
  Tally tallies[CAVE_N_COSTS];
};

G_DEFINE_FINAL_TYPE (CaveFrameStats, cave_frame_stats, ADW_TYPE_BIN)

void
cave_frame_stats_add (CaveFrameStats *self, CaveCost cost, gint64 time, int count)
{
  self->tallies[cost].time += time;
  self->tallies[cost].count += count;
}

gboolean
cave_frame_stats_is_due (CaveFrameStats *self)
{
  return self->tallies[CAVE_COST_FRAME].time >= PERIOD;
}

void
cave_frame_stats_update (CaveFrameStats *self, const CaveWorld *world, const CaveEffects *effects)
{
  for (CaveCost cost = 0; cost < CAVE_N_COSTS; cost++)
    {
      Tally *tally = &self->tallies[cost];

      if (tally->count > 0)
        /* Translators: milliseconds. */
        cave_label_printf (self->costs[cost], _ ("%.2f ms"),
                           (double) tally->time / tally->count / 1000);

      *tally = (Tally){ 0 };
    }

  cave_label_printf (self->enemies, "%d", world->enemies.count);
  cave_label_printf (self->shots, "%d", cave_world_count_shots (world));
  cave_label_printf (self->particles, "%d", cave_effects_count_particles (effects));
  cave_label_printf (self->pickups, "%d", world->pickups.count);
}

/* Returns the label for its figure. */
static GtkLabel *
add_row (GtkGrid *grid, const char *title)
{
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL);
  GtkWidget *figure =
    g_object_new (GTK_TYPE_LABEL, "label", "–", "xalign", 1.0, "width-chars", 8, NULL);

  gtk_grid_attach_next_to (grid, name, NULL, GTK_POS_BOTTOM, 1, 1);
  gtk_grid_attach_next_to (grid, figure, name, GTK_POS_RIGHT, 1, 1);
  return GTK_LABEL (figure);
}

static void
cave_frame_stats_class_init (CaveFrameStatsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "readout");
}

static void
cave_frame_stats_init (CaveFrameStats *self)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);

  self->costs[CAVE_COST_FRAME] = add_row (grid, _ ("Frame"));
  self->costs[CAVE_COST_DRAWING] = add_row (grid, _ ("Drawing"));
  self->costs[CAVE_COST_TICK] = add_row (grid, _ ("Tick"));
  self->enemies = add_row (grid, _ ("Enemies"));
  self->shots = add_row (grid, _ ("Shots"));
  self->particles = add_row (grid, _ ("Particles"));
  self->pickups = add_row (grid, _ ("Pickups"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (grid));
}

/* The HUD has the corners. */
CaveFrameStats *
cave_frame_stats_new (void)
{
  return g_object_new (CAVE_TYPE_FRAME_STATS, "halign", GTK_ALIGN_START, "valign", GTK_ALIGN_CENTER,
                       "can-target", FALSE, NULL);
}
