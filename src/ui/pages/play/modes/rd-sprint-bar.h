#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* A strip with a sprint's latest split or its outcome, and its buttons. It is hidden in any other game.
 *
 * Signal: "reached" (guint exponent, const char *title, const char *detail), as the target is made in time.
 */
#define RD_TYPE_SPRINT_BAR (rd_sprint_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdSprintBar, rd_sprint_bar, RD, SPRINT_BAR, RdGameBox)

G_END_DECLS
