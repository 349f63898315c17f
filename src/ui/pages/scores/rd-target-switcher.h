#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Chooses between the scores and the tables of times. It is hidden while there are only scores.
 *
 * Signal: "changed" (), when the player has chosen. */
#define RD_TYPE_TARGET_SWITCHER (rd_target_switcher_get_type ())
G_DECLARE_FINAL_TYPE (RdTargetSwitcher, rd_target_switcher, RD, TARGET_SWITCHER, AdwBin)

/* Offers the target 2^N for each bit N of @targets, and the chosen one in any case. */
void rd_target_switcher_set_targets (RdTargetSwitcher *self, guint32 targets);

/* An exponent, or 0 for the scores. */
guint rd_target_switcher_get_target (RdTargetSwitcher *self);
/* It shows from the next rd_target_switcher_set_targets() on. */
void rd_target_switcher_set_target (RdTargetSwitcher *self, guint exponent);

G_END_DECLS
