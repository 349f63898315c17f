#pragma once

#include <glib-object.h>

#include "core/rd-entry.h"

G_BEGIN_DECLS

/* A line of a score table in a list model. It never changes. */
#define RD_TYPE_SCORE_ITEM (rd_score_item_get_type ())
G_DECLARE_FINAL_TYPE (RdScoreItem, rd_score_item, RD, SCORE_ITEM, GObject)

/* Shares @table, an array of RdEntry, best first. */
RdScoreItem *rd_score_item_new (GArray *table, guint index, gboolean is_current);

const RdEntry *rd_score_item_get_entry (RdScoreItem *self);
guint rd_score_item_get_rank (RdScoreItem *self);
guint rd_score_item_get_last_rank (RdScoreItem *self);
gboolean rd_score_item_is_current (RdScoreItem *self);

G_END_DECLS
