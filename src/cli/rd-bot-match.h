#pragma once

#include "cli/rd-cli-output.h"
#include "coach/rd-selfplay.h"

G_BEGIN_DECLS

typedef struct
{
  const char *command;
  const char *timeout; /* seconds for each answer, as typed, or NULL */
  RdRules rules;
  const RdBoard *board; /* where every game starts, or NULL */
  guint n_games;
  guint max_moves;
  guint64 seed; /* of the first game, and one more for each after it */
} RdBotMatch;

/* Plays the games one after another against one run of the program. Nothing is saved. */
RdSelfplay *rd_bot_match_play (const RdBotMatch *match, RdProgressBar *bar, GError **error);

G_END_DECLS
