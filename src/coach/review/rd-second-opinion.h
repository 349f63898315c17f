#pragma once

#include "coach/rd-judge.h"

G_BEGIN_DECLS

/* Whether players of other styles than the steady one also find @played worse than @better, so that it is no
 * matter of style. Only 4x4 has such players, and elsewhere the answer is yes. @judge may be NULL. */
gboolean rd_second_opinion_agrees (const RdJudge *judge,
                                   const RdBoard *board,
                                   RdVariant variant,
                                   RdDirection played,
                                   RdDirection better);

G_END_DECLS
