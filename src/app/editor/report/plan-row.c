#include "app/editor/report/plan-row.h"

#include <glib/gi18n.h>

#include "analyze/advice/cheap-ways.h"
#include "app/common/settings.h"
#include "app/common/widgets.h"
#include "app/forms/inputs.h"
#include "dungeon/definitions/titles.h"
#include "edit/play/played.h"

/* A chooser of one of the dungeon's characters or weapons. */
typedef struct
{
  GtkDropDown *chooser;
  GPtrArray *names;
  const char *chosen; /* NULL for the default. */
} GearChooser;

struct _CavePlanRow
{
  AdwBin parent_instance;

  AdwExpanderRow *expander;
  AdwActionRow *skill_row, *scope_row, *manner_row, *character_row, *weapon_row;
  GtkSpinButton *plays;
  GtkSwitch *same_layouts, *as_a_pair;
  gboolean wants_pair; /* As chosen, whatever the dungeon needs. */
  GearChooser character, weapon;

  CaveWorkspace *workspace;
};

G_DEFINE_FINAL_TYPE (CavePlanRow, cave_plan_row, ADW_TYPE_BIN)

static gboolean
needs_two (CavePlanRow *self)
{
  return cave_workspace_get_dungeon (self->workspace)->needs_two;
}

/* The styles, and then the handicaps. */
static CavePlayManner
manner_at (int index)
{
  return index < CAVE_N_STYLES ? (CavePlayManner){ (CaveStyle) index }
                               : (CavePlayManner){ .handicaps = 1U << (index - CAVE_N_STYLES) };
}

static const char *
find_chosen (const GearChooser *self, const GPtrArray *map, gconstpointer fallback)
{
  return cave_map_find (map, self->chosen) != NULL ? self->chosen : cave_map_key (fallback);
}

static CavePlan
make_plan (CavePlanRow *self)
{
  const CaveCatalogue *catalogue = cave_workspace_get_catalogue (self->workspace);
  GSettings *settings = cave_settings_get ();

  return (CavePlan){
    g_settings_get_enum (settings, "report-scope") ? cave_played_number (self->workspace) : 0,
    gtk_spin_button_get_value_as_int (self->plays),
    cave_workspace_get_preview_seed (self->workspace),
    &cave_skills[g_settings_get_enum (settings, "report-skill")],
    find_chosen (&self->character, catalogue->characters, catalogue->default_character),
    find_chosen (&self->weapon, catalogue->weapons, catalogue->default_weapon),
    gtk_switch_get_active (self->same_layouts),
    .keeps_weapon = cave_map_find (catalogue->weapons, self->weapon.chosen) != NULL,
    .manner = manner_at (g_settings_get_enum (settings, "report-manner")),
    .players = needs_two (self) || self->wants_pair ? 2 : 1,
  };
}

CavePlan
cave_plan_row_read (CavePlanRow *self)
{
  gtk_spin_button_update (self->plays);
  return make_plan (self);
}

char *
cave_plan_describe (const CavePlan *plan, const char *scope)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%s · %d play · %s", "%s · %d plays · %s", (gulong) plan->plays),
                   _ (plan->skill->title), plan->plays, scope);
  if (plan->manner.style != CAVE_STYLE_PLAIN || plan->manner.handicaps != 0)
    g_string_append_printf (text, " · %s", cave_manner_title (plan->manner));
  if (plan->players > 1)
    g_string_append_printf (text, " · %s", _ ("As a Pair"));
  if (plan->keeps_layouts)
    g_string_append_printf (text, " · %s", _ ("Same Layouts"));

  return g_string_free (text, FALSE);
}

static void
show_summary (CavePlanRow *self)
{
  g_autofree char *summary = NULL;
  CavePlan plan;

  if (self->workspace == NULL)
    return;

  plan = make_plan (self);
  summary = cave_plan_describe (&plan, cave_workspace_get_template (self->workspace) != NULL
                                         ? _ ("This Template")
                                       : plan.floor > 0 ? _ ("This Floor")
                                                        : _ ("Whole Dungeon"));
  adw_expander_row_set_subtitle (self->expander, summary);
}

static void
on_pair_switched (CavePlanRow *self)
{
  if (gtk_widget_get_sensitive (GTK_WIDGET (self->as_a_pair)))
    self->wants_pair = gtk_switch_get_active (self->as_a_pair);

  show_summary (self);
}

/* Without a fallback, the first choice is to leave it to the bot. */
static void
show_gear (GearChooser *self, const GPtrArray *map, gconstpointer fallback)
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

static void
refresh (CavePlanRow *self)
{
  const CaveCatalogue *catalogue;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  catalogue = cave_workspace_get_catalogue (self->workspace);
  show_gear (&self->character, catalogue->characters, catalogue->default_character);
  show_gear (&self->weapon, catalogue->weapons, NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->as_a_pair), !needs_two (self));
  gtk_switch_set_active (self->as_a_pair, needs_two (self) || self->wants_pair);
  show_summary (self);
}

