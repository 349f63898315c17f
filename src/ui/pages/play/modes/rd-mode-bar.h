#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* A strip with a daily's date and streak, or a sprint's latest split or outcome, and the buttons of that
 * mode. It is hidden in any other game.
 *
 * Signal: "reached" (guint exponent, const char *title, const char *detail), as a sprint's target is made in
 * time. */
#define RD_TYPE_MODE_BAR (rd_mode_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdModeBar, rd_mode_bar, RD, MODE_BAR, RdGameBox)

G_END_DECLS
