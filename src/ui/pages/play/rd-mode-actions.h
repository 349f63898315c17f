#pragma once

#include "ui/model/rd-game-controller.h"
#include "ui/widgets/rd-page.h"

G_BEGIN_DECLS

/* Gives @page these actions: daily, which shows the calendar; play-daily (u YYYYMMDD); copy-result; sprint,
 * which starts one to the target last chosen; keep-sprint; and splits. */
void rd_mode_actions_add (RdPage *page, RdGameController *controller);

G_END_DECLS
