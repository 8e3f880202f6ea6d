#include "edit/flows/flows.h"

#include "base/text.h"
#include "edit/flows/arrangement.h"
#include "edit/flows/roles.h"
#include "edit/names.h"

static int
to_coordinate (double value)
{
  return cave_nearest_pixel (CLAMP (value, 0, CAVE_FURTHEST_NODE));
}

static void
set_place (CaveDocument *document, CaveFlowNode *node, int x, int y)
{
  cave_document_set (document, node, "x", (CaveValue){ .integer = x });
  cave_document_set (document, node, "y", (CaveValue){ .integer = y });
}

static void
begin_with_places (CaveDocument *document, const CaveFlow *flow)
{
  CaveArrangement places = cave_flow_arrange (flow);

  cave_document_begin (document);
  for (int i = 0; i < (int) flow->nodes->len; i++)
    set_place (document, cave_flow_node (flow, i), to_coordinate (places.at[i].x),
               to_coordinate (places.at[i].y));
}

/* From "a" to "z", and then "a2". */
static const char *
invent_id (const CaveFlow *flow)
{
  for (int i = 0;; i++)
    {
      g_autofree char *id = i < 26 ? g_strdup_printf ("%c", 'a' + i)
                                   : g_strdup_printf ("%c%d", 'a' + i % 26, i / 26 + 1);

      if (cave_flow_find_node (flow, g_intern_string (id)) < 0)
        return g_intern_string (id);
    }
}

static void
choose_contents (CaveDocument *document, CaveFlowNode *node)
{
  const CaveGenerator *generator = cave_document_get_generator (document);
  g_autoptr (GPtrArray) templates = cave_list_fitting_templates (document, generator);
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
  guint most = 0;

  for (guint i = 0; i < templates->len; i++)
    {
      const CaveTemplate *template = templates->pdata[i];

      if (template->tags == NULL ||
          cave_template_brings (template, CAVE_TRAIT_UNIQUE | CAVE_TRAIT_WAY_OUT))
        continue;

      for (int j = 0; j < template->tags->count; j++)
        {
          const char *tag = template->tags->at[j];
          guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, tag)) + 1;

          g_hash_table_insert (counts, (gpointer) tag, GUINT_TO_POINTER (count));
          if (count > most && tag != generator->collection)
            {
              most = count;
              node->tag = tag;
            }
        }
    }

  node->room = templates->len > 0 ? CAVE_RANDOM_ROOM_NONE : CAVE_RANDOM_ROOM_BATTLE;
}

CaveFlowNode *
cave_edit_add_node (CaveDocument *document, CaveFlow *flow, CaveVec place, const CaveFlowNode *from)
{
  CaveFlowNode *node;

  if (flow->nodes->len >= CAVE_MOST_FLOW_NODES)
    return NULL;

  node = cave_record_new (&cave_flow_node_schema, 0);
  node->id = invent_id (flow);
  node->x = to_coordinate (place.x);
  node->y = to_coordinate (place.y);
  choose_contents (document, node);

  begin_with_places (document, flow);
  cave_document_insert (document, flow, "nodes", G_MAXUINT, node);
  if (from != NULL)
    cave_edit_link_nodes (document, flow, from, node);

  cave_document_end (document);
  return node;
}

void
cave_edit_move_node (CaveDocument *document, CaveFlow *flow, CaveFlowNode *node, CaveVec place)
{
  begin_with_places (document, flow);
  set_place (document, node, to_coordinate (place.x), to_coordinate (place.y));
  cave_document_end (document);
}

gboolean
cave_edit_rename_node (CaveDocument *document, CaveFlow *flow, CaveFlowNode *node,
                       const char *typed, GError **error)
{
  g_autofree char *folded = cave_fold_name (typed);
  CaveValue id = { .name = g_intern_string (folded) };

  if (!cave_check_new_name (folded, id.name != node->id && cave_flow_find_node (flow, id.name) >= 0,
                            error))
    return FALSE;

  cave_document_begin (document);
  for (int i = 0; i < (int) flow->links->len; i++)
    {
      if (cave_flow_link (flow, i)->from == node->id)
        cave_document_set (document, cave_flow_link (flow, i), "from", id);
      if (cave_flow_link (flow, i)->to == node->id)
        cave_document_set (document, cave_flow_link (flow, i), "to", id);
    }

  cave_document_set (document, node, "id", id);
  cave_document_end (document);
  return TRUE;
}

static gboolean
touches (const CaveFlowLink *link, const CaveFlowNode *node)
{
  return link->from == node->id || link->to == node->id;
}

CaveFlowLink *
cave_edit_link_nodes (CaveDocument *document, CaveFlow *flow, const CaveFlowNode *from,
                      const CaveFlowNode *to)
{
  CaveFlowLink *link;

  for (int i = 0; i < (int) flow->links->len; i++)
    if (touches (cave_flow_link (flow, i), from) && touches (cave_flow_link (flow, i), to))
      return cave_flow_link (flow, i);

  if (flow->links->len >= CAVE_MOST_FLOW_LINKS)
    return NULL;

  link = cave_record_new (&cave_flow_link_schema, 0);
  link->from = from->id;
  link->to = to->id;

  begin_with_places (document, flow);
  cave_document_insert (document, flow, "links", G_MAXUINT, link);
  cave_document_end (document);
  return link;
}

void
cave_edit_reverse_link (CaveDocument *document, CaveFlowLink *link)
{
  const char *from = link->from;

  cave_document_begin (document);
  cave_document_set (document, link, "from", (CaveValue){ .name = link->to });
  cave_document_set (document, link, "to", (CaveValue){ .name = from });
  cave_document_end (document);
}

void
cave_edit_remove_from_flow (CaveDocument *document, CaveFlow *flow, gconstpointer part)
{
  gboolean is_node = cave_record_is (part, &cave_flow_node_schema);

  begin_with_places (document, flow);
  for (int i = (int) flow->links->len - 1; i >= 0 && is_node; i--)
    if (touches (cave_flow_link (flow, i), part))
      cave_document_remove (document, flow, "links", cave_flow_link (flow, i));

  cave_document_remove (document, flow, is_node ? "nodes" : "links", part);
  cave_document_end (document);
}

void
cave_edit_arrange_flow (CaveDocument *document, CaveFlow *flow)
{
  cave_document_begin (document);
  for (int i = 0; i < (int) flow->nodes->len; i++)
    set_place (document, cave_flow_node (flow, i), -1, -1);
  cave_document_end (document);
}
