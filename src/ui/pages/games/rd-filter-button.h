#pragma once

#include <adwaita.h>

#include "library/rd-game-index.h"

G_BEGIN_DECLS

/* A menu that narrows the list of games by size, mode and standing.
 *
 * Signal: "changed" (). */
#define RD_TYPE_FILTER_BUTTON (rd_filter_button_get_type ())
G_DECLARE_FINAL_TYPE (RdFilterButton, rd_filter_button, RD, FILTER_BUTTON, AdwBin)

/* The menu offers the sizes in @index, which must outlive it. */
void rd_filter_button_set_index (RdFilterButton *self, RdGameIndex *index);

const RdGameFilter *rd_filter_button_get_filter (RdFilterButton *self);
/* "5 × 5 · With Help", or "" if it lets every game through. */
char *rd_filter_button_describe (RdFilterButton *self);
void rd_filter_button_clear (RdFilterButton *self);

G_END_DECLS
