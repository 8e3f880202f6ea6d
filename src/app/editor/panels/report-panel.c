#include "app/editor/panels/report-panel.h"

#include <glib/gi18n.h>

#include "app/common/long-list.h"
#include "app/common/widgets.h"
#include "app/editor/panels/report-view.h"
#include "app/forms/inputs.h"
#include "dungeon/definitions/titles.h"
#include "edit/play/played.h"

/* A chooser of one of the dungeon's characters or weapons. */
typedef struct
{
  GtkDropDown *chooser;
  GPtrArray *names;
  const char *chosen; /* NULL for the default. */
} Outfitter;

struct _CaveReportPanel
{
  AdwBin parent_instance;

  AdwExpanderRow *plan_row;
  AdwActionRow *skill_row, *scope_row, *character_row, *weapon_row;
  GtkSpinButton *plays;
  GtkSwitch *same_layouts;
  GtkWidget *start, *cancel, *progress_box, *details, *layers;
  GtkProgressBar *progress;
  GtkLabel *note, *map_note;
  CaveReportView *view;
  GtkToggleButton *shows_paths, *shows_deaths;
  CaveLongList *runs;

  guint skill, is_one_floor; /* As chosen. */
  Outfitter character, weapon;

  CaveWorkspace *workspace;
  CavePlaytester *playtester;
  CaveCanvas *canvas;
  CavePlaytest *shown; /* May be NULL. */
  GPtrArray *mishaps;  /* Its own, in the order that they are listed in. */
  int listed_floor;
};

G_DEFINE_FINAL_TYPE (CaveReportPanel, cave_report_panel, ADW_TYPE_BIN)

static void
show_plan (CaveReportPanel *self)
{
  int plays = gtk_spin_button_get_value_as_int (self->plays);
  g_autoptr (GString) summary = g_string_new (NULL);

  g_string_printf (summary, ngettext ("%s · %d play · %s", "%s · %d plays · %s", (gulong) plays),
                   _ (cave_skills[self->skill].title), plays,
                   self->workspace != NULL && cave_workspace_get_template (self->workspace) != NULL
                     ? _ ("This Template")
                   : self->is_one_floor ? _ ("This Floor")
                                        : _ ("Whole Dungeon"));
  if (gtk_switch_get_active (self->same_layouts))
    g_string_append_printf (summary, " · %s", _ ("Same Layouts"));

  adw_expander_row_set_subtitle (self->plan_row, summary->str);
}

static const char *
find_chosen (const Outfitter *self, const GPtrArray *map, gconstpointer fallback)
{
  return cave_map_find (map, self->chosen) != NULL ? self->chosen : cave_map_key (fallback);
}

/* Without a fallback, the first choice is to leave it to the bot. */
static void
show_outfits (Outfitter *self, const GPtrArray *map, gconstpointer fallback)
{
  g_autofree const char **labels = g_new0 (const char *, map->len + 2);
  guint index = 0;

  g_ptr_array_set_size (self->names, 0);
  if (fallback == NULL)
    {
      labels[0] = _ ("Bot’s Choice");
      g_ptr_array_add (self->names, NULL);
    }

  for (guint i = 0; i < map->len; i++)
    {
      labels[self->names->len] = cave_definition_title (map->pdata[i]);
      g_ptr_array_add (self->names, (gpointer) cave_map_key (map->pdata[i]));
    }

  g_ptr_array_find (self->names,
                    fallback != NULL ? find_chosen (self, map, fallback) : self->chosen, &index);
  cave_chooser_show (self->chooser, labels, index);
}

void
cave_report_panel_start (CaveReportPanel *self)
{
  const CaveCatalogue *catalogue =
    cave_document_get_catalogue (cave_workspace_get_document (self->workspace));

  gtk_spin_button_update (self->plays);
  cave_playtester_start (
    self->playtester,
    &(CavePlan){
      self->is_one_floor ? cave_played_number (self->workspace) : 0,
      gtk_spin_button_get_value_as_int (self->plays),
      cave_workspace_get_preview_seed (self->workspace), &cave_skills[self->skill],
      find_chosen (&self->character, catalogue->characters, catalogue->default_character),
      find_chosen (&self->weapon, catalogue->weapons, catalogue->default_weapon),
      gtk_switch_get_active (self->same_layouts), .samples_layouts = TRUE,
      .keeps_weapon = cave_map_find (catalogue->weapons, self->weapon.chosen) != NULL });
}

static void
on_cancel_clicked (CaveReportPanel *self)
{
  cave_playtester_cancel (self->playtester);
}

