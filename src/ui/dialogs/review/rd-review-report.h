#pragma once

#include <adwaita.h>

#include "coach/review/rd-explain.h"
#include "core/rd-history.h"

G_BEGIN_DECLS

/* A review's accuracy, grades, charts and moments. A moment's row activates review.show-moment with
 * its index. */
#define RD_TYPE_REVIEW_REPORT (rd_review_report_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewReport, rd_review_report, RD, REVIEW_REPORT, GtkBox)

/* @review must have a move, and outlive the report. */
RdReviewReport *rd_review_report_new (const RdReview *review, const RdHistory *history);

void rd_review_report_focus_summary (RdReviewReport *self);
void rd_review_report_focus_moment (RdReviewReport *self, guint index);

G_END_DECLS
