#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* Why a mistake was one: a test on the boards that holds for the played move and fails for the better one.
 * docs/review.md defines each. The numbers are stored: append only. */
typedef enum
{
  RD_CAUSE_NONE,
  RD_CAUSE_CORNER,
  RD_CAUSE_OPEN_ROW,
  RD_CAUSE_FORCED,
  RD_CAUSE_BURIED,
  RD_CAUSE_CHAIN,
  RD_CAUSE_MISSED_MERGE,
  RD_CAUSE_SPACE,
  RD_CAUSE_GAP,
  RD_CAUSE_MISSED_PAIR,
  RD_CAUSE_MISSED_CORNER,
  RD_CAUSE_MISSED_SETUP,
  RD_CAUSE_MISSED_ORDER,
} RdCause;

#define RD_N_CAUSES 13

/* What a test found on the board that one of the two moves leads to, before the new tile. */
typedef struct
{
  gboolean is_marked[RD_MAX_CELLS]; /* the cells that matter */
  double chance; /* of being forced, of running out of space, or of the merge that is set up */
} RdEvidence;

typedef struct
{
  RdCause cause;
  guint exponents[2]; /* of the tiles that it is about, the larger first, or 0 */
  RdDirection edge;   /* for an open row or a forced move, where the large tiles are */
  RdEvidence played;
  RdEvidence better;
} RdReason;

/* The cause that best tells two possible moves apart. It does not ask which of them is the better one. */
RdReason rd_reason_find (const RdBoard *board, RdVariant variant, RdDirection played, RdDirection better);
/* Whether the one test of @cause holds, however weakly and whatever others do. */
gboolean rd_cause_holds (RdCause cause,
                         const RdBoard *board,
                         RdVariant variant,
                         RdDirection played,
                         RdDirection better);

/* The untranslated word of the command line, or NULL for no cause. */
const char *rd_cause_get_nick (RdCause cause);

G_END_DECLS
