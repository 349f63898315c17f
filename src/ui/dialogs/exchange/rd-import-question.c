#include "config.h"

#include "ui/dialogs/exchange/rd-import-question.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"

GtkWidget *
rd_import_question_new (GtkWindow *parent, const char *name, guint n_games)
{
  g_autofree char *number = rd_display_number (n_games);
  g_autofree char *found =
      name != NULL
          /* Translators: a file's name, and then a number. */
          ? g_strdup_printf (ngettext ("“%s” has %s game that is new here.",
                                       "“%s” has %s games that are new here.", n_games),
                             name, number)
          : g_strdup_printf (ngettext ("The text has %s game that is new here.",
                                       "The text has %s games that are new here.", n_games),
                             number);
  g_autofree char *body = g_strjoin (
      " ", found, _ ("Someone else’s games can be watched and reviewed without counting as yours."), NULL);
  AdwMessageDialog *dialog =
      ADW_MESSAGE_DIALOG (adw_message_dialog_new (parent, _ ("Count this in your scores?"), body));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "practice", _ ("_Don’t Count"), "count",
                                    _ ("C_ount It"), NULL);
  return GTK_WIDGET (dialog);
}
