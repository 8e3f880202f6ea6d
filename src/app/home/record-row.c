#include "app/home/record-row.h"

#include <glib/gi18n.h>

#include "app/common/portrait.h"
#include "app/common/run-words.h"
#include "app/common/widgets.h"

static void
add_line (GString *lines, const char *line)
{
  if (line != NULL)
    g_string_append_printf (lines, "\n%s", line);
}

CaveLine *
cave_record_line_new (const CaveResult *result, gboolean names_dungeon, const char *replay)
{
  g_autofree char *outcome = cave_describe_outcome (result);
  g_autofree char *terms = cave_describe_terms (result);
  g_autofree char *figures = cave_describe_figures (result);
  g_autofree char *outfit = cave_describe_outfit (result);
  g_autofree char *cause = cave_describe_cause (result->killer);
  g_autofree char *fate = CAVE_JOIN_FACTS (outfit, cause);
  g_autofree char *seed = cave_describe_seed (result->seed);
  g_autofree char *help = cave_describe_help (&result->assists, result->retries);
  CaveLine *line = cave_line_new (
    CAVE_JOIN_FACTS (names_dungeon ? cave_dungeon_title (result->dungeon) : NULL, outcome, terms));
  GString *lines = g_string_new (figures);

  add_line (lines, fate);
  add_line (lines, seed);
  add_line (lines, help);
  line->subtitle = g_string_free (lines, FALSE);
  line->style = result->won ? "won" : "lost";
  g_object_set_data (
    G_OBJECT (line), "character",
    (gpointer) cave_map_find (cave_catalogue_built_in ()->characters, result->character));
  if (replay != NULL)
    cave_line_set_action (line, "records.watch", g_variant_new_bytestring (replay));

  return line;
}

static void
add_button (AdwActionRow *row, const char *label, const char *tooltip, const char *action,
            GVariant *target)
{
  GtkWidget *button =
    g_object_new (GTK_TYPE_BUTTON, "label", label, "tooltip-text", tooltip, "valign",
                  GTK_ALIGN_CENTER, "action-target", target, "action-name", action, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)), -1);
  adw_action_row_add_suffix (row, button);
}

GtkWidget *
cave_record_row_new (const CaveLine *line)
{
  AdwActionRow *row = ADW_ACTION_ROW (cave_plain_row_new (line->title, line->subtitle));
  const CaveCharacter *character = g_object_get_data (G_OBJECT (line), "character");
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "spacing", 10, NULL);
  GtkWidget *place = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);

  cave_label_printf (GTK_LABEL (place), "%u", line->index + 1);
  gtk_widget_set_css_classes (place, (const char *[]){ "place", "numeric", NULL });
  gtk_widget_add_css_class (GTK_WIDGET (row), line->style);
  gtk_box_append (GTK_BOX (box), place);
  gtk_box_append (GTK_BOX (box),
                  cave_portrait_new (character != NULL ? cave_sprite_of_definition (character)
                                                       : (CaveSprite){ "hud", "year" },
                                     FALSE));
  adw_action_row_add_prefix (row, box);

  if (line->action != NULL)
    add_button (row, _ ("Watch"), NULL, line->action, line->target);
  add_button (row, _ ("Play Again"), _ ("A new run with this seed, outfit and ripeness"),
              "records.play", g_variant_new_uint32 (line->index));
  return GTK_WIDGET (row);
}
