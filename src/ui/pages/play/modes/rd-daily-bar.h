#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* A strip that names a daily, and leads to the calendar and the result to share. It is hidden in any other
 * game. */
#define RD_TYPE_DAILY_BAR (rd_daily_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdDailyBar, rd_daily_bar, RD, DAILY_BAR, RdGameBox)

G_END_DECLS
