#pragma once

#include "core/rd-day.h"
#include "core/rd-rules.h"

G_BEGIN_DECLS

/* The numbers are stored. */
typedef enum
{
  RD_MODE_NORMAL,
  RD_MODE_DAILY,
  RD_MODE_SPRINT,
} RdMode;

#define RD_N_MODES 3

/* A sprint's target is from 8, which no opening has, to 1,048,576. */
#define RD_MIN_TARGET_EXPONENT 3
#define RD_MAX_TARGET_EXPONENT 20

/* A mode with what it needs. All zero is a normal game. */
typedef struct
{
  RdMode mode;
  RdDay day;             /* of a daily, else 0 */
  guint target_exponent; /* of a sprint, else 0 */
} RdChallenge;

/* How a sprint stands. Any other game's is RD_ATTEMPT_OPEN. The numbers are stored. */
typedef enum
{
  RD_ATTEMPT_OPEN,
  RD_ATTEMPT_REACHED,
  RD_ATTEMPT_FAILED, /* by a step back, or with no move left */
} RdAttemptState;

#define RD_N_ATTEMPT_STATES 3

const char *rd_mode_get_nick (RdMode mode);
/* Translated. */
const char *rd_mode_get_title (RdMode mode);

const char *rd_attempt_get_nick (RdAttemptState attempt);

/* The highest target that a sprint by @rules can have. */
guint rd_rules_get_max_target_exponent (RdRules rules);
/* Reads a tile's value, such as "2048". */
gboolean rd_target_parse (const char *text, guint *exponent, GError **error);

/* The mode follows from which of the two is not 0. */
RdChallenge rd_challenge_make (RdDay day, guint target_exponent);
/* Reads the flags --daily, --date and --sprint. Either text may be NULL. */
gboolean rd_challenge_parse (gboolean is_daily,
                             const char *date,
                             const char *target,
                             RdChallenge *challenge,
                             GError **error);
/* Checks that a game by @rules can have it. */
gboolean rd_challenge_check (RdChallenge challenge, RdRules rules, GError **error);
/* "Daily 2026-12-26" or "Sprint to 2048", translated, or NULL for a normal game. */
char *rd_challenge_describe (RdChallenge challenge);

G_END_DECLS
