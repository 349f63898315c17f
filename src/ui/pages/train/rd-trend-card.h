#pragma once

#include "library/rd-progress.h"
#include "ui/widgets/rd-focus-box.h"

G_BEGIN_DECLS

/* One measure of progress: a dot for each game, their rolling mean, and the trend in words. It hides while
 * there is no game. */
#define RD_TYPE_TREND_CARD (rd_trend_card_get_type ())
G_DECLARE_FINAL_TYPE (RdTrendCard, rd_trend_card, RD, TREND_CARD, RdFocusBox)

void rd_trend_card_show (RdTrendCard *self, const RdProgress *progress, RdMeasure measure);

G_END_DECLS
