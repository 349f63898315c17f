#pragma once

#include "coach/review/rd-review.h"

G_BEGIN_DECLS

/* A review's grades as bytes, without the line itself: see docs/storage.md. Points keep single precision. */
GBytes *rd_review_pack (const RdReview *review);

/* Gives @review the packed grades, unless they are of another line or version: then it stays as it is. */
gboolean rd_review_unpack (RdReview *review, GBytes *packed);

G_END_DECLS