static void
show_progress (CaveReportPanel *self)
{
  CavePlaytest *running = cave_playtester_get_running (self->playtester);
  GtkWidget *leaving = running != NULL ? self->start : self->cancel;
  gboolean passes_focus = gtk_widget_is_focus (leaving);

  gtk_widget_set_visible (running != NULL ? self->progress_box : self->start, TRUE);
  if (passes_focus)
    gtk_widget_grab_focus (running != NULL ? self->cancel : self->start);
  gtk_widget_set_visible (running != NULL ? self->start : self->progress_box, FALSE);

  if (running != NULL)
    {
      int played = cave_playtest_count_played (running);
      int plays = cave_playtest_count_plays (running);
      g_autofree char *text = g_strdup_printf (_ ("Played: %d of %d"), played, plays);

      gtk_progress_bar_set_fraction (self->progress, (double) played / plays);
      gtk_progress_bar_set_text (self->progress, text);
    }
}

static GtkWidget *
make_run_row (const CaveLine *line)
{
  GtkWidget *row = cave_line_row_new (line);

  adw_action_row_add_suffix (ADW_ACTION_ROW (row),
                             gtk_image_new_from_icon_name ("media-playback-start-symbolic"));
  return row;
}

static CaveLine *
new_run_line (char *title, int play, int tick)
{
  CaveLine *line = cave_line_new (title);

  cave_line_set_action (line, "editor.watch-play", g_variant_new ("(ii)", play, tick));
  return line;
}

static CaveLine *
describe_mishap (const CaveMishap *mishap)
{
  CaveLine *line = new_run_line (cave_mishap_describe (mishap), mishap->play, mishap->tick);
  g_autofree char *time = cave_format_ticks (mishap->tick);

  line->subtitle =
    g_strdup_printf (_ ("Play %d · Floor %d · %s"), mishap->play + 1, mishap->floor, time);
  return line;
}

static CaveLine *
describe_run (gpointer owner, guint index)
{
  const CaveReportPanel *self = owner;

  return index > 0 ? describe_mishap (self->mishaps->pdata[index - 1])
                   : new_run_line (g_strdup (_ ("The best run")),
                                   cave_playtest_get_report (self->shown)->best_play, 0);
}

/* The best run, and then the mishaps, with those on the floor that shows first. */
static void
list_runs (CaveReportPanel *self, const CaveReport *report, int floor)
{
  self->listed_floor = floor;
  g_ptr_array_set_size (self->mishaps, 0);

  for (int is_elsewhere = FALSE; is_elsewhere <= TRUE; is_elsewhere++)
    for (guint i = 0; i < report->mishaps->len; i++)
      if ((g_array_index (report->mishaps, CaveMishap, i).floor != floor) == is_elsewhere)
        g_ptr_array_add (self->mishaps, &g_array_index (report->mishaps, CaveMishap, i));

  cave_long_list_update (self->runs, 1 + self->mishaps->len);
}

static void
show_note (CaveReportPanel *self)
{
  const GError *error = cave_playtester_get_error (self->playtester);
  gboolean is_outdated = cave_playtester_is_outdated (self->playtester);

  if (error != NULL)
    cave_label_printf (self->note, _ ("The bot cannot start. %s"), error->message);
  else if (is_outdated)
    gtk_label_set_text (self->note, _ ("The dungeon has changed since this report."));

  gtk_widget_set_visible (GTK_WIDGET (self->note), error != NULL || is_outdated);
}

static void
show_map_note (CaveReportPanel *self, gboolean has_map, int n_samples)
{
  if (!has_map)
    gtk_label_set_text (
      self->map_note,
      _ ("This floor has no heat map. It was not played, or not as it is laid out now."));
  else if (n_samples > 0)
    cave_label_printf (
      self->map_note,
      ngettext (
        "The map is of %d extra play of the layout that shows. The figures leave it out.",
        "The map is of %d extra plays of the layout that shows. The figures leave them out.",
        (gulong) n_samples),
      n_samples);

  gtk_widget_set_visible (GTK_WIDGET (self->map_note), !has_map || n_samples > 0);
}

static void
refresh (CaveReportPanel *self)
{
  const CaveCatalogue *catalogue;
  CavePlaytest *finished = cave_playtester_get_finished (self->playtester);
  int floor = cave_played_number (self->workspace);
  const CaveHeat *heat;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  catalogue = cave_document_get_catalogue (cave_workspace_get_document (self->workspace));
  show_outfits (&self->character, catalogue->characters, catalogue->default_character);
  show_outfits (&self->weapon, catalogue->weapons, NULL);

  heat = cave_playtester_get_heat (self->playtester);
  cave_canvas_show_heat (self->canvas, heat, gtk_toggle_button_get_active (self->shows_paths),
                         gtk_toggle_button_get_active (self->shows_deaths));
  show_plan (self);
  show_progress (self);
  show_note (self);
  if (finished == NULL)
    return;

  if (finished != self->shown)
    {
      g_clear_pointer (&self->shown, cave_playtest_unref);
      self->shown = cave_playtest_ref (finished);
      self->listed_floor = 0;
      cave_report_view_show (self->view, finished);
    }

  if (floor != self->listed_floor)
    list_runs (self, cave_playtest_get_report (finished), floor);

  cave_report_view_mark_floor (self->view, floor);
  gtk_widget_set_visible (GTK_WIDGET (self->view), TRUE);
  gtk_widget_set_visible (self->details, TRUE);
  gtk_widget_set_visible (self->layers, heat != NULL);
  show_map_note (self, heat != NULL, cave_playtest_count_samples (finished, floor));
}

