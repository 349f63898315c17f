#pragma once

#include "ui/model/rd-game-controller.h"

G_BEGIN_DECLS

/* Adds the actions that move in the controller's game and its history, each enabled when it may be used:
 * move (s direction), undo, redo, seek (u moves), go-to-node (u), go-to-opening, go-to-latest,
 * previous-mark and next-mark. */
void rd_history_actions_add (GActionMap *map, RdGameController *controller);

/* Enables the action @name for as long as the boolean @property is TRUE, or with a leading "!", FALSE. */
void rd_action_enable_when (GActionMap *map,
                            const char *name,
                            RdGameController *controller,
                            const char *property);
void rd_action_set_enabled (gpointer map, const char *name, gboolean is_enabled);

G_END_DECLS
