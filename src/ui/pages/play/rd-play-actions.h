#pragma once

#include "ui/model/rd-game-controller.h"
#include "ui/widgets/rd-page.h"

G_BEGIN_DECLS

/* Gives @page the actions that choose the library's current game: new-game, practice, edit-position,
 * open-game (x id), open-position ((xu) id, node), and close-game (x id), which makes another game current
 * so that this one can be deleted. */
void rd_play_actions_add (RdPage *page, RdGameController *controller);

/* Starts a game, or goes on with an unfinished daily, and shows it. A failure is told in a toast. */
gboolean rd_play_actions_start (GtkWidget *page, const RdSetup *setup);
/* Opens a new practice game at the current position. */
void rd_play_actions_start_practice (gpointer page);

G_END_DECLS
