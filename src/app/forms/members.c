#include "app/forms/members.h"

#include <glib/gi18n.h>
#include <math.h>

#include "base/text.h"
#include "dungeon/floor.h"

/* The characters of a page that stand for it. */
#define PAGE_EXCERPT 24

static void
begin_combo (CaveCombo *combo)
{
  const GPtrArray *items = cave_catalogue_built_in ()->items;

  combo->title = g_strdup (_ ("Combo"));
  combo->with = g_new0 (CaveNames, 1);
  for (guint i = 0; i < items->len && combo->with->count == 0; i++)
    if (((const CaveItem *) items->pdata[i])->effect == CAVE_EFFECT_HELD)
      combo->with->at[combo->with->count++] = cave_map_key (items->pdata[i]);
}

gpointer
cave_member_new (const CaveSchema *schema, const GPtrArray *others)
{
  gpointer member = cave_record_new (schema, 0);

  /* A phase begins half-way down from the one before. */
  if (schema == &cave_phase_schema)
    ((CavePhase *) member)->below =
      others->len > 0 ? ((const CavePhase *) others->pdata[others->len - 1])->below / 2 : 0.5;
  else if (schema == &cave_combo_schema)
    begin_combo (member);

  return member;
}

const char *
cave_member_add_label (const CaveSchema *schema)
{
  return schema == &cave_phase_schema       ? _ ("Add a Phase")
         : schema == &cave_change_schema    ? _ ("Add a Change")
         : schema == &cave_trigger_schema   ? _ ("Add a Trigger")
         : schema == &cave_combo_schema     ? _ ("Add a Combo")
         : schema == &cave_twist_schema     ? _ ("Add a Twist")
         : schema == &cave_prize_schema     ? _ ("Add a Prize")
         : schema == &cave_set_piece_schema ? _ ("Add Templates")
         : schema == &cave_page_schema      ? _ ("Add a Page")
                                            : _ ("Add a Volley");
}

static const char *
label_of (gconstpointer record, const char *key)
{
  const CaveField *field = cave_record_field (record, key);

  return _ (field->choice_labels[cave_field_get (field, record).integer]);
}

static char *
summarize_change (const CaveChange *change)
{
  GString *text = g_string_new (cave_stat_title (change->stat));

  if (change->add != 0)
    g_string_append_printf (text, " %s%g", change->add > 0 ? "+" : "−", fabs (change->add));
  if (change->times != 1)
    g_string_append_printf (text, " ×%g", change->times);
  if (change->per != CAVE_COUNTER_NONE)
    g_string_append_printf (text, " / %s", label_of (change, "per"));
  if (change->condition != CAVE_CONDITION_ALWAYS)
    g_string_append_printf (text, " (%s)", label_of (change, "while"));

  return g_string_free (text, FALSE);
}

static char *
summarize_page (const CavePage *page, guint index)
{
  g_autofree char *text = cave_flatten (page->text != NULL ? page->text : "");
  glong length = g_utf8_strlen (text, -1);
  g_autofree char *start = g_utf8_substring (text, 0, MIN (length, PAGE_EXCERPT));

  if (length == 0)
    return g_strdup_printf (_ ("Page %u"), index + 1);

  return g_strdup_printf ("%u. %s%s", index + 1, start, length > PAGE_EXCERPT ? "…" : "");
}

static char *
summarize_set_piece (const CaveSetPiece *piece)
{
  const char *tag = piece->tag != NULL ? cave_one_line (piece->tag) : _ ("Any Template");

  return piece->count.low == piece->count.high
           ? g_strdup_printf ("%d × %s", piece->count.low, tag)
           : g_strdup_printf ("%d–%d × %s", piece->count.low, piece->count.high, tag);
}

char *
cave_member_summarize (gconstpointer member, guint index)
{
  if (cave_record_is (member, &cave_change_schema))
    return summarize_change (member);
  if (cave_record_is (member, &cave_trigger_schema))
    return g_strdup_printf ("%s → %s", label_of (member, "on"), label_of (member, "do"));
  if (cave_record_is (member, &cave_page_schema))
    return summarize_page (member, index);
  if (cave_record_is (member, &cave_set_piece_schema))
    return summarize_set_piece (member);
  if (cave_record_is (member, &cave_twist_schema))
    return ((const CaveTwist *) member)->title != NULL
             ? cave_flatten (((const CaveTwist *) member)->title)
             : g_strdup_printf (_ ("Twist %u"), index + 1);
  if (cave_record_is (member, &cave_prize_schema))
    return g_strdup_printf ("%s (%s)", cave_one_line (((const CavePrize *) member)->loot),
                            label_of (member, "sign"));
  if (cave_record_is (member, &cave_combo_schema))
    return cave_flatten (((const CaveCombo *) member)->title);

  return g_strdup_printf (
    cave_record_is (member, &cave_phase_schema) ? _ ("Phase %u") : _ ("Volley %u"), index + 1);
}
