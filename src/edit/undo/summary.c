#include "edit/undo/summary.h"

#include <glib/gi18n.h>

#include "base/text.h"
#include "dungeon/definitions/titles.h"
#include "edit/objects/settings.h"

static gboolean
is_size (const CaveField *field)
{
  return g_str_equal (field->key, "width") || g_str_equal (field->key, "height");
}

static char *
name_floor (CaveDocument *document, const CaveFloor *floor)
{
  guint index;

  if (g_ptr_array_find (cave_document_get_dungeon (document)->floors, floor, &index))
    return g_strdup_printf (_ ("Floor %d"), (int) index + 1);

  return g_strdup_printf (_ ("Template “%s”"), cave_one_line (cave_map_spelling (floor)));
}

static char *
name_part (CaveDocument *document, gconstpointer part)
{
  return cave_flatten (cave_record_is (part, &cave_object_schema)
                         ? cave_object_title (part, cave_document_get_catalogue (document))
                         : cave_room_title (part));
}

static char *
name_parts (CaveDocument *document, gconstpointer first, guint count)
{
  return count == 1 ? name_part (document, first)
                    : g_strdup_printf (ngettext ("%u object", "%u objects", count), count);
}

/* Also sets the summary's record, and where that shows. */
static char *
name_owner (CaveStepSummary *self, CaveDocument *document, CaveStepOwner owner)
{
  self->record = owner.part != NULL ? owner.part : owner.definition;
  self->shown = owner.part != NULL         ? CAVE_SHOWN_IN_PART
                : owner.definition != NULL ? CAVE_SHOWN_IN_DEFINITION
                : owner.floor != NULL      ? CAVE_SHOWN_IN_FLOOR
                                           : CAVE_SHOWN_IN_DUNGEON;

  if (owner.part != NULL)
    return name_part (document, owner.part);
  if (owner.definition != NULL)
    return g_strdup (cave_definition_title (owner.definition));
  if (owner.floor != NULL)
    return name_floor (document, owner.floor);

  return g_strdup (cave_dungeon_title (cave_document_get_dungeon (document)->name));
}

/* Without its unit. A label that is no plain noun, such as "Bites every", reads only in quotes. */
static char *
say_field_of (const CaveField *field, const char *subject)
{
  g_autofree char *label = NULL;

  if (field == NULL || field->label == NULL)
    return g_strdup_printf (_ ("%s changed"), subject);

  label = g_strchomp (g_strndup (_ (field->label), strcspn (_ (field->label), "(")));
  return g_strdup_printf (field->type == CAVE_FIELD_FLAG || strchr (label, ' ') != NULL
                            ? _ ("“%s” of %s")
                            : _ ("%s of %s"),
                          label, subject);
}

/* Takes the subject. */
static char *
say_fate (const CaveHistoryEntry *entry, char *subject)
{
  g_autofree char *own = subject;

  return g_strdup_printf (entry->type == CAVE_HISTORY_INSERT   ? _ ("%s added")
                          : entry->type == CAVE_HISTORY_REMOVE ? _ ("%s deleted")
                                                               : _ ("%s moved"),
                          own);
}

static char *
say_fields (CaveStepSummary *self, CaveDocument *document)
{
  const CaveStepGroup *group = &self->tally.fields;
  const CaveField *field = group->first.field;
  CaveStepOwner owner = cave_step_find_owner (document, group->first.target);
  g_autofree char *subject = name_owner (self, document, owner);
  gboolean is_part = cave_step_is_part (group->first.target);

  if (is_part && group->count > 1)
    {
      g_free (subject);
      subject = name_parts (document, owner.part, group->count);
      self->shown = CAVE_SHOWN_ON_CANVAS;
    }

  if (field->schema == &cave_object_schema || (is_part && cave_field_is_place (field)))
    {
      self->shown = CAVE_SHOWN_ON_CANVAS;
      return g_strdup_printf (is_part ? _ ("%s moved") : _ ("%s laid out anew"), subject);
    }

  if (field->codec == &cave_grid_codec || (is_part && is_size (field)))
    return g_strdup_printf (_ ("%s resized"), subject);
  if (field->flags & CAVE_FIELD_KEY || field->type == CAVE_FIELD_ID)
    return g_strdup_printf (_ ("%s renamed"), subject);
  if (field->type == CAVE_FIELD_REFERENCE || field->type == CAVE_FIELD_REFERENCES)
    return g_strdup_printf (_ ("Wires of %s"), subject);

  return say_field_of (field->label != NULL ? field : owner.field, subject);
}

