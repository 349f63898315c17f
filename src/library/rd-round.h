#pragma once

#include "library/rd-drills.h"

G_BEGIN_DECLS

#define RD_ROUND_LENGTH 10

typedef struct
{
  RdExercise exercise; /* as it is shown */
  gint64 game_id;      /* 0 for a lesson, or if the game has gone */
  guint move;          /* its number in that game, or 0 for a lesson */

  gboolean is_answered;
  RdVerdict verdict;
  gint64 due; /* when a drill comes back */
} RdRoundItem;

/* A few exercises in a row, each answered once with rd_round_answer(), which saves the answer. */
typedef struct
{
  RdLibrary *library;
  gboolean is_of_lesson;
  guint length;
  RdRoundItem items[RD_ROUND_LENGTH];
} RdRound;

/* The drills that are due, or if none is, those that come next. Each is in a random reflection. With no drill
 * at all, the round is empty. */
RdRound *rd_round_new_for_drills (RdLibrary *library, GError **error);
/* The lesson's next exercises that are not solved, easiest first, or some of any once all are. */
RdRound *rd_round_new_for_lesson (RdLibrary *library, RdCause cause, GError **error);
void rd_round_free (RdRound *self);

guint rd_round_count_right (const RdRound *self);

/* @direction must be possible, and the item not answered yet. It gets its verdict even if saving fails. */
gboolean rd_round_answer (RdRound *self, guint index, RdDirection direction, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdRound, rd_round_free)

G_END_DECLS
