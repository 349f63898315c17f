#include "config.h"

#include "ui/widgets/cards/rd-card.h"

#include <glib/gi18n.h>

#include "core/rd-board.h"
#include "library/rd-display.h"
#include "ui/util/rd-announce.h"

char *
rd_card_text_points (guint64 score)
{
  g_autofree char *number = rd_display_number (score);

  return g_strdup_printf (ngettext ("%s point", "%s points", score), number);
}

char *
rd_card_text_moves (guint64 moves)
{
  g_autofree char *number = rd_display_number (moves);

  return g_strdup_printf (ngettext ("%s move", "%s moves", moves), number);
}

char *
rd_card_text_tile (guint exponent)
{
  g_autofree char *value = g_strdup_printf ("%" G_GUINT64_FORMAT, rd_exponent_to_value (exponent));

  /* Translators: %s is the number on a tile, such as 2048. */
  return g_strdup_printf (_ ("Tile %s"), value);
}

void
rd_status_page_set_error (AdwStatusPage *page, const GError *error)
{
  g_autofree char *markup = g_markup_escape_text (error->message, -1);

  adw_status_page_set_description (page, markup);
}

void
rd_status_page_announce (AdwStatusPage *page)
{
  g_autofree char *description = NULL;

  rd_announce (GTK_WIDGET (page), adw_status_page_get_title (page));
  if (pango_parse_markup (adw_status_page_get_description (page), -1, 0, NULL, &description, NULL, NULL))
    rd_announce (GTK_WIDGET (page), description);
}
