#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the RdBranch in its "item" property, in an RdBranches. */
#define RD_TYPE_BRANCH_CARD (rd_branch_card_get_type ())
G_DECLARE_FINAL_TYPE (RdBranchCard, rd_branch_card, RD, BRANCH_CARD, GtkBox)

G_END_DECLS
