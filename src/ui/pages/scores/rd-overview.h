#pragma once

#include <gtk/gtk.h>

#include "core/rd-rules.h"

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

/* Both arrays hold RdEntry. Splits come from @unassisted, whichever table is shown. */
void rd_overview_update (GtkBuilder *overview, RdRules rules, const GArray *shown, const GArray *unassisted);
/* The same for a table of times, fastest first. */
void rd_overview_update_times (GtkBuilder *overview, const GArray *times);

G_END_DECLS
