#include "edit/flows/roles.h"

#include <glib/gi18n.h>

#include "base/text.h"

const CaveGenerator *
cave_document_get_generator (CaveDocument *document)
{
  const CaveFloor *floor = cave_document_get_floor (document);

  return floor->generator != NULL ? floor->generator : floor->painted_from;
}

int
cave_document_get_depth (CaveDocument *document)
{
  const CaveTemplate *template = cave_floor_as_template (cave_document_get_floor (document));

  return template != NULL ? template->min_depth
                          : cave_dungeon_depth (cave_document_get_dungeon (document),
                                                cave_document_get_place (document));
}

static int
count_links (const CaveGenerator *generator, const CaveFlowNode *node)
{
  int count = 0;

  for (guint i = 0; i < generator->flows->len; i++)
    {
      const CaveFlow *flow = generator->flows->pdata[i];

      if (g_ptr_array_find (flow->nodes, node, NULL))
        for (int j = 0; j < (int) flow->links->len; j++)
          count +=
            cave_flow_link (flow, j)->from == node->id || cave_flow_link (flow, j)->to == node->id;
    }

  return count;
}

GPtrArray *
cave_list_fitting_templates (CaveDocument *document, gconstpointer asker)
{
  const CaveGenerator *generator = cave_document_get_generator (document);
  const CaveField *tag = cave_record_field (asker, "tag");
  int sockets = cave_record_is (asker, &cave_flow_node_schema) ? count_links (generator, asker) : 0;
  GPtrArray *found = cave_generator_list_templates (
    generator, tag != NULL ? cave_field_get (tag, asker).name : NULL,
    cave_document_get_dungeon (document)->templates, cave_document_get_depth (document));

  for (guint i = found->len; i > 0 && sockets > 0; i--)
    if (cave_template_find_sockets (found->pdata[i - 1]).count < sockets)
      g_ptr_array_remove_index (found, i - 1);

  return found;
}

static CaveNodeRole
find_role (CaveDocument *document, const CaveFlowNode *node)
{
  g_autoptr (GPtrArray) templates = NULL;
  CaveNodeRole role;

  if (node->room != CAVE_RANDOM_ROOM_NONE)
    return (CaveNodeRole){ node->room == CAVE_RANDOM_ROOM_START,
                           node->room == CAVE_RANDOM_ROOM_END };

  templates = cave_list_fitting_templates (document, node);
  role = (CaveNodeRole){ templates->len > 0, templates->len > 0 };
  for (guint i = 0; i < templates->len; i++)
    {
      role.is_start &= cave_template_brings_spawn (templates->pdata[i]);
      role.is_exit &= cave_template_brings (templates->pdata[i], CAVE_TRAIT_WAY_OUT);
    }

  return role;
}

void
cave_flow_find_roles (const CaveFlow *self, CaveDocument *document, CaveNodeRole *roles)
{
  gboolean has_start = FALSE;

  for (int i = 0; i < (int) self->nodes->len; i++)
    {
      roles[i] = find_role (document, cave_flow_node (self, i));
      roles[i].is_start &= !has_start;
      has_start |= roles[i].is_start;
    }
}

const char *
cave_flow_node_describe (const CaveFlowNode *self)
{
  if (self->room != CAVE_RANDOM_ROOM_NONE)
    return _ (cave_record_field (self, "room")->choice_labels[self->room]);

  return self->tag != NULL ? cave_one_line (self->tag) : _ ("Any Template");
}

char *
cave_flow_part_title (gconstpointer part)
{
  const CaveFlowLink *link = part;

  if (cave_record_is (part, &cave_flow_node_schema))
    return cave_flatten (((const CaveFlowNode *) part)->id);

  return g_strdup_printf (link->kind == CAVE_FLOW_LINK_ONE_WAY ? "%s → %s" : "%s – %s",
                          cave_one_line (link->from), cave_one_line (link->to));
}

/* Languages differ in their quotation marks, and some put a space inside them. */
static gboolean
is_quotation_mark (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  return character > 0x7f &&
         (type == G_UNICODE_INITIAL_PUNCTUATION || type == G_UNICODE_FINAL_PUNCTUATION ||
          type == G_UNICODE_OPEN_PUNCTUATION || type == G_UNICODE_CLOSE_PUNCTUATION ||
          type == G_UNICODE_SPACE_SEPARATOR);
}

static gboolean
quotes (const char *message, const char *id)
{
  for (const char *at = strstr (message, id); at != NULL && *at != '\0'; at = strstr (at + 1, id))
    if (at > message && is_quotation_mark (g_utf8_get_char (g_utf8_prev_char (at))) &&
        is_quotation_mark (g_utf8_get_char (at + strlen (id))))
      return TRUE;

  return FALSE;
}

gboolean
cave_flow_part_is_blamed (gconstpointer part, const GError *error)
{
  const CaveFlowLink *link = part;

  if (error == NULL)
    return FALSE;
  if (cave_record_is (part, &cave_flow_node_schema))
    return quotes (error->message, ((const CaveFlowNode *) part)->id);

  return quotes (error->message, link->from) && quotes (error->message, link->to);
}
