#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* The open game as the Play page sees it. It follows the library's "current" property, so the page's
 * parts connect once, and it guards every change: the game must be ours to write, and must not leave
 * Unassisted by a slip.
 *
 * Signals:
 *   "game-opened" (): another game is current.
 *   "position-changed" (const RdChange *): the open game's own signal.
 *   "changed" (): after either of those, when the standing drops, and when purist mode is switched.
 *   "blocked" (guint direction): a move changed nothing.
 *   "interrupted" (): whatever plays by itself must stop. */
#define RD_TYPE_PLAYER (rd_player_get_type ())
G_DECLARE_FINAL_TYPE (RdPlayer, rd_player, RD, PLAYER, GObject)

typedef void (*RdPlayerFunc) (RdPlayer *player, gpointer user_data);

/* @page owns the player, and is the parent of its dialogs. */
RdPlayer *rd_player_new (RdLibrary *library, GtkWidget *page);

RdLibrary *rd_player_get_library (RdPlayer *self);
/* Both are NULL only until the first game is opened. */
RdOpenGame *rd_player_get_open_game (RdPlayer *self);
RdGame *rd_player_get_game (RdPlayer *self);

/* Whether the person wants no undo and no hints. */
gboolean rd_player_is_purist (RdPlayer *self);

void rd_player_interrupt (RdPlayer *self);

/* Call it before changing the game at a person's wish, and get the game afterwards. It interrupts, and
 * returns FALSE, having said why, if the game cannot be changed now. */
gboolean rd_player_take_control (RdPlayer *self);

/* Takes control and runs @callback: at once, unless the game is in progress and Unassisted, and then
 * only if the person agrees. @reason is the question's body, and @accept_label its button. */
void rd_player_confirm_assist (RdPlayer *self,
                               const char *reason,
                               const char *accept_label,
                               RdPlayerFunc callback,
                               gpointer user_data);

/* The same before the game becomes practice, which is asked about whatever standing it has to lose. */
void rd_player_confirm_practice (RdPlayer *self,
                                 const char *reason,
                                 const char *accept_label,
                                 RdPlayerFunc callback,
                                 gpointer user_data);

/* A person's move, with all its guards. */
void rd_player_move (RdPlayer *self, RdDirection direction);

/* Opens a new practice game at the position shown. */
void rd_player_start_practice (RdPlayer *self);

G_END_DECLS
