/* The row for a kind's goals, in the order in which they are tried. */
#include <glib/gi18n.h>

#include "app/common/widgets.h"
#include "app/forms/binding.h"

typedef struct
{
  CaveBinding *binding;
  int index;
  GtkWidget *box, *earlier, *later, *remove;
  GtkLabel *title;
} Line;

/* What shows, whether it is the record's own or inherited. */
static CaveGoals
get_goals (const CaveBinding *self)
{
  const CaveGoals *goals = cave_field_get (self->field, self->resolved).pointer;

  return goals != NULL ? *goals : (CaveGoals){ 0 };
}

static void
set_goals (const CaveBinding *self, const CaveGoals *goals)
{
  cave_binding_set (self, (CaveValue){ .pointer = g_memdup2 (goals, sizeof *goals) });
}

/* The focus goes along with the goal. */
static void
on_move_clicked (Line *line, GtkWidget *button)
{
  int to = line->index + (button == line->earlier ? -1 : 1);
  const Line *other = line->binding->parts->pdata[to];
  CaveGoals goals = get_goals (line->binding);
  CaveGoal moved = goals.goals[line->index];

  goals.goals[line->index] = goals.goals[to];
  goals.goals[to] = moved;
  set_goals (line->binding, &goals);
  if (!gtk_widget_grab_focus (button == line->earlier ? other->earlier : other->later))
    gtk_widget_grab_focus (button == line->earlier ? other->later : other->earlier);
}

static void
on_remove_clicked (Line *line)
{
  CaveGoals goals = get_goals (line->binding);

  goals.count--;
  for (int i = line->index; i < goals.count; i++)
    goals.goals[i] = goals.goals[i + 1];

  if (line->index == goals.count)
    cave_give_up_focus (line->box);
  set_goals (line->binding, &goals);
}

/* First, since after a goal that can always run it would never get a turn. */
static void
on_add (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  CaveGoals goals = get_goals (self);

  for (int i = goals.count++; i > 0; i--)
    goals.goals[i] = goals.goals[i - 1];

  goals.goals[0] = (CaveGoal) g_variant_get_int32 (parameter);
  set_goals (self, &goals);
}

static GtkWidget *
build (CaveBinding *self)
{
  static const GActionEntry entries[] = { { "add", on_add, "i" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkWidget *row;

  for (CaveGoal goal = 0; goal < CAVE_N_GOALS; goal++)
    {
      g_autofree char *action = g_strdup_printf ("goals.add(%d)", goal);

      g_menu_append (menu, cave_goal_title (goal), action);
    }

  self->second = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "list-add-symbolic", "has-frame",
                               FALSE, "menu-model", menu, NULL);
  gtk_widget_add_css_class (self->second, "small");
  cave_name_widget (self->second, _ ("Add a Goal"));
  row = cave_binding_add_column (self, self->second);
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), self);
  gtk_widget_insert_action_group (row, "goals", G_ACTION_GROUP (actions));
  g_ptr_array_set_free_func (self->parts, g_free);
  return row;
}

static void
add_line (CaveBinding *self)
{
  Line *line = g_new (Line, 1);

  *line =
    (Line){ self,
            (int) self->parts->len,
            g_object_new (GTK_TYPE_BOX, NULL),
            cave_small_button_new ("go-up-symbolic", "", G_CALLBACK (on_move_clicked), line),
            cave_small_button_new ("go-down-symbolic", "", G_CALLBACK (on_move_clicked), line),
            cave_small_button_new ("list-remove-symbolic", "", G_CALLBACK (on_remove_clicked),
                                   line),
            g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL) };
  gtk_widget_add_css_class (line->box, "member");
  gtk_box_append (GTK_BOX (line->box), GTK_WIDGET (line->title));
  gtk_box_append (GTK_BOX (line->box), line->earlier);
  gtk_box_append (GTK_BOX (line->box), line->later);
  gtk_box_append (GTK_BOX (line->box), line->remove);
  gtk_box_append (self->control, line->box);
  g_ptr_array_add (self->parts, line);
}

static void
show_line (const Line *line, const CaveGoals *goals)
{
  const char *title = cave_goal_title (goals->goals[line->index]);
  g_autofree char *earlier = g_strdup_printf (_ ("Try “%s” Earlier"), title);
  g_autofree char *later = g_strdup_printf (_ ("Try “%s” Later"), title);
  g_autofree char *remove = g_strdup_printf (_ ("Remove “%s”"), title);

  cave_label_printf (line->title, "%d. %s", line->index + 1, title);
  gtk_widget_set_tooltip_text (GTK_WIDGET (line->title),
                               cave_goal_blurb (goals->goals[line->index]));
  cave_name_widget (line->earlier, earlier);
  cave_name_widget (line->later, later);
  cave_name_widget (line->remove, remove);
  gtk_widget_set_sensitive (line->earlier, line->index > 0);
  gtk_widget_set_sensitive (line->later, line->index + 1 < goals->count);
}

static void
show (CaveBinding *self, CaveValue value)
{
  CaveGoals goals = get_goals (self);

  while ((int) self->parts->len < goals.count)
    add_line (self);

  for (int i = 0; i < (int) self->parts->len; i++)
    {
      gtk_widget_set_visible (((Line *) self->parts->pdata[i])->box, i < goals.count);
      if (i < goals.count)
        show_line (self->parts->pdata[i], &goals);
    }

  gtk_widget_set_sensitive (self->second, goals.count < CAVE_MOST_GOALS);
}

const CaveRowType cave_goals_row = { build, show };
