#pragma once

#include "core/rd-board.h"

G_BEGIN_DECLS

/* A row or a column, which the processor handles as one value. The cells past its end are 0. */
typedef gint8 RdStrip __attribute__ ((vector_size (16)));

/* A board and its score, in a form for playing through many moves. It follows the rules of rd_board_slide()
 * several times faster, but cannot say where each tile went. */
typedef struct
{
  RdStrip strips[RD_MAX_SIDE];
  gboolean holds_columns;
  RdRules rules;
  guint top_exponent;
  guint64 score_offset;
} RdReplayer;

void rd_replayer_start (RdReplayer *self, const RdBoard *board, guint64 score, RdVariant variant);
/* Returns whether anything moved. */
gboolean rd_replayer_slide (RdReplayer *self, RdDirection direction);
/* Fails unless the tile's cell exists and is empty. */
gboolean rd_replayer_place (RdReplayer *self, RdTile tile);
gboolean rd_replayer_is_over (const RdReplayer *self);
/* Fills @board, and returns the score. */
guint64 rd_replayer_read (const RdReplayer *self, RdBoard *board);

G_END_DECLS
