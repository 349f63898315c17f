#include "core/rd-game-filter.h"

static gboolean
allows (int wanted, guint value)
{
  return wanted == RD_FILTER_ANY || wanted == (int) value;
}

gboolean
rd_game_filter_matches (const RdGameFilter *self, const RdSummary *summary)
{
  return allows (self->rows, summary->rules.rows) && allows (self->columns, summary->rules.columns) &&
         allows (self->variant, summary->rules.variant) && allows (self->mode, summary->challenge.mode) &&
         allows (self->standing, summary->standing);
}
