#pragma once

#include <adwaita.h>

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Reviews a game's current line, and shows the result. Closing it hides it, and cancels any work.
 *
 * Signal: "play-on" (const RdGradedMove *), when the person wants to make that move again. */
#define RD_TYPE_REVIEW_SHEET (rd_review_sheet_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewSheet, rd_review_sheet, RD, REVIEW_SHEET, AdwWindow)

/* Starts the work. The coach's notice goes in @bars, whose window is the sheet's parent. */
RdReviewSheet *rd_review_sheet_new (RdLibrary *library, RdOpenGame *open_game, GtkBox *bars);

/* Shows the progress or the report. */
void rd_review_sheet_present (RdReviewSheet *self);

/* Whether it has a result, and the game's current line is still the one reviewed. */
gboolean rd_review_sheet_covers_line (RdReviewSheet *self);

G_END_DECLS
