#pragma once

#include "ui/widgets/rd-mark.h"

G_BEGIN_DECLS

/* A line over evenly spaced values, in the widget's CSS colour. With the style class "filled", the area
 * under it is tinted. Its owner gives it a height, and an accessible label and description.
 *
 * Signals:
 *   "picked" (guint index): the pointer was pressed or dragged there, or near a mark there.
 *   "describe" (guint index), which returns a string: the tooltip for that value, or NULL for none. */
#define RD_TYPE_CHART (rd_chart_get_type ())
G_DECLARE_FINAL_TYPE (RdChart, rd_chart, RD, CHART, GtkWidget)

/* The values at the bottom and the top edge, which are 0 and 1 unless set. */
void rd_chart_set_range (RdChart *self, double bottom, double top);

/* Takes the arrays. @line and the faint @dots are doubles, as many of one as of the other, with NAN where
 * there is none. @marks are RdMarks, which sit on the line. The last two may be NULL. */
void rd_chart_set_values (RdChart *self, GArray *line, GArray *dots, GArray *marks);

/* An upright line at @index, or none for -1. */
void rd_chart_set_cursor (RdChart *self, int index);

G_END_DECLS
