#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A titled figure, which shrinks to fit and is never cut short. Properties: "title" and "value". */
#define RD_TYPE_STAT_CARD (rd_stat_card_get_type ())
G_DECLARE_FINAL_TYPE (RdStatCard, rd_stat_card, RD, STAT_CARD, GtkWidget)

void rd_stat_card_set_value (RdStatCard *self, const char *value);

/* Floats @text up from the figure, unless animations are off. */
void rd_stat_card_show_gain (RdStatCard *self, const char *text);

G_END_DECLS
