#pragma once

#include "coach/rd-parallel.h"
#include "coach/rd-searcher.h"
#include "core/rd-history.h"

G_BEGIN_DECLS

/* A copy of a game's current line, which another thread can read while the game goes on. */
typedef struct _RdTranscript RdTranscript;

RdTranscript *rd_transcript_new (const RdHistory *history);
void rd_transcript_free (RdTranscript *self);

/* Grades every move, on all cores. The effort is fixed, so the same line always gets the same review.
 * Returns NULL only if it was cancelled. */
RdReview *rd_review_run (RdCoach *coach,
                         const RdTranscript *transcript,
                         GCancellable *cancellable,
                         RdProgressFunc progress,
                         gpointer user_data);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdTranscript, rd_transcript_free)

G_END_DECLS