void
cave_plan_row_bind (CavePlanRow *self, CaveWorkspace *workspace)
{
  self->workspace = g_object_ref (workspace);
  cave_workspace_follow (workspace,
                         CAVE_CHANGE_FLOOR | CAVE_CHANGE_DEFINITIONS | CAVE_CHANGE_DETAILS, self,
                         G_CALLBACK (refresh));
  g_signal_connect (self, "map", G_CALLBACK (refresh), NULL);
}

static GtkDropDown *
add_chooser (AdwActionRow *row)
{
  GtkDropDown *chooser =
    cave_chooser_new (adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));

  adw_action_row_add_suffix (row, GTK_WIDGET (chooser));
  return chooser;
}

static void
on_chosen (GtkDropDown *chooser, GParamSpec *spec, const char *key)
{
  g_settings_set_enum (cave_settings_get (), key, (int) gtk_drop_down_get_selected (chooser));
  show_summary (CAVE_PLAN_ROW (gtk_widget_get_ancestor (GTK_WIDGET (chooser), CAVE_TYPE_PLAN_ROW)));
}

/* `key` is static, and its values are in the labels' order. */
static void
offer (AdwActionRow *row, const char *const *labels, const char *key)
{
  GtkDropDown *chooser = add_chooser (row);

  cave_chooser_show (chooser, labels, (guint) g_settings_get_enum (cave_settings_get (), key));
  g_signal_connect (chooser, "notify::selected", G_CALLBACK (on_chosen), (gpointer) key);
}

static void
on_gear_chosen (GearChooser *self)
{
  guint index = gtk_drop_down_get_selected (self->chooser);

  self->chosen = index < self->names->len ? self->names->pdata[index] : NULL;
}

static void
offer_gear (AdwActionRow *row, GearChooser *self)
{
  self->names = g_ptr_array_new ();
  self->chooser = add_chooser (row);
  g_signal_connect_swapped (self->chooser, "notify::selected", G_CALLBACK (on_gear_chosen), self);
}

static void
cave_plan_row_finalize (GObject *object)
{
  CavePlanRow *self = CAVE_PLAN_ROW (object);

  g_ptr_array_unref (self->character.names);
  g_ptr_array_unref (self->weapon.names);
  g_clear_object (&self->workspace);

  G_OBJECT_CLASS (cave_plan_row_parent_class)->finalize (object);
}

static void
cave_plan_row_class_init (CavePlanRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cave_plan_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, CAVE_UI ("plan-row"));
  gtk_widget_class_bind_template_child (widget_class, CavePlanRow, expander);
  gtk_widget_class_bind_template_child (widget_class, CavePlanRow, skill_row);
  gtk_widget_class_bind_template_child (widget_class, CavePlanRow, scope_row);
  gtk_widget_class_bind_template_child (widget_class, CavePlanRow, manner_row);
  gtk_widget_class_bind_template_child (widget_class, CavePlanRow, character_row);
  gtk_widget_class_bind_template_child (widget_class, CavePlanRow, weapon_row);
  gtk_widget_class_bind_template_child (widget_class, CavePlanRow, plays);
  gtk_widget_class_bind_template_child (widget_class, CavePlanRow, same_layouts);
  gtk_widget_class_bind_template_child (widget_class, CavePlanRow, as_a_pair);
  gtk_widget_class_bind_template_callback (widget_class, on_pair_switched);
  gtk_widget_class_bind_template_callback (widget_class, show_summary);
}

static void
cave_plan_row_init (CavePlanRow *self)
{
  const char *skills[CAVE_N_SKILLS + 1] = { NULL }, *manners[CAVE_MOST_MANNERS + 1] = { NULL };

  for (int i = 0; i < CAVE_N_SKILLS; i++)
    skills[i] = _ (cave_skills[i].title);
  for (int i = 0; i < CAVE_MOST_MANNERS; i++)
    manners[i] = cave_manner_title (manner_at (i));

  gtk_widget_init_template (GTK_WIDGET (self));
  offer (self->skill_row, skills, "report-skill");
  offer (self->scope_row, (const char *[]){ _ ("Whole Dungeon"), _ ("This Floor"), NULL },
         "report-scope");
  offer (self->manner_row, manners, "report-manner");
  offer_gear (self->character_row, &self->character);
  offer_gear (self->weapon_row, &self->weapon);
  gtk_spin_button_set_range (self->plays, 1, CAVE_MOST_PLAYS);
  g_settings_bind (cave_settings_get (), "report-plays", self->plays, "value",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
  g_settings_bind (cave_settings_get (), "report-same-layouts", self->same_layouts, "active",
                   G_SETTINGS_BIND_NO_SENSITIVITY);
}
