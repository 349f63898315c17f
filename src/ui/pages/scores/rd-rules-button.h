#pragma once

#include <adwaita.h>

#include "core/rd-rules.h"

G_BEGIN_DECLS

/* Shows a size and a variant, and opens a form to choose any other.
 *
 * Signal: "changed" (), when the player does. */
#define RD_TYPE_RULES_BUTTON (rd_rules_button_get_type ())
G_DECLARE_FINAL_TYPE (RdRulesButton, rd_rules_button, RD, RULES_BUTTON, AdwBin)

RdRules rd_rules_button_get_rules (RdRulesButton *self);
void rd_rules_button_set_rules (RdRulesButton *self, RdRules rules);

G_END_DECLS
