#pragma once

#include "coach/rd-advice.h"
#include "coach/rd-budget.h"
#include "coach/rd-coach.h"

G_BEGIN_DECLS

/* One thread's use of the coach, for boards of one size and variant. It sees nothing but boards. */
typedef struct _RdSearcher RdSearcher;

/* @coach and @cancellable, which may be NULL, must outlive it. Once that is cancelled, calls return soon
 * with answers that mean nothing. */
RdSearcher *rd_searcher_new (RdCoach *coach, RdRules rules, RdEffort effort, GCancellable *cancellable);
void rd_searcher_free (RdSearcher *self);

/* Why it is weaker than it should be, or NULL. It lives as long as the coach. */
const char *rd_searcher_get_notice (const RdSearcher *self);

/* How many boards it has looked at, from the start of its last advice if there was one. */
gint64 rd_searcher_get_n_boards (const RdSearcher *self);

/* Values every move, within the effort. The answer does not depend on earlier calls. */
RdAdvice rd_searcher_advise (RdSearcher *self, const RdBoard *board);

/* The health of the best move, without looking ahead, or 0 if there is none. */
double rd_searcher_estimate_health (RdSearcher *self, const RdBoard *board);

/* Finds only the best move, and returns FALSE if there is none. The effort is an average over these
 * calls: what easy moves save is spent on hard ones. */
gboolean rd_searcher_choose (RdSearcher *self, const RdBoard *board, RdDirection *direction);

/* The same without looking ahead, which takes about a microsecond. */
gboolean rd_searcher_choose_without_search (RdSearcher *self, const RdBoard *board, RdDirection *direction);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdSearcher, rd_searcher_free)

G_END_DECLS
