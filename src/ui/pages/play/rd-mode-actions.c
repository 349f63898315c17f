#include "config.h"

#include "ui/pages/play/rd-mode-actions.h"

#include <glib/gi18n.h>

#include "library/rd-daily.h"
#include "ui/dialogs/daily/rd-daily-sheet.h"
#include "ui/model/rd-history-actions.h"
#include "ui/pages/play/modes/rd-splits-view.h"
#include "ui/pages/play/rd-play-actions.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-sheet.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"

/* Room for the tiles from 128 to 8192. */
#define SPLITS_HEIGHT 380

static RdOpenGame *
get_current (GtkWidget *page)
{
  return rd_library_get_current (rd_page_get_library (page));
}

static void
activate_daily (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  rd_daily_sheet_present (rd_widget_get_window (page), rd_page_get_library (page));
}

static void
activate_play_daily (GSimpleAction *action, GVariant *day, gpointer page)
{
  rd_play_actions_start (page, &(RdSetup){ .rules = RD_RULES_DEFAULT,
                                           .challenge = { RD_MODE_DAILY, g_variant_get_uint32 (day) } });
}

static void
activate_copy_result (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  RdDailyResult result = rd_daily_result_from_game (rd_open_game_get_game (get_current (page)));
  g_autoptr (GArray) results = rd_library_list_daily_results (rd_page_get_library (page), NULL);

  rd_daily_copy_result (page, &result, results);
}

static void
activate_sprint (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  RdRules rules = rd_settings_get_rules ();
  guint target = g_settings_get_uint (rd_settings_get (), "last-target-exponent");

  target = MIN (target, rd_rules_get_max_target_exponent (rules));
  rd_play_actions_start (page, &(RdSetup){ .rules = rules, .challenge = rd_challenge_make (0, target) });
}

static void
activate_keep_sprint (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  rd_open_game_keep (get_current (page));
  g_simple_action_set_enabled (action, FALSE);
  gtk_widget_grab_focus (page);
  rd_toast_show_text (page, _ ("This game is kept in Games"));
}

static void
activate_splits (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  g_autoptr (RdGameController) controller = rd_game_controller_new (rd_page_get_library (page));
  GtkWidget *view =
      g_object_new (RD_TYPE_SPLITS_VIEW, "controller", controller, "valign", GTK_ALIGN_START, "margin-top",
                    12, "margin-bottom", 12, "margin-start", 12, "margin-end", 12, NULL);
  GtkWidget *scroller =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  /* Translators: a split is the time that it took to make a tile. */
  GtkWindow *sheet = rd_sheet_new (rd_widget_get_window (page), _ ("Splits"), scroller);

  rd_game_controller_set_game (controller, rd_open_game_get_game (get_current (page)));
  g_object_set (sheet, "default-height", SPLITS_HEIGHT, NULL);
  gtk_window_present (sheet);
}

static void
update_actions (GActionMap *actions, gpointer unused, RdGameController *controller)
{
  RdOpenGame *open_game = rd_game_controller_get_open_game (controller);
  const RdRecord *record = open_game != NULL ? rd_game_get_record (rd_open_game_get_game (open_game)) : NULL;

  rd_action_set_enabled (actions, "copy-result",
                         record != NULL && record->challenge.mode == RD_MODE_DAILY && !record->is_foreign);
  rd_action_set_enabled (actions, "keep-sprint",
                         record != NULL && record->attempt == RD_ATTEMPT_FAILED &&
                             rd_open_game_is_disposable (open_game) &&
                             rd_open_game_check_writable (open_game, NULL));
}

void
rd_mode_actions_add (RdPage *page, RdGameController *controller)
{
  static const GActionEntry entries[] = {
    { "daily", activate_daily },
    { "play-daily", activate_play_daily, "u" },
    { "copy-result", activate_copy_result },
    { "sprint", activate_sprint },
    { "keep-sprint", activate_keep_sprint },
    { "splits", activate_splits },
  };
  GActionMap *actions = rd_page_get_actions (page);

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), page);
  g_signal_connect_object (controller, "notify::open-game", G_CALLBACK (update_actions), actions,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "position-changed", G_CALLBACK (update_actions), actions,
                           G_CONNECT_SWAPPED);
  update_actions (actions, NULL, controller);
}
