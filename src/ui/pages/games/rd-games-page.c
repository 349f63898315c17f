#include "config.h"

#include "ui/pages/games/rd-games-page.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/dialogs/exchange/rd-exporter.h"
#include "ui/dialogs/rename/rd-rename-dialog.h"
#include "ui/pages/games/rd-filter-button.h"
#include "ui/pages/games/rd-game-card.h"
#include "ui/pages/games/rd-game-deleter.h"
#include "ui/pages/games/rd-game-item.h"
#include "ui/pages/games/rd-selection-bar.h"
#include "ui/util/rd-settings.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/cards/rd-card-list.h"
#include "ui/widgets/cards/rd-card.h"

/* The values of the "games-sort" setting. */
typedef enum
{
  SORT_RECENT,
  SORT_SCORE,
} Sort;

struct _RdGamesPage
{
  RdPage parent_instance;

  GtkWidget *toolbar;
  GtkSearchEntry *search_entry;
  RdFilterButton *filter;
  GtkWidget *filter_chip;
  GtkLabel *filter_text;
  RdSelectionBar *selection;
  GtkStack *stack;
  RdCardList *list;
  GtkWidget *empty_page;
  GtkWidget *no_match_page;
  AdwStatusPage *error_page;

  RdGameDeleter *deleter;
  GListStore *games; /* in the order shown */
  GtkFilterListModel *matches;
  char *search_key;
};

G_DEFINE_FINAL_TYPE (RdGamesPage, rd_games_page, RD_TYPE_PAGE)

#define DESCENDING(a, b) (((a) < (b)) - ((a) > (b)))

static const char *
get_heading (gpointer item)
{
  return rd_game_item_is_finished (item) ? _ ("Finished") : _ ("In Progress");
}

/* The sort is stable, so ties stay as the library gave them: last played first. */
static int
compare_games (gconstpointer a, gconstpointer b, gpointer sort)
{
  RdGameItem *first = *(RdGameItem *const *) a;
  RdGameItem *second = *(RdGameItem *const *) b;
  int by_section = rd_game_item_is_finished (first) - rd_game_item_is_finished (second);

  if (by_section != 0 || *(Sort *) sort == SORT_RECENT)
    return by_section;

  return DESCENDING (rd_game_item_get_summary (first)->end.score,
                     rd_game_item_get_summary (second)->end.score);
}

static gboolean
match_game (gpointer item, gpointer user_data)
{
  RdGamesPage *self = user_data;

  return rd_game_filter_matches (rd_filter_button_get_filter (self->filter),
                                 rd_game_item_get_summary (item)) &&
         rd_game_item_matches (item, self->search_key);
}

/* The window always has a game. While that is a bare opening, the player has saved nothing. */
static gboolean
has_saved_games (RdGamesPage *self)
{
  guint n_games = g_list_model_get_n_items (G_LIST_MODEL (self->games));
  g_autoptr (RdGameItem) first = g_list_model_get_item (G_LIST_MODEL (self->games), 0);
  const RdSummary *summary;

  if (n_games != 1)
    return n_games > 0;

  summary = rd_game_item_get_summary (first);

  return !rd_game_item_is_current (first) || summary->total_moves > 0 || summary->name != NULL ||
         summary->standing != RD_STANDING_UNASSISTED;
}

static void
update_stack (RdGamesPage *self)
{
  gboolean has_games = has_saved_games (self);
  GtkWidget *child = GTK_WIDGET (self->list);

  if (!has_games)
    child = self->empty_page;
  else if (g_list_model_get_n_items (G_LIST_MODEL (self->matches)) == 0)
    child = self->no_match_page;

  gtk_widget_set_visible (self->toolbar, has_games);
  gtk_stack_set_visible_child (self->stack, child);
}

