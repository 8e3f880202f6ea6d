#include "edit/wires.h"

#include <glib/gi18n.h>

gboolean
cave_holder_has (gconstpointer holder, const CaveField *field, const char *id)
{
  guint count;
  char *const *ids = cave_holder_get_ids (holder, field, &count);

  for (guint i = 0; i < count; i++)
    if (g_strcmp0 (ids[i], id) == 0)
      return TRUE;

  return FALSE;
}

gboolean
cave_part_gives_a_signal (gconstpointer part)
{
  return !cave_record_is (part, &cave_room_schema) ||
         ((const CaveRoom *) part)->kind == CAVE_ROOM_BATTLE;
}

static gboolean
is_full (gconstpointer holder, const CaveField *field)
{
  guint count;

  cave_holder_get_ids (holder, field, &count);
  return field->type == CAVE_FIELD_REFERENCES && count >= field->max;
}

/* NULL if it has none, or if an earlier part has the same. */
static const char *
get_own_id (const CaveFloor *floor, gconstpointer part)
{
  const char *id = cave_part_id (part);

  for (guint i = 0; id != NULL && cave_floor_part (floor, i) != part; i++)
    if (g_strcmp0 (cave_part_id (cave_floor_part (floor, i)), id) == 0)
      return NULL;

  return id;
}

static const char *
ensure_id (CaveDocument *document, const CaveFloor *floor, gpointer part)
{
  if (get_own_id (floor, part) == NULL)
    {
      g_autoptr (GHashTable) taken = cave_floor_index_ids (floor);

      cave_document_set (document, part, "id",
                         (CaveValue){ .text = cave_part_invent_id (part, taken, 1) });
    }

  return cave_part_id (part);
}

/* The field's value with one id taken out and another put in. Either may be NULL. */
static CaveValue
exchange_ids (gconstpointer holder, const CaveField *field, const char *out, const char *in)
{
  guint count, n_kept = 0;
  char *const *ids = cave_holder_get_ids (holder, field, &count);
  g_autofree GStrv kept = NULL;

  if (field->type == CAVE_FIELD_REFERENCE)
    return (CaveValue){ .text = g_strdup (in) };

  kept = g_new0 (char *, count + 2);
  for (guint i = 0; i < count; i++)
    if (g_strcmp0 (ids[i], out) != 0)
      kept[n_kept++] = g_strdup (ids[i]);

  kept[n_kept] = g_strdup (in);
  return (CaveValue){ .ids = kept[0] != NULL ? g_steal_pointer (&kept) : NULL };
}

void
cave_edit_link (CaveDocument *document, CaveFloor *floor, gpointer holder, const CaveField *field,
                gpointer part)
{
  if (is_full (holder, field) || cave_holder_has (holder, field, get_own_id (floor, part)))
    return;

  cave_document_begin (document);
  cave_document_set (document, holder, field->key,
                     exchange_ids (holder, field, NULL, ensure_id (document, floor, part)));
  cave_document_end (document);
}

void
cave_edit_unlink (CaveDocument *document, gpointer holder, const CaveField *field, const char *id)
{
  cave_document_begin (document);
  cave_document_set (document, holder, field->key, exchange_ids (holder, field, id, NULL));
  if (field->type == CAVE_FIELD_REFERENCES)
    cave_holder_tidy (holder, cave_document_set_field, document);
  cave_document_end (document);
}

void
cave_edit_inherit_links (CaveDocument *document, CaveObject *heir, const CaveObject *old)
{
  static const char *const keys[] = { "id", "when", "needs", "invert", "latch", "hold" };

  cave_document_begin (document);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      const CaveField *field = cave_record_field (heir, keys[i]);

      if (field != NULL)
        cave_document_set (document, heir, keys[i],
                           cave_value_copy (field, cave_field_get (field, old)));
    }
  cave_document_end (document);
}

static gpointer
named_by (const CaveLink *link)
{
  return link->kind == CAVE_LINK_WAY ? link->to : link->from;
}

static CaveWiringVerdict
judge (const CaveFloor *floor, const CaveLink *link)
{
  if (link->from == NULL)
    return CAVE_WIRING_NO_SOURCE;
  if (link->to != NULL && link->field != NULL &&
      cave_holder_has (link->holder, link->field, get_own_id (floor, named_by (link))) &&
      link->to != link->from)
    return CAVE_WIRING_UNLINK;
  if (!cave_part_gives_a_signal (link->from))
    return CAVE_WIRING_MUTE;
  if (link->to == link->from)
    return CAVE_WIRING_NOTHING;
  if (link->to == NULL)
    return CAVE_WIRING_NO_RECEIVER;
  if (link->field == NULL)
    return CAVE_WIRING_DEAF;

  return is_full (link->holder, link->field) ? CAVE_WIRING_FULL : CAVE_WIRING_LINK;
}

CaveWiringPlan
cave_wiring_plan (const CaveFloor *floor, CaveCell from, CaveCell to, gboolean is_signal)
{
  gpointer first = cave_floor_part_at (floor, from), last = cave_floor_part_at (floor, to);
  const CaveField *way = first != NULL && !is_signal ? cave_record_field (first, "to") : NULL;
  CaveLink link = { CAVE_LINK_WIRE, first, last, last,
                    last != NULL ? cave_record_field (last, "when") : NULL };

  if (way != NULL)
    link = (CaveLink){ CAVE_LINK_WAY, first, last, first, way };

  return (CaveWiringPlan){ judge (floor, &link), link };
}

void
cave_edit_wire (CaveDocument *document, CaveFloor *floor, const CaveWiringPlan *plan)
{
  const CaveLink *link = &plan->link;

  if (plan->verdict == CAVE_WIRING_LINK)
    cave_edit_link (document, floor, link->holder, link->field, named_by (link));
  else if (plan->verdict == CAVE_WIRING_UNLINK)
    cave_edit_unlink (document, link->holder, link->field, cave_part_id (named_by (link)));
}

char *
cave_wiring_describe (const CaveWiringPlan *plan, const CaveCatalogue *catalogue)
{
  const CaveLink *link = &plan->link;
  gboolean is_way = link->kind == CAVE_LINK_WAY;
  g_autofree char *from = link->from != NULL ? cave_part_describe (link->from, catalogue) : NULL;
  g_autofree char *to = link->to != NULL ? cave_part_describe (link->to, catalogue) : NULL;

  switch (plan->verdict)
    {
    case CAVE_WIRING_NOTHING:
      return g_strdup_printf (
        is_way ? _ ("Drag from %s to where it leads") : _ ("Drag from %s to what it works"), from);
    case CAVE_WIRING_LINK:
      return g_strdup_printf (is_way ? _ ("%s leads to %s") : _ ("%s works %s"), from, to);
    case CAVE_WIRING_UNLINK:
      return g_strdup_printf (is_way ? _ ("%s no longer leads to %s") : _ ("%s no longer works %s"),
                              from, to);
    case CAVE_WIRING_NO_SOURCE:
      return g_strdup (_ ("A wire begins on an object, such as a lever, or in a battle room"));
    case CAVE_WIRING_MUTE:
      return g_strdup (_ ("Of the rooms, only a battle room gives a signal. Use a zone here"));
    case CAVE_WIRING_NO_RECEIVER:
      return g_strdup (is_way ? _ ("A teleporter leads to an object or a room")
                              : _ ("A wire ends on an object, such as a gate or an enemy"));
    case CAVE_WIRING_DEAF:
      return g_strdup_printf (_ ("%s takes no wire"), to);
    default:
      return g_strdup_printf (_ ("%s takes no more than %d wires"), to, CAVE_MOST_WIRES);
    }
}
