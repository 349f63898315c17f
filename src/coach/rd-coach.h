#pragma once

#include "coach/rd-budget.h"
#include "core/rd-advice.h"

G_BEGIN_DECLS

/* What the coach knows: the network and the solved positions. Each is loaded when first needed, and
 * threads can share it. */
typedef struct _RdCoach RdCoach;

RdCoach *rd_coach_new (const char *weights_path);
void rd_coach_free (RdCoach *self);

/* One thread's use of the coach, for boards of one size and variant. It sees nothing but boards. */
typedef struct _RdThinker RdThinker;

/* @coach and @cancellable, which may be NULL, must outlive it. Once that is cancelled, calls return soon
 * with answers that mean nothing. */
RdThinker *rd_thinker_new (RdCoach *coach, RdRules rules, RdEffort effort, GCancellable *cancellable);
void rd_thinker_free (RdThinker *self);

/* Why it is weaker than it should be, or NULL. It lives as long as the coach. */
const char *rd_thinker_get_notice (const RdThinker *self);

/* Values every move, within the effort. The answer does not depend on earlier calls. */
RdAdvice rd_thinker_advise (RdThinker *self, const RdBoard *board);

/* Finds only the best move, and returns FALSE if there is none. The effort is an average over these
 * calls: what easy moves save is spent on hard ones. */
gboolean rd_thinker_choose (RdThinker *self, const RdBoard *board, RdDirection *direction);

/* The same without looking ahead, which takes about a microsecond. */
gboolean rd_thinker_choose_at_a_glance (RdThinker *self, const RdBoard *board, RdDirection *direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdCoach, rd_coach_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdThinker, rd_thinker_free)

G_END_DECLS