static void
rd_games_page_refresh (RdPage *page)
{
  RdGamesPage *self = RD_GAMES_PAGE (page);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) summaries = rd_library_list_games (rd_page_get_library (self), &error);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  Sort sort = g_settings_get_enum (rd_settings_get (), "games-sort");
  gint64 current_id = rd_page_get_current_id (self);
  guint focus = rd_card_list_get_focus_index (self->list);

  if (summaries == NULL)
    {
      rd_status_page_set_error (self->error_page, error);
      gtk_widget_set_visible (self->toolbar, FALSE);
      gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->error_page));
      return;
    }

  for (guint i = 0; i < summaries->len; i++)
    {
      const RdSummary *summary = &g_array_index (summaries, RdSummary, i);

      if (!rd_game_deleter_holds (self->deleter, summary->id))
        g_ptr_array_add (items,
                         rd_game_item_new (rd_page_get_library (self), summary, summary->id == current_id));
    }

  g_ptr_array_sort_with_data (items, compare_games, &sort);
  rd_list_store_update (self->games, items, rd_game_item_equal);
  update_stack (self);
  rd_card_list_restore_focus (self->list, focus);

  if (focus != GTK_INVALID_LIST_POSITION && !gtk_widget_get_child_visible (GTK_WIDGET (self->list)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
match_again (RdGamesPage *self, GtkFilterChange change)
{
  gtk_filter_changed (gtk_filter_list_model_get_filter (self->matches), change);
  rd_card_list_scroll_to_top (self->list);
  update_stack (self);
}

static void
apply_search (RdGamesPage *self)
{
  g_autofree char *key = rd_search_key (gtk_editable_get_text (GTK_EDITABLE (self->search_entry)));
  GtkFilterChange change = GTK_FILTER_CHANGE_DIFFERENT;

  if (g_str_equal (key, self->search_key))
    return;

  if (strstr (key, self->search_key) != NULL)
    change = GTK_FILTER_CHANGE_MORE_STRICT;
  else if (strstr (self->search_key, key) != NULL)
    change = GTK_FILTER_CHANGE_LESS_STRICT;

  g_free (self->search_key);
  self->search_key = g_steal_pointer (&key);
  match_again (self, change);
}

static void
filter_changed_cb (RdGamesPage *self)
{
  g_autofree char *text = rd_filter_button_describe (self->filter);

  match_again (self, GTK_FILTER_CHANGE_DIFFERENT);
  if (*text == '\0' && gtk_widget_has_focus (self->filter_chip))
    gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_label_set_text (self->filter_text, text);
  gtk_widget_set_visible (self->filter_chip, *text != '\0');
}

static void
search_started_cb (RdGamesPage *self)
{
  if (!(gtk_widget_get_state_flags (GTK_WIDGET (self->search_entry)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    {
      gtk_widget_grab_focus (GTK_WIDGET (self->search_entry));
      gtk_editable_set_position (GTK_EDITABLE (self->search_entry), -1);
    }
}

static void
search_activated_cb (RdGamesPage *self)
{
  g_autoptr (RdGameItem) first = NULL;

  apply_search (self);
  first = g_list_model_get_item (G_LIST_MODEL (self->matches), 0);

  if (first != NULL)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.open-game", "x",
                                rd_game_item_get_summary (first)->id);
}

static void
search_stopped_cb (RdGamesPage *self)
{
  gtk_editable_set_text (GTK_EDITABLE (self->search_entry), "");
}

static void
sort_changed_cb (RdGamesPage *self)
{
  rd_page_refresh (self);
  rd_card_list_scroll_to_top (self->list);
}

static gboolean
rename_game (gpointer library, gint64 id, const char *name, GError **error)
{
  return rd_library_rename_game (library, id, name, error);
}

static void
rename_cb (GtkWidget *widget, const char *action_name, GVariant *id)
{
  RdLibrary *library = rd_page_get_library (widget);
  g_autofree char *unnamed = rd_display_game_name (g_variant_get_int64 (id), NULL);
  g_auto (RdSummary) summary = { 0 };
  g_autoptr (GError) error = NULL;

  /* A refusal comes now, and not once the name is typed. */
  if (!rd_library_get_summary (library, g_variant_get_int64 (id), &summary, &error) ||
      !rd_library_check_not_open_elsewhere (library, summary.id, &error))
    {
      rd_toast_show_text (widget, error->message);
      rd_page_queue_refresh (widget);
      return;
    }

  gtk_window_present (rd_rename_dialog_new (rd_widget_get_window (widget),
                                            &(RdRenaming){ _ ("Rename Game"), _ ("Game name"), summary.name,
                                                           unnamed, library, summary.id, rename_game }));
}

static gboolean
is_selecting (RdGamesPage *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self->selection));
}

static void
activate_cb (GtkWidget *widget, const char *action_name, GVariant *id)
{
  RdGamesPage *self = RD_GAMES_PAGE (widget);
  GdkSeat *seat = gdk_display_get_default_seat (gtk_widget_get_display (widget));
  GdkDevice *keyboard = seat != NULL ? gdk_seat_get_keyboard (seat) : NULL;
  GdkModifierType held = keyboard != NULL ? gdk_device_get_modifier_state (keyboard) : 0;

  if (is_selecting (self) || (held & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0)
    rd_selection_bar_toggle (self->selection, g_variant_get_int64 (id), (held & GDK_SHIFT_MASK) != 0);
  else
    gtk_widget_activate_action_variant (widget, "win.open-game", id);
}

static void
export_selected_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  g_autoptr (GArray) ids = rd_selection_bar_list_ids (RD_GAMES_PAGE (widget)->selection);

  rd_exporter_save_games (rd_widget_get_window (widget), rd_page_get_library (widget), ids);
}

static void
delete_selected_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  RdGamesPage *self = RD_GAMES_PAGE (widget);
  /* The games played last go last, or the window would open each in turn in place of the one before. */
  g_autoptr (GArray) ids = rd_selection_bar_list_ids (self->selection);
  gboolean with_scores = rd_selection_bar_wants_scores (self->selection);

  gtk_widget_set_visible (GTK_WIDGET (self->selection), FALSE);
  gtk_widget_grab_focus (widget);
  rd_game_deleter_delete (self->deleter, (const gint64 *) ids->data, ids->len, with_scores);
}

static void
delete_cb (GtkWidget *widget, const char *action_name, GVariant *id)
{
  RdGamesPage *self = RD_GAMES_PAGE (widget);

  if (is_selecting (self))
    delete_selected_cb (widget, action_name, NULL);
  else
    rd_game_deleter_delete (self->deleter, &(gint64){ g_variant_get_int64 (id) }, 1, FALSE);
}

static void
undo_delete_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  rd_game_deleter_undo (RD_GAMES_PAGE (widget)->deleter);
}