static char *
say_members (CaveStepSummary *self, CaveDocument *document)
{
  /* The lists that no form has a label for. */
  static const struct
  {
    const CaveSchema *schema;
    const char *noun;
  } nouns[] = {
    { &cave_flow_schema, N_ ("Flow") },        { &cave_flow_node_schema, N_ ("Node") },
    { &cave_flow_link_schema, N_ ("Link") },   { &cave_patch_schema, N_ ("Locked area") },
    { &cave_loot_entry_schema, N_ ("Entry") },
  };
  const CaveHistoryEntry *entry = &self->tally.members.first;
  CaveStepOwner owner = cave_step_find_owner (document, entry->target);
  g_autofree char *subject = name_owner (self, document, owner);

  if (cave_record_is (entry->member, &cave_patch_schema))
    self->shown = CAVE_SHOWN_ON_CANVAS;

  for (guint i = 0; i < G_N_ELEMENTS (nouns); i++)
    if (cave_record_is (entry->member, nouns[i].schema))
      return say_fate (entry, g_strdup_printf (_ ("%s of %s"), _ (nouns[i].noun), subject));

  return say_field_of (owner.field, subject);
}

static char *
say_parts (CaveDocument *document, const CaveStepTally *tally)
{
  gboolean places = tally->placed.count > 0;
  const CaveStepGroup *group = places ? &tally->placed : &tally->removed;
  g_autofree char *subject = name_parts (document, group->first.member, group->count);

  return g_strdup_printf (tally->is_carried ? _ ("%s moved")
                          : places          ? _ ("%s placed")
                                            : _ ("%s deleted"),
                          subject);
}

static char *
say_contents (CaveDocument *document, const CaveStepTally *tally)
{
  g_autofree char *parts = NULL, *tiles = NULL;

  if (tally->rooms.count == 1 && tally->placed.count == tally->doors + 1 && !tally->is_carried)
    {
      parts = name_part (document, tally->rooms.first.member);
      return g_strdup_printf (tally->tiles > 0 ? _ ("%s built") : _ ("%s marked"), parts);
    }

  if (tally->placed.count + tally->removed.count > 0)
    parts = say_parts (document, tally);
  if (tally->tiles > 0 && !tally->is_carried)
    tiles = g_strdup_printf (ngettext ("%u tile painted", "%u tiles painted", tally->tiles),
                             tally->tiles);

  return parts != NULL && tiles != NULL ? g_strjoin (" · ", parts, tiles, NULL)
                                        : g_strdup (parts != NULL ? parts : tiles);
}

/* The largest thing comes first: a floor brings its kinds, and an object takes its wires along. */
static char *
say (CaveStepSummary *self, CaveDocument *document)
{
  const CaveStepTally *tally = &self->tally;
  const CaveField *field = tally->fields.first.field;
  guint templates = tally->templates.count;

  if (tally->floors.count > 0)
    return say_fate (&tally->floors.first,
                     tally->floors.first.type == CAVE_HISTORY_MOVE
                       ? g_strdup (_ ("Floor"))
                       : g_strdup_printf (_ ("Floor %d"), (int) tally->floors.first.index + 1));
  if (templates > 0)
    return say_fate (
      &tally->templates.first,
      templates == 1
        ? name_floor (document, tally->templates.first.member)
        : g_strdup_printf (ngettext ("%u template", "%u templates", templates), templates));
  if (field != NULL && (field->codec == &cave_grid_codec || field->schema == &cave_object_schema))
    return say_fields (self, document);
  if (tally->tiles + tally->placed.count + tally->removed.count > 0)
    return say_contents (document, tally);

  if (tally->definitions.count > 0)
    return say_fate (&tally->definitions.first,
                     name_owner (self, document,
                                 (CaveStepOwner){ .definition = tally->definitions.first.member }));

  return tally->members.count == 0 && field != NULL ? say_fields (self, document)
                                                    : say_members (self, document);
}

CaveStepSummary *
cave_step_summary_new (CaveDocument *document, gboolean is_done)
{
  CaveStepSummary *self;

  if (!(is_done ? cave_document_can_undo (document) : cave_document_can_redo (document)))
    return NULL;

  self = g_new0 (CaveStepSummary, 1);
  self->tally = cave_step_tally (document, is_done);
  self->words = say (self, document);
  return self;
}

void
cave_step_summary_free (CaveStepSummary *self)
{
  cave_step_tally_clear (&self->tally);
  g_free (self->words);
  g_free (self);
}
