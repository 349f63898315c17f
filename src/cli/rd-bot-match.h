#pragma once

#include "cli/rd-cli-output.h"
#include "coach/rd-selfplay.h"

G_BEGIN_DECLS

typedef struct
{
  const char *command;
  const char *timeout; /* seconds for each answer, as typed, or NULL */
  RdSelfplayPlan plan;
} RdBotMatch;

/* Plays the games one after another against one run of the program. Nothing is saved. */
RdSelfplay *rd_bot_match_play (const RdBotMatch *match, RdProgressBar *bar, GError **error);

G_END_DECLS
