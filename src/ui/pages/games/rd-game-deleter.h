#pragma once

#include "ui/widgets/cards/rd-card-list.h"
#include "ui/widgets/rd-page.h"

G_BEGIN_DECLS

/* Deletes games for the Games page, once their Undo toast has gone, and refreshes the page. */
#define RD_TYPE_GAME_DELETER (rd_game_deleter_get_type ())
G_DECLARE_FINAL_TYPE (RdGameDeleter, rd_game_deleter, RD, GAME_DELETER, GObject)

/* @page must have its library, and both widgets must outlive the deleter. */
RdGameDeleter *rd_game_deleter_new (RdPage *page, RdCardList *list);

/* A game that is open elsewhere stays, and the player is told. */
void rd_game_deleter_delete (RdGameDeleter *self, const gint64 *ids, guint n_ids, gboolean with_scores);
/* Whether the game only waits for its toast to go. */
gboolean rd_game_deleter_holds (RdGameDeleter *self, gint64 id);
void rd_game_deleter_undo (RdGameDeleter *self);

G_END_DECLS