static void
select_all_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  if (has_saved_games (RD_GAMES_PAGE (widget)))
    rd_selection_bar_select_all (RD_GAMES_PAGE (widget)->selection);
}

static void
search_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (RD_GAMES_PAGE (widget)->search_entry));
}

static gboolean
rd_games_page_grab_focus (GtkWidget *widget)
{
  RdGamesPage *self = RD_GAMES_PAGE (widget);
  GtkWidget *shown = gtk_stack_get_visible_child (self->stack);

  if (shown == self->empty_page)
    shown = adw_status_page_get_child (ADW_STATUS_PAGE (shown));
  else if (shown == self->no_match_page)
    /* The entry would take the Ctrl+Z that brings deleted games back. */
    shown = *self->search_key == '\0' ? self->filter_chip : GTK_WIDGET (self->search_entry);

  return gtk_widget_grab_focus (shown);
}

static gboolean
rd_games_page_key_pressed (RdPage *page, guint keyval, guint keycode, GdkModifierType state)
{
  RdGamesPage *self = RD_GAMES_PAGE (page);

  if (keyval == GDK_KEY_Escape && is_selecting (self))
    {
      if (gtk_widget_get_focus_child (GTK_WIDGET (self->selection)) != NULL)
        gtk_widget_grab_focus (GTK_WIDGET (self));
      gtk_widget_set_visible (GTK_WIDGET (self->selection), FALSE);
      return GDK_EVENT_STOP;
    }

  return GDK_EVENT_PROPAGATE;
}

/* At the bottom, a toast would put its Undo where the selection's buttons are. */
static GtkWidget *
rd_games_page_get_toast_anchor (RdPage *page)
{
  return is_selecting (RD_GAMES_PAGE (page)) ? RD_GAMES_PAGE (page)->toolbar : NULL;
}

