#include "config.h"

#include "ui/pages/play/modes/rd-lead.h"

#include <glib/gi18n.h>

#include "core/rd-entry.h"
#include "library/rd-display.h"

#define MINUTE_MS 60000

static char *
describe_gap (gint64 gap_ms, gboolean shows_milliseconds)
{
  if (!shows_milliseconds)
    return rd_display_duration (gap_ms);

  return gap_ms < MINUTE_MS ? g_strdup_printf ("%.3f", (double) gap_ms / 1000) : rd_display_time (gap_ms);
}

void
rd_lead_show (GtkLabel *label, gint64 play_ms, gint64 best_ms, gboolean shows_milliseconds)
{
  gboolean is_ahead = play_ms <= best_ms;
  g_autofree char *gap = describe_gap (ABS (play_ms - best_ms), shows_milliseconds);
  g_autofree char *text = g_strconcat (is_ahead ? "−" : "+", gap, NULL);
  /* Translators: %s is a time. */
  g_autofree char *meaning =
      g_strdup_printf (is_ahead ? _ ("%s ahead of your best") : _ ("%s behind your best"), gap);

  gtk_label_set_text (label, best_ms != RD_UNKNOWN ? text : "");
  gtk_widget_set_tooltip_text (GTK_WIDGET (label), best_ms != RD_UNKNOWN ? meaning : NULL);
  gtk_widget_set_css_classes (GTK_WIDGET (label),
                              (const char *[]){ "heading", "numeric", is_ahead ? "success" : "error", NULL });
}
