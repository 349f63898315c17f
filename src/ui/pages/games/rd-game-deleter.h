#pragma once

#include "ui/widgets/cards/rd-trash.h"
#include "ui/widgets/rd-page.h"

G_BEGIN_DECLS

/* Deletes games for the Games page, once their Undo toast has gone, and refreshes the page. */
#define RD_TYPE_GAME_DELETER (rd_game_deleter_get_type ())
G_DECLARE_FINAL_TYPE (RdGameDeleter, rd_game_deleter, RD, GAME_DELETER, GObject)

/* @page must have its library, and both widgets must outlive the deleter. */
RdGameDeleter *rd_game_deleter_new (RdPage *page, RdCardList *list);

/* A game that is open elsewhere stays, and the player is told. */
void rd_game_deleter_delete (RdGameDeleter *self, const gint64 *ids, guint n_ids, gboolean with_scores);
/* It holds the games that only wait for their toast to go. */
RdTrash *rd_game_deleter_get_trash (RdGameDeleter *self);

G_END_DECLS
