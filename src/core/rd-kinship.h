#pragma once

#include "core/rd-history.h"

G_BEGIN_DECLS

/* How one history stands to another. They agree as far as they made the same moves in the same order,
 * whatever time those took. */
typedef enum
{
  RD_KINSHIP_CONTAINS, /* it has all of the other's moves */
  RD_KINSHIP_EXTENDED, /* the other has all of its moves, and more */
  RD_KINSHIP_DIVERGED,
} RdKinship;

RdKinship rd_history_compare (const RdHistory *history, const RdHistory *other);

/* Adds the further moves of a history that extends this one, and takes its redo choices and position. */
void rd_history_catch_up (RdHistory *history, const RdHistory *longer);

G_END_DECLS
