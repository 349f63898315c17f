#pragma once

#include <adwaita.h>

#include "ui/pages/play/branches/rd-branch.h"

G_BEGIN_DECLS

/* Two lines of a game side by side, at any move from where they part. It changes nothing. */
#define RD_TYPE_COMPARISON (rd_comparison_get_type ())
G_DECLARE_FINAL_TYPE (RdComparison, rd_comparison, RD, COMPARISON, AdwWindow)

GtkWindow *rd_comparison_new (GtkWindow *parent, RdGame *game, RdBranch *first, RdBranch *second);

G_END_DECLS
