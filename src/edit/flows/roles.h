/* What the nodes of a flow will be, and the words for nodes and links. All of it is about the
 * generator of the floor that the document is on. */
#pragma once

#include "edit/document.h"

/* That generator, or the one that the floor was painted from; NULL if there is neither. */
const CaveGenerator *cave_document_get_generator (CaveDocument *document);
int cave_document_get_depth (CaveDocument *document);

/* The templates that a node, a stamp, a piece or the generator itself can take at the floor's
 * depth, in an array that borrows them. A node needs a socket for each of its links. */
GPtrArray *cave_list_fitting_templates (CaveDocument *document, gconstpointer asker);

typedef struct
{
  gboolean is_start, is_exit;
} CaveNodeRole;

/* One for each node. */
void cave_flow_find_roles (const CaveFlow *self, CaveDocument *document, CaveNodeRole *roles);

/* Translated: its tag, or the random room that it is. */
const char *cave_flow_node_describe (const CaveFlowNode *self);
/* Translated: a node's id, or a link's ends. */
char *cave_flow_part_title (gconstpointer part);

/* Whether the error, which may be NULL, quotes the node, or both ends of the link. */
gboolean cave_flow_part_is_blamed (gconstpointer part, const GError *error);
