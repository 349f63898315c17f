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

/* Shows a status page in place of @content, which is a child of a vertical GtkBox, and tells a screen reader.
 * @text is plain. With no @title it shows @content again, and returns NULL. */
AdwStatusPage *rd_show_status (GtkWidget *content,
                               const char *icon_name,
                               const char *title,
                               const char *text);

G_END_DECLS
