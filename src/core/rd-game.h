#pragma once

#include <glib-object.h>

#include "core/rd-entry.h"
#include "core/rd-history.h"
#include "core/rd-record.h"
#include "core/rd-summary.h"

G_BEGIN_DECLS

/* How a new game starts. Only the rules are needed. */
typedef struct
{
  RdRules rules;
  gboolean has_seed; /* a chosen seed makes the game assisted */
  guint64 seed;
  const RdBoard *board; /* a set position gives the size, and makes the game practice */
  gboolean practice;
  const char *name;
  RdChallenge challenge; /* a daily has its own seed, and is assisted unless it is today's */
} RdSetup;

/* Who makes a move, which decides the best standing that the game can keep. */
typedef enum
{
  RD_MOVER_PERSON,
  RD_MOVER_SCRIPT,
  RD_MOVER_COACH,
} RdMover;

typedef enum
{
  RD_CHANGE_MOVE,
  RD_CHANGE_UNDO,
  RD_CHANGE_REDO,
  RD_CHANGE_JUMP,
} RdChangeKind;

typedef struct
{
  RdChangeKind kind;
  RdStep step;           /* the move made, or the one taken back; nothing for a jump */
  gboolean is_new;       /* the move made a node */
  gboolean reached_goal; /* it is new, and made the first goal tile of its line */
} RdChange;

/* One game: its history, its standing and what it has earned. It belongs to one thread at a time.
 *
 * Property: "standing", which is read-only.
 * Signals, in this order and before that is notified:
 *   "modified" (): something that is stored has changed. Saving happens here.
 *   "position-changed" (const RdChange *): the current position is another. Drawing happens here. */
#define RD_TYPE_GAME (rd_game_get_type ())
G_DECLARE_FINAL_TYPE (RdGame, rd_game, RD, GAME, GObject)

/* Checks that its parts fit together, as rd_game_new() does. */
gboolean rd_setup_check (const RdSetup *setup, GError **error);

RdGame *rd_game_new (const RdSetup *setup, GError **error);
/* A game as it was kept. Takes @history, even on an error. @name may be NULL. */
RdGame *rd_game_new_from_record (RdHistory *history,
                                 const RdRecord *record,
                                 const char *name,
                                 GError **error);

const RdHistory *rd_game_get_history (RdGame *self);
const RdRecord *rd_game_get_record (RdGame *self);
RdRules rd_game_get_rules (RdGame *self);
RdStanding rd_game_get_standing (RdGame *self);
/* Valid until the game changes. */
const RdPosition *rd_game_get_position (RdGame *self);
/* Whether the current position has no move. */
gboolean rd_game_is_over (RdGame *self);
/* Whether the end of the current line has none. */
gboolean rd_game_is_finished (RdGame *self);
/* Whether it is a sprint whose clock runs: it has a move, and has neither reached its target nor failed. */
gboolean rd_game_is_sprinting (RdGame *self);
/* With an id of 0. Clear it after use. */
RdSummary rd_game_summarize (RdGame *self);
/* Returns FALSE if the game has no entry in @table. */
gboolean rd_game_get_entry (RdGame *self, RdTable table, RdEntry *entry);
/* The UUID that its entry in @table has, or would have. */
const RdUuid *rd_game_get_entry_uuid (RdGame *self, RdTable table);

/* NULL if it has none. A name of nothing but spaces removes it. */
const char *rd_game_get_name (RdGame *self);
gboolean rd_game_set_name (RdGame *self, const char *name, GError **error);

/* The same for a line, which is known by its start node: see rd-lines.h. */
const char *rd_game_get_line_name (RdGame *self, guint start_node);
gboolean rd_game_set_line_name (RdGame *self, guint start_node, const char *name, GError **error);
/* The start nodes of the lines that have a name, as guint, in order. */
GArray *rd_game_list_named_lines (RdGame *self);
/* It starts at 0 and grows with each change to a line's name. */
guint rd_game_get_line_names_serial (RdGame *self);

/* Does nothing if the game already stands as low. */
void rd_game_lower_standing (RdGame *self, RdStanding standing);
/* Whether a review of the current line could help with moves to come. After a finished line, any further move
 * is a branch, which lowers the standing anyway. */
gboolean rd_game_is_helped_by_review (RdGame *self);
/* For when the player is shown a review of the current line. */
void rd_game_note_review (RdGame *self);
/* Takes it out of Unassisted, with what it has earned there. This is for a game that is not stored yet. */
void rd_game_forfeit_unassisted (RdGame *self);
/* Makes it someone else's game, with nothing earned. This is for a game that is not stored yet. */
void rd_game_make_foreign (RdGame *self);

gboolean rd_game_can_move (RdGame *self, RdDirection direction);
/* Whether that move is possible and would start a branch. */
gboolean rd_game_would_branch (RdGame *self, RdDirection direction);
/* Makes a possible move. It fails only at the limit of moves, with RD_ERROR_LIMIT. A move that was
 * made before keeps its first duration. */
gboolean rd_game_move (RdGame *self,
                       RdDirection direction,
                       guint32 duration_ms,
                       RdMover mover,
                       GError **error);

gboolean rd_game_can_undo (RdGame *self);
gboolean rd_game_can_redo (RdGame *self);
/* These four return whether the position changed, which makes a running sprint fail. */
gboolean rd_game_undo (RdGame *self);
gboolean rd_game_redo (RdGame *self);
/* To any node, on any line. */
gboolean rd_game_go_to (RdGame *self, guint node);
/* To the position after @moves moves of the current line, or to its end if it is shorter. */
gboolean rd_game_seek (RdGame *self, guint moves);

/* Takes on the moves, position and gains of @longer, which must extend this game: see rd-kinship.h. */
void rd_game_extend (RdGame *self, RdGame *longer);
/* Gives the game another identity, derived from its own, and takes it out of Unassisted. */
void rd_game_become_copy (RdGame *self);

G_END_DECLS
