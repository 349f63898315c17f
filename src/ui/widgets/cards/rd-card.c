#include "config.h"

#include "ui/widgets/cards/rd-card.h"

#include <glib/gi18n.h>

#include "core/rd-board.h"
#include "library/rd-display.h"
#include "ui/util/rd-announce.h"

static void
announce_status (AdwStatusPage *page)
{
  g_autofree char *description = NULL;

  rd_announce (GTK_WIDGET (page), adw_status_page_get_title (page));
  if (pango_parse_markup (adw_status_page_get_description (page), -1, 0, NULL, &description, NULL, NULL))
    rd_announce (GTK_WIDGET (page), description);
}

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

AdwStatusPage *
rd_show_status (GtkWidget *content, const char *icon_name, const char *title, const char *text)
{
  GtkBox *box = GTK_BOX (gtk_widget_get_parent (content));
  gpointer page = gtk_widget_get_next_sibling (content);
  g_autofree char *markup = title != NULL ? g_markup_escape_text (text, -1) : NULL;

  gtk_widget_set_visible (content, title == NULL);
  if (ADW_IS_STATUS_PAGE (page) && g_strcmp0 (markup, adw_status_page_get_description (page)) == 0)
    return page;
  if (ADW_IS_STATUS_PAGE (page))
    gtk_box_remove (box, page);
  if (title == NULL)
    return NULL;

  page = g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", icon_name, "title", title, "description", markup,
                       "vexpand", TRUE, NULL);
  g_signal_connect (page, "map", G_CALLBACK (announce_status), NULL);
  gtk_box_insert_child_after (box, page, content);
  return page;
}
