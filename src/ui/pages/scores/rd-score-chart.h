#pragma once

#include "ui/widgets/rd-focus-box.h"

G_BEGIN_DECLS

/* A bar chart of a table's scores in the order they were made. Each bar has its figures as text too. */
#define RD_TYPE_SCORE_CHART (rd_score_chart_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreChart, rd_score_chart, RD, SCORE_CHART, RdFocusBox)

/* RdPeriod. With none, the chart hides. */
void rd_score_chart_set_periods (RdScoreChart *self, const GArray *array);

G_END_DECLS
