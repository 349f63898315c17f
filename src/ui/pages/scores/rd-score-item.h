#pragma once

#include <glib-object.h>

#include "core/rd-entry.h"

G_BEGIN_DECLS

/* A rank of a score table in a list model, with whichever entry holds it now. */
#define RD_TYPE_SCORE_ITEM (rd_score_item_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreItem, rd_score_item, RD, SCORE_ITEM, GObject)

RdScoreItem *rd_score_item_new (guint index);

/* Shares @table, an array of RdEntry, best first. Call it before the item is shown. */
void rd_score_item_set_table (RdScoreItem *self, GArray *table, gboolean is_current);

const RdEntry *rd_score_item_get_entry (RdScoreItem *self);
guint rd_score_item_get_rank (RdScoreItem *self);
guint rd_score_item_get_last_rank (RdScoreItem *self);
gboolean rd_score_item_is_current (RdScoreItem *self);

G_END_DECLS
