#pragma once

#include "library/rd-library.h"

G_BEGIN_DECLS

/* Reviews the library's finished games in the background, one at a time and the latest first. Each kept
 * review makes the library emit "changed".
 *
 * The grading takes only idle time on other threads. Reading a game and keeping its review need the main
 * thread, so they wait for a pause in play.
 *
 * Property: "enabled", FALSE until set. */
#define RD_TYPE_REVIEW_QUEUE (rd_review_queue_get_type ())
G_DECLARE_FINAL_TYPE (RdReviewQueue, rd_review_queue, RD, REVIEW_QUEUE, GObject)

RdReviewQueue *rd_review_queue_new (RdLibrary *library);

G_END_DECLS
