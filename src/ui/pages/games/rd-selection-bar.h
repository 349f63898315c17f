#pragma once

#include "ui/widgets/cards/rd-card-list.h"

G_BEGIN_DECLS

/* While it is visible, games can be selected, and it offers what to do with them. Only a game that the list
 * shows can be selected, so nothing out of sight is ever deleted. */
#define RD_TYPE_SELECTION_BAR (rd_selection_bar_get_type ())
G_DECLARE_FINAL_TYPE (RdSelectionBar, rd_selection_bar, RD, SELECTION_BAR, AdwBin)

/* Call it once. @list must outlive the bar, and is reloaded when the selection changes. */
void rd_selection_bar_bind (RdSelectionBar *self, RdCardList *list);
/* Call it when the list has other games. */
void rd_selection_bar_recount (RdSelectionBar *self);
gboolean rd_selection_bar_is_selected (RdSelectionBar *self, gint64 id);

/* These show the bar. With @is_range, all the games from the one toggled last are selected. */
void rd_selection_bar_toggle (RdSelectionBar *self, gint64 id, gboolean is_range);
void rd_selection_bar_select_all (RdSelectionBar *self);

/* gint64, from the bottom of the list to its top. */
GArray *rd_selection_bar_list_ids (RdSelectionBar *self);
gboolean rd_selection_bar_wants_scores (RdSelectionBar *self);

G_END_DECLS
