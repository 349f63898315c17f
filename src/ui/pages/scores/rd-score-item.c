#include "config.h"

#include "ui/pages/scores/rd-score-item.h"

struct _RdScoreItem
{
  GObject parent_instance;

  GArray *table;
  guint index;
  gboolean is_current;
};

G_DEFINE_FINAL_TYPE (RdScoreItem, rd_score_item, G_TYPE_OBJECT)

static void
rd_score_item_finalize (GObject *object)
{
  g_clear_pointer (&RD_SCORE_ITEM (object)->table, g_array_unref);

  G_OBJECT_CLASS (rd_score_item_parent_class)->finalize (object);
}

static void
rd_score_item_class_init (RdScoreItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_score_item_finalize;
}

static void
rd_score_item_init (RdScoreItem *self)
{
}

RdScoreItem *
rd_score_item_new (guint index)
{
  RdScoreItem *self = g_object_new (RD_TYPE_SCORE_ITEM, NULL);

  self->index = index;

  return self;
}

void
rd_score_item_set_table (RdScoreItem *self, GArray *table, gboolean is_current)
{
  g_array_ref (table);
  g_clear_pointer (&self->table, g_array_unref);
  self->table = table;
  self->is_current = is_current;
}

const RdEntry *
rd_score_item_get_entry (RdScoreItem *self)
{
  return &g_array_index (self->table, RdEntry, self->index);
}

guint
rd_score_item_get_rank (RdScoreItem *self)
{
  return self->index + 1;
}

guint
rd_score_item_get_last_rank (RdScoreItem *self)
{
  return self->table->len;
}

gboolean
rd_score_item_is_current (RdScoreItem *self)
{
  return self->is_current;
}
