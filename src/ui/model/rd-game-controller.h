#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* A game as a person plays it: any open game, or one that is not saved. Widgets bind to it, and so need
 * not notice when it takes another game. It guards every change: the game must be ours to write, and must
 * not lose its standing by a slip. While shown, a game that is open elsewhere follows what is played there.
 *
 * Properties that its owner sets:
 *   "library"
 *   "open-game", "game": setting either sets the other. A game that is not saved has no open game.
 *   "purist": the person wants no undo and no hints.
 *   "asks-first": the person wants a question before a game loses its standing.
 *   "branches-freely": but not before a branch.
 *   "shown": the board is on the screen. "watched": its window is active too, so the clock may run.
 * Read-only properties, each notified only when it changes:
 *   "score", "moves", "over", "standing", "writable"
 *   "total-moves": the moves of all lines.
 *   "can-undo", "can-redo", "can-replay", "can-switch-line", "can-coach", "can-hint", "can-review"
 *   "asking": a question waits for rd_game_controller_answer().
 * Signals:
 *   "position-changed" (const RdChange *): the game's own signal, after its other handlers.
 *   "blocked" (guint direction): a move changed nothing.
 *   "interrupted" (): whatever plays by itself must stop.
 *   "asked" (const RdQuestion *): show this question until "asking" is FALSE.
 *   "question-ignored" (): a change was refused because the question still waits.
 *   "failed" (const GError *): a change was refused for this reason. */
#define RD_TYPE_GAME_CONTROLLER (rd_game_controller_get_type ())
G_DECLARE_FINAL_TYPE (RdGameController, rd_game_controller, RD, GAME_CONTROLLER, GObject)

typedef enum
{
  RD_QUESTION_ASSIST,    /* asked while an unassisted game is in progress */
  RD_QUESTION_BRANCH,    /* the same, of a move that differs from the one undone */
  RD_QUESTION_PRACTICE,  /* asked of any game that is ranked */
  RD_QUESTION_GAME_FULL, /* always asked */
} RdQuestionKind;

typedef struct
{
  RdQuestionKind kind;
  const char *body;
  const char *accept_label;
} RdQuestion;

typedef enum
{
  RD_ANSWER_CANCEL,
  RD_ANSWER_ACCEPT,
  RD_ANSWER_RETURN, /* to the latest move */
} RdAnswer;

typedef void (*RdAcceptFunc) (gpointer user_data);

RdGameController *rd_game_controller_new (RdLibrary *library);

RdLibrary *rd_game_controller_get_library (RdGameController *self);
RdOpenGame *rd_game_controller_get_open_game (RdGameController *self);
void rd_game_controller_set_open_game (RdGameController *self, RdOpenGame *open_game);
/* NULL until it is given one. */
RdGame *rd_game_controller_get_game (RdGameController *self);
/* For a game that is not saved. */
void rd_game_controller_set_game (RdGameController *self, RdGame *game);

void rd_game_controller_interrupt (RdGameController *self);

/* Call it before changing the game at a person's wish, and get the game afterwards. It interrupts, and
 * returns FALSE, having signalled why, if the game cannot be changed now. */
gboolean rd_game_controller_take_control (RdGameController *self);

/* Takes control and runs @on_accept: at once if @question need not be asked, or else if the person agrees
 * before the position changes. */
void rd_game_controller_confirm (RdGameController *self,
                                 const RdQuestion *question,
                                 RdAcceptFunc on_accept,
                                 gpointer user_data);
void rd_game_controller_answer (RdGameController *self, RdAnswer answer);

/* A person's move, and a jump along the current line, with all their guards. */
void rd_game_controller_move (RdGameController *self, RdDirection direction);
/* For a key whose event has the time @event_ms, by which a sprint goes. */
void rd_game_controller_move_at (RdGameController *self, RdDirection direction, guint32 event_ms);
void rd_game_controller_seek (RdGameController *self, guint moves);

G_END_DECLS
