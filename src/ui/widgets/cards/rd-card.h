#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* What the Games and Scores pages have in common. */

/* "32,412 points" */
char *rd_card_text_points (guint64 score);
/* "1,630 moves" */
char *rd_card_text_moves (guint64 moves);
/* "Tile 2048" */
char *rd_card_text_tile (guint exponent);

/* Makes the message the description, as plain text. */
void rd_status_page_set_error (AdwStatusPage *page, const GError *error);

/* Tells a screen reader its title and description. Connect it to "map". */
void rd_status_page_announce (AdwStatusPage *page);

G_END_DECLS
