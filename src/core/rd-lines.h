#pragma once

#include "core/rd-history.h"

G_BEGIN_DECLS

/* The smallest tile that counts as big on a board that reaches 2048: 128. */
#define RD_FIRST_MILESTONE_EXPONENT 7

/* A place on the current line that is worth a mark on the timeline. */
typedef struct
{
  guint moves;
  guint exponent; /* the big tile first made here, or 0 */
  gboolean is_fork;
} RdLandmark;

/* One way that the game went, from the opening to a node with no child. */
typedef struct
{
  guint start_node; /* RD_OPENING for the first line. It stays the same as the line grows. */
  guint end_node;
  guint fork_moves; /* the moves that it shares with the older line that it left */
  gboolean is_first;
  gboolean is_current;
} RdLine;

/* RdLandmark, in order, at most one for each move. The time does not grow with the line's length. */
GArray *rd_history_list_landmarks (const RdHistory *history);

/* After how many moves the current line first has a tile above 2^@exponent, or its length if it never does.
 */
guint rd_history_find_first_above (const RdHistory *history, guint exponent);

/* RdLine, one for each end of the tree, oldest first. */
GArray *rd_history_list_lines (const RdHistory *history);

/* Whether @node, which may be any number, is the start of a line. */
gboolean rd_history_starts_line (const RdHistory *history, guint node);
/* The last node that the ways to both nodes share. */
guint rd_history_find_parting (const RdHistory *history, guint node, guint other);

G_END_DECLS