static void
rd_games_page_constructed (GObject *object)
{
  RdGamesPage *self = RD_GAMES_PAGE (object);

  G_OBJECT_CLASS (rd_games_page_parent_class)->constructed (object);

  self->deleter = rd_game_deleter_new (RD_PAGE (self), self->list);
}

static void
rd_games_page_dispose (GObject *object)
{
  RdGamesPage *self = RD_GAMES_PAGE (object);

  g_clear_object (&self->deleter);
  g_clear_object (&self->matches);
  g_clear_object (&self->games);

  G_OBJECT_CLASS (rd_games_page_parent_class)->dispose (object);
}

static void
rd_games_page_finalize (GObject *object)
{
  g_free (RD_GAMES_PAGE (object)->search_key);

  G_OBJECT_CLASS (rd_games_page_parent_class)->finalize (object);
}

static void
rd_games_page_class_init (RdGamesPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->constructed = rd_games_page_constructed;
  object_class->dispose = rd_games_page_dispose;
  object_class->finalize = rd_games_page_finalize;
  widget_class->grab_focus = rd_games_page_grab_focus;
  RD_PAGE_CLASS (klass)->refresh = rd_games_page_refresh;
  RD_PAGE_CLASS (klass)->key_pressed = rd_games_page_key_pressed;
  RD_PAGE_CLASS (klass)->get_toast_anchor = rd_games_page_get_toast_anchor;

  gtk_widget_class_install_action (widget_class, "games.activate", "x", activate_cb);
  gtk_widget_class_install_action (widget_class, "games.select-all", NULL, select_all_cb);
  gtk_widget_class_install_action (widget_class, "games.export-selected", NULL, export_selected_cb);
  gtk_widget_class_install_action (widget_class, "games.delete-selected", NULL, delete_selected_cb);
  gtk_widget_class_install_action (widget_class, "games.rename", "x", rename_cb);
  gtk_widget_class_install_action (widget_class, "games.delete", "x", delete_cb);
  gtk_widget_class_install_action (widget_class, "games.undo-delete", NULL, undo_delete_cb);
  gtk_widget_class_install_action (widget_class, "games.search", NULL, search_cb);

  g_type_ensure (RD_TYPE_CARD_LIST);
  g_type_ensure (RD_TYPE_FILTER_BUTTON);
  g_type_ensure (RD_TYPE_SELECTION_BAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/games/rd-games-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, search_entry);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, filter);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, filter_chip);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, filter_text);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, selection);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, stack);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, list);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, empty_page);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, no_match_page);
  gtk_widget_class_bind_template_child (widget_class, RdGamesPage, error_page);
  gtk_widget_class_bind_template_callback (widget_class, rd_status_page_announce);
  gtk_widget_class_bind_template_callback (widget_class, apply_search);
  gtk_widget_class_bind_template_callback (widget_class, filter_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, rd_filter_button_clear);
  gtk_widget_class_bind_template_callback (widget_class, search_started_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_activated_cb);
  gtk_widget_class_bind_template_callback (widget_class, search_stopped_cb);
}

static void
rd_games_page_init (RdGamesPage *self)
{
  g_autoptr (GSimpleActionGroup) sort_actions = g_simple_action_group_new ();
  g_autoptr (GAction) sort_action = g_settings_create_action (rd_settings_get (), "games-sort");

  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (self->search_entry, GTK_WIDGET (self));

  self->search_key = g_strdup ("");
  self->games = g_list_store_new (RD_TYPE_GAME_ITEM);
  self->matches = gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (self->games)),
                                             GTK_FILTER (gtk_custom_filter_new (match_game, self, NULL)));
  rd_card_list_bind (self->list, G_LIST_MODEL (self->matches), RD_TYPE_GAME_CARD, get_heading);

  rd_filter_button_set_games (self->filter, G_LIST_MODEL (self->games));
  rd_selection_bar_bind (self->selection, G_LIST_MODEL (self->matches));

  g_action_map_add_action (G_ACTION_MAP (sort_actions), sort_action);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "sort", G_ACTION_GROUP (sort_actions));
  g_signal_connect_object (rd_settings_get (), "changed::games-sort", G_CALLBACK (sort_changed_cb), self,
                           G_CONNECT_SWAPPED);
}
