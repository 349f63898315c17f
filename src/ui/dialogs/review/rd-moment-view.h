#pragma once

#include <gtk/gtk.h>

#include "coach/review/rd-explain.h"
#include "core/rd-history.h"

G_BEGIN_DECLS

/* One moment of a review: its position, marked, and its story. Its buttons activate
 * review.previous-moment, review.next-moment and review.play-on. */
#define RD_TYPE_MOMENT_VIEW (rd_moment_view_get_type ())
G_DECLARE_FINAL_TYPE (RdMomentView, rd_moment_view, RD, MOMENT_VIEW, GtkBox)

/* Screen readers are told too. */
void rd_moment_view_show (RdMomentView *self, const RdReview *review, guint index, const RdHistory *history);

G_END_DECLS
