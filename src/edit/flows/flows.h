/* Edits to a flow's graph, each one undo step. Whatever would make the drawing shift first gives
 * every node the place at which it is drawn. */
#pragma once

#include "base/vec.h"
#include "edit/document.h"

/* It asks for the commonest tag among the templates that could lie on the way. It is a random
 * battle if no template fits. It is linked to `from`, unless that is NULL. NULL if the flow is
 * full.
 */
CaveFlowNode *cave_edit_add_node (CaveDocument *document, CaveFlow *flow, CaveVec place,
                                  const CaveFlowNode *from);
void cave_edit_move_node (CaveDocument *document, CaveFlow *flow, CaveFlowNode *node,
                          CaveVec place);
/* Its links follow it. */
gboolean cave_edit_rename_node (CaveDocument *document, CaveFlow *flow, CaveFlowNode *node,
                                const char *typed, GError **error);

/* Returns the link that the two have already, if they do; NULL if the flow is full. */
CaveFlowLink *cave_edit_link_nodes (CaveDocument *document, CaveFlow *flow,
                                    const CaveFlowNode *from, const CaveFlowNode *to);
void cave_edit_reverse_link (CaveDocument *document, CaveFlowLink *link);

/* A link, or a node with its links. */
void cave_edit_remove_from_flow (CaveDocument *document, CaveFlow *flow, gconstpointer part);

/* Takes every node's place away, so that all are arranged anew. */
void cave_edit_arrange_flow (CaveDocument *document, CaveFlow *flow);
