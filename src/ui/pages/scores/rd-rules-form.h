#pragma once

#include <gtk/gtk.h>

#include "core/rd-rules.h"

G_BEGIN_DECLS

/* A popover that chooses a size and a variant. Signal: "changed" (). */
#define RD_TYPE_RULES_FORM (rd_rules_form_get_type ())
G_DECLARE_FINAL_TYPE (RdRulesForm, rd_rules_form, RD, RULES_FORM, GtkPopover)

GtkWidget *rd_rules_form_new (RdRules rules);
RdRules rd_rules_form_get_rules (RdRulesForm *self);

G_END_DECLS