static void
cave_report_panel_unmap (GtkWidget *widget)
{
  cave_canvas_show_heat (CAVE_REPORT_PANEL (widget)->canvas, NULL, FALSE, FALSE);

  GTK_WIDGET_CLASS (cave_report_panel_parent_class)->unmap (widget);
}

void
cave_report_panel_bind (CaveReportPanel *self, CaveWorkspace *workspace, CavePlaytester *playtester,
                        CaveCanvas *canvas)
{
  self->workspace = g_object_ref (workspace);
  self->playtester = g_object_ref (playtester);
  self->canvas = g_object_ref (canvas);
  cave_workspace_follow (workspace, CAVE_CHANGE_FLOOR | CAVE_CHANGE_DUNGEON | CAVE_CHANGE_PREVIEW,
                         self, G_CALLBACK (refresh));
  cave_follow (playtester, self, G_CALLBACK (refresh));
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect_object (playtester, "progressed", G_CALLBACK (show_progress), self,
                           G_CONNECT_SWAPPED);
}

static void
on_chosen (GtkDropDown *chooser, GParamSpec *spec, guint *choice)
{
  *choice = gtk_drop_down_get_selected (chooser);
  show_plan (
    CAVE_REPORT_PANEL (gtk_widget_get_ancestor (GTK_WIDGET (chooser), CAVE_TYPE_REPORT_PANEL)));
}

static void
offer (AdwActionRow *row, const char *const *labels, guint *choice)
{
  GtkDropDown *chooser =
    cave_chooser_new (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));

  cave_chooser_show (chooser, labels, *choice);
  g_signal_connect (chooser, "notify::selected", G_CALLBACK (on_chosen), choice);
  adw_action_row_add_suffix (row, GTK_WIDGET (chooser));
}

static void
on_outfit_chosen (Outfitter *self)
{
  guint index = gtk_drop_down_get_selected (self->chooser);

  self->chosen = index < self->names->len ? self->names->pdata[index] : NULL;
}

static void
offer_outfits (AdwActionRow *row, Outfitter *self)
{
  self->names = g_ptr_array_new ();
  self->chooser = cave_chooser_new (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  g_signal_connect_swapped (self->chooser, "notify::selected", G_CALLBACK (on_outfit_chosen), self);
  adw_action_row_add_suffix (row, GTK_WIDGET (self->chooser));
}

static void
cave_report_panel_finalize (GObject *object)
{
  CaveReportPanel *self = CAVE_REPORT_PANEL (object);

  g_clear_pointer (&self->shown, cave_playtest_unref);
  g_ptr_array_unref (self->character.names);
  g_ptr_array_unref (self->weapon.names);
  g_ptr_array_unref (self->mishaps);
  g_clear_object (&self->workspace);
  g_clear_object (&self->playtester);
  g_clear_object (&self->canvas);

  G_OBJECT_CLASS (cave_report_panel_parent_class)->finalize (object);
}

static void
cave_report_panel_class_init (CaveReportPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_report_panel_finalize;
  widget_class->unmap = cave_report_panel_unmap;

  g_type_ensure (CAVE_TYPE_REPORT_VIEW);
  g_type_ensure (CAVE_TYPE_LONG_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("report-panel"));
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, plan_row);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, skill_row);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, scope_row);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, character_row);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, weapon_row);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, plays);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, same_layouts);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, start);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, cancel);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, progress_box);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, details);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, layers);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, map_note);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, note);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, view);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, shows_paths);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, shows_deaths);
  gtk_widget_class_bind_template_child (widget_class, CaveReportPanel, runs);
  gtk_widget_class_bind_template_callback (widget_class, show_plan);
  gtk_widget_class_bind_template_callback (widget_class, cave_report_panel_start);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
cave_report_panel_init (CaveReportPanel *self)
{
  const char *skills[CAVE_N_SKILLS + 1] = { NULL };

  for (int i = 0; i < CAVE_N_SKILLS; i++)
    skills[i] = _ (cave_skills[i].title);

  self->skill = CAVE_SKILL_AVERAGE;
  self->mishaps = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  cave_long_list_bind (self->runs, _ ("Runs to Watch"), describe_run, self, make_run_row);
  offer (self->skill_row, skills, &self->skill);
  offer (self->scope_row, (const char *[]){ _ ("Whole Dungeon"), _ ("This Floor"), NULL },
         &self->is_one_floor);
  offer_outfits (self->character_row, &self->character);
  offer_outfits (self->weapon_row, &self->weapon);
  gtk_spin_button_set_range (self->plays, 1, CAVE_MOST_PLAYS);
  gtk_spin_button_set_value (self->plays, CAVE_DEFAULT_PLAYS);
}
