#pragma once

#include <gtk/gtk.h>

#include "library/rd-score-table.h"

G_BEGIN_DECLS

/* A score table's statistics, as panels for the page to place. The overview is the builder that owns them. */

typedef enum
{
  RD_PANEL_SUMMARY,
  RD_PANEL_CHART,
  /* A narrow page folds these away. */
  RD_PANEL_TOTALS,
  RD_PANEL_REACHED,
  RD_PANEL_SPLITS,
} RdPanel;

#define RD_N_PANELS 5

GtkBuilder *rd_overview_new (void);

GtkWidget *rd_overview_get_panel (GtkBuilder *overview, RdPanel panel);

/* Fills the summary and the chart, and hides the panels that such a table lacks. */
void rd_overview_update (GtkBuilder *overview, const RdScoreTable *table);
/* Fills the others. Splits come from @records. */
void rd_overview_update_details (GtkBuilder *overview,
                                 const RdScoreTable *table,
                                 const RdScoreTable *records);

G_END_DECLS
