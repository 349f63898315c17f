#pragma once

#include <gtk/gtk.h>

#include "ui/pages/play/branches/rd-branch.h"

G_BEGIN_DECLS

/* A row of an RdBranches. */
#define RD_TYPE_BRANCH_CARD (rd_branch_card_get_type ())
G_DECLARE_FINAL_TYPE (RdBranchCard, rd_branch_card, RD, BRANCH_CARD, GtkBox)

void rd_branch_card_show (RdBranchCard *self, const RdBranch *branch);

G_END_DECLS
