#pragma once

#include "core/rd-summary.h"

G_BEGIN_DECLS

#define RD_FILTER_ANY (-1)

/* Which games a list shows. Each field is RD_FILTER_ANY, or the value that a game must have. */
typedef struct
{
  int rows;
  int columns;
  int variant;
  int mode;
  int standing;
} RdGameFilter;

#define RD_GAME_FILTER_ALL                                                                                   \
  ((RdGameFilter){ RD_FILTER_ANY, RD_FILTER_ANY, RD_FILTER_ANY, RD_FILTER_ANY, RD_FILTER_ANY })

/* A size's bit in a set of sizes. */
#define RD_SIZE_BIT(rows, columns) (G_GUINT64_CONSTANT (1) << (((rows) -2) * 8 + (columns) -2))

gboolean rd_game_filter_matches (const RdGameFilter *self, const RdSummary *summary);

G_END_DECLS
