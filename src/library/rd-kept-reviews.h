#pragma once

#include "coach/review/rd-review.h"
#include "library/rd-library.h"

G_BEGIN_DECLS

/* The reviews in the database. None of these changes a game or needs its lock. */

/* A review of a stored game's current line, with no move graded. */
RdReview *rd_library_read_line (RdLibrary *self, gint64 id, GError **error);

/* Gives @review its grades if they are kept, and returns whether they were. */
gboolean rd_library_recall_review (RdLibrary *self, gint64 id, RdReview *review);
/* Also rounds the figures of @review as they are kept, and makes drills of the player's own mistakes. It
 * leaves out what a weakened coach has said. */
gboolean rd_library_keep_review (RdLibrary *self, gint64 id, RdReview *review, GError **error);

/* Of a game's current line, or NAN if that has not been reviewed. */
double rd_library_get_accuracy (RdLibrary *self, gint64 id);
/* The gint64 ids of the finished games that this coach has not reviewed, the last played first. */
GArray *rd_library_list_unreviewed (RdLibrary *self, GError **error);

G_END_DECLS
