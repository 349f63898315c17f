#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

#define RD_MAX_MOVES 10000000
/* The highest score that a game can start from, which leaves room for every merge after it. */
#define RD_MAX_OPENING_SCORE (G_GUINT64_CONSTANT (1) << 53)

/* Every position that a game has been in, as a tree. Its nodes are numbered in the order they were
 * made, from RD_OPENING, and never go away. The current line runs from the opening through the current
 * node to the end of its redo chain. */
typedef struct _RdHistory RdHistory;

/* The opening is nobody's child, so this also means "none" where a child is asked for. */
#define RD_OPENING 0

/* What leads to a node. */
typedef struct
{
  guint parent;
  RdDirection direction;
  RdTile tile;
  guint32 duration_ms;
} RdMove;

/* What a node holds. Moves and time count from the opening. */
typedef struct
{
  RdBoard board;
  guint moves;
  guint64 score;
  gint64 play_ms;
} RdPosition;

/* A move as it is drawn. */
typedef struct
{
  RdBoard before;
  RdDirection direction;
  RdSlide slide;
  RdTile tile;
} RdStep;

RdHistory *rd_history_new (const RdBoard *opening, guint64 score, RdVariant variant, GError **error);
void rd_history_free (RdHistory *self);

/* Makes room for @n_moves in all, which speeds up adding very many. */
void rd_history_reserve (RdHistory *self, guint n_moves);

RdRules rd_history_get_rules (const RdHistory *self);
/* Moves in the whole tree, which is also the number of the newest node. */
guint rd_history_get_n_moves (const RdHistory *self);
/* Covers the opening, every move and every redo choice. */
guint64 rd_history_get_checksum (const RdHistory *self);

/* Makes a node, unless the rules forbid @move; the error then gives the move's number. The current node
 * stays, and a node's first child is its redo choice until another is visited. */
gboolean rd_history_add (RdHistory *self, const RdMove *move, GError **error);
/* The same for each in turn, and much faster. On an error, those before it stay. */
gboolean rd_history_add_moves (RdHistory *self, const RdMove *moves, guint n_moves, GError **error);

/* Any node, in a time that does not grow with the game. The opening has no move and no step. */
RdPosition rd_history_get_position (const RdHistory *self, guint node);
RdMove rd_history_get_move (const RdHistory *self, guint node);
RdStep rd_history_get_step (const RdHistory *self, guint node);
guint rd_history_get_depth (const RdHistory *self, guint node);
guint rd_history_get_top_exponent (const RdHistory *self, guint node);
guint rd_history_get_child (const RdHistory *self, guint node, RdDirection direction);
guint rd_history_get_first_child (const RdHistory *self, guint node);
guint rd_history_get_redo_child (const RdHistory *self, guint node);

guint rd_history_get_current (const RdHistory *self);
/* Both are valid until the history changes. */
const RdPosition *rd_history_get_current_position (const RdHistory *self);
const RdPosition *rd_history_get_end_position (const RdHistory *self);
/* The node after @moves moves of the current line, up to the end position's count. */
guint rd_history_get_line_node (const RdHistory *self, guint moves);
gboolean rd_history_is_on_line (const RdHistory *self, guint node);

/* Makes @node current, and bends the current line through it. */
void rd_history_go_to (RdHistory *self, guint node);

/* The nodes with more than one child, in the order they became so. */
const guint *rd_history_get_forks (const RdHistory *self, guint *n_forks);

/* The nodes at which a move ended the game, oldest first. */
const guint *rd_history_get_endings (const RdHistory *self, guint *n_endings);

/* The children that were made redo choices, oldest first. It only grows, so a reader that
 * remembers its length can tell what has changed. */
const guint *rd_history_get_choice_log (const RdHistory *self, guint *length);

/* Makes each of @choices its parent's redo choice, and @current the current node, as they were saved.
 * If they do not fit the tree, the history is fit only to be freed. */
gboolean rd_history_restore (RdHistory *self,
                             const guint *choices,
                             guint n_choices,
                             guint current,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdHistory, rd_history_free)

G_END_DECLS
