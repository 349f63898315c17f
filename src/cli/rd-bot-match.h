#pragma once

#include "cli/rd-cli-output.h"
#include "coach/rd-selfplay.h"

G_BEGIN_DECLS

/* Plays the games one after another against one run of the program. Nothing is saved. @timeout is the seconds
 * for each answer, as typed, or NULL. */
RdSelfplay *rd_bot_match_play (const char *command,
                               const char *timeout,
                               const RdSelfplayPlan *plan,
                               RdProgressBar *bar,
                               GError **error);

G_END_DECLS
