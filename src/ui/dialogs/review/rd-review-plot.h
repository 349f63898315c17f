#pragma once

#include <gtk/gtk.h>

#include "coach/review/rd-explain.h"

G_BEGIN_DECLS

typedef enum
{
  RD_PLOT_PROSPECT,
  RD_PLOT_DANGER,
} RdPlotKind;

/* Makes @area draw one figure of each move of @review, in its CSS colour, with a tooltip for each move.
 * @review must have a move, and outlive @area. Returns the index of the move where the figure is highest. */
guint rd_review_plot_set_up (GtkDrawingArea *area, const RdReview *review, RdPlotKind kind);

G_END_DECLS
