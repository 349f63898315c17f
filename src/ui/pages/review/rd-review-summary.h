#pragma once

#include "ui/model/rd-review-session.h"
#include "ui/widgets/rd-focus-box.h"

G_BEGIN_DECLS

/* The card on the whole game: the work's progress or the accuracy, the counts, and the chart of the risk. */
#define RD_TYPE_REVIEW_SUMMARY (rd_review_summary_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewSummary, rd_review_summary, RD, REVIEW_SUMMARY, RdFocusBox)

/* Call it once. The card then follows @session, which must outlive it. */
void rd_review_summary_set_session (RdReviewSummary *self, RdReviewSession *session);

G_END_DECLS
