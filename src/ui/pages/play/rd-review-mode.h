#pragma once

#include "ui/widgets/rd-game-box.h"

G_BEGIN_DECLS

/* Review as a mode of Play. It has the actions win.review and win.close-review, and is visible while the
 * review should take the page. Any change to the game ends that. */
#define RD_TYPE_REVIEW_MODE (rd_review_mode_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewMode, rd_review_mode, RD, REVIEW_MODE, RdGameBox)

/* It adds its actions to @actions. The way back to a review that was left to play on goes in @bars. */
RdReviewMode *rd_review_mode_new (RdGameController *controller, GtkBox *bars, GActionMap *actions);

/* While it is visible, the page passes its keys on to this. */
gboolean rd_review_mode_handle_key (RdReviewMode *self, guint keyval, guint keycode, GdkModifierType state);

G_END_DECLS
