#include "config.h"

#include "ui/pages/scores/rd-scores-page.h"

#include <glib/gi18n.h>

#include "core/rd-error.h"
#include "library/rd-display.h"
#include "ui/pages/scores/rd-overview.h"
#include "ui/pages/scores/rd-rules-form.h"
#include "ui/pages/scores/rd-score-card.h"
#include "ui/pages/scores/rd-target-switcher.h"
#include "ui/util/rd-toast.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/cards/rd-card-list.h"
#include "ui/widgets/cards/rd-card.h"
#include "ui/widgets/cards/rd-trash.h"

/* From this width the statistics stand beside the table, and below it they scroll with it. */
#define WIDE_WIDTH 860
#define LIST_WIDTH 720

struct _RdScoresPage
{
  RdPage parent_instance;

  AdwClamp *content;
  AdwClamp *toolbar;
  GtkMenuButton *rules_button;
  GtkLabel *rules_label;
  RdTargetSwitcher *target_switcher;
  AdwBin *toolbar_heading;
  GtkToggleButton *unassisted_button;
  GtkToggleButton *all_button;
  GtkWidget *table_page;
  GtkWidget *sidebar;
  GtkBox *sidebar_panels;
  RdCardList *list;
  GtkWidget *table_heading;
  GtkToggleButton *more_button;
  AdwButtonContent *more_content;
  GtkWidget *rank_button;
  GtkLabel *rank_label;

  GtkBuilder *overview;
  RdTrash *trash;
  RdRules rules;
  RdScoreTable *tables[RD_N_TABLES]; /* as last read, or NULL */
  guint current_rank;                /* 0 if the current game is not in the table */
  GError *card_error;                /* for the next refresh to show */
  gboolean is_wide;
  guint arrange_id;
};

G_DEFINE_FINAL_TYPE (RdScoresPage, rd_scores_page, RD_TYPE_PAGE)

static void
add_panels (RdScoresPage *self, GArray *headers, RdPanel first, RdPanel last)
{
  for (RdPanel panel = first; panel <= last; panel++)
    if (gtk_widget_get_visible (rd_overview_get_panel (self->overview, panel)))
      g_array_append_vals (headers, &(RdHeader){ rd_overview_get_panel (self->overview, panel) }, 1);
}

static void
update_headers (RdScoresPage *self)
{
  g_autoptr (GArray) headers = g_array_new (FALSE, FALSE, sizeof (RdHeader));

  if (!self->is_wide)
    {
      add_panels (self, headers, RD_PANEL_SUMMARY, RD_PANEL_CHART);
      g_array_append_vals (headers, &(RdHeader){ self->table_heading }, 1);
      if (gtk_toggle_button_get_active (self->more_button))
        add_panels (self, headers, RD_PANEL_TOTALS, RD_PANEL_SPLITS);
    }

  rd_card_list_set_headers (self->list, (RdHeader *) (gpointer) headers->data, headers->len);
}

static void
set_wide (RdScoresPage *self, gboolean is_wide)
{
  guint focus = rd_card_list_get_focus_index (self->list);

  if (self->is_wide == is_wide)
    return;

  self->is_wide = is_wide;
  rd_widget_remove_children (GTK_WIDGET (self->sidebar_panels));
  adw_bin_set_child (self->toolbar_heading, NULL);
  update_headers (self);
  adw_bin_set_child (self->toolbar_heading, is_wide ? self->table_heading : NULL);

  for (RdPanel panel = 0; is_wide && panel < RD_N_PANELS; panel++)
    gtk_box_append (self->sidebar_panels, rd_overview_get_panel (self->overview, panel));

  gtk_widget_set_visible (self->sidebar, is_wide);
  gtk_widget_set_visible (GTK_WIDGET (self->more_button), !is_wide);
  adw_clamp_set_maximum_size (self->toolbar,
                              is_wide ? adw_clamp_get_maximum_size (self->content) : LIST_WIDTH);
  if (focus != GTK_INVALID_LIST_POSITION)
    rd_card_list_focus_card (self->list, focus);
  else
    rd_card_list_scroll_to_top (self->list);
}

static void
arrange_idle_cb (gpointer user_data)
{
  RdScoresPage *self = user_data;

  self->arrange_id = 0;
  set_wide (self, gtk_widget_get_width (GTK_WIDGET (self)) >= WIDE_WIDTH);
  rd_page_refresh (self);
}

static const RdScoreTable *
read_table (RdScoresPage *self, RdTable table, GError **error)
{
  return rd_score_table_update (&self->tables[table], rd_page_get_library (self), self->rules,
                                rd_target_switcher_get_target (self->target_switcher), table,
                                rd_trash_get_ids (self->trash), error)
             ? self->tables[table]
             : NULL;
}

static void
forget_tables (RdScoresPage *self)
{
  for (RdTable table = 0; table < RD_N_TABLES; table++)
    g_clear_pointer (&self->tables[table], rd_score_table_free);
}

static gboolean
fill_card (gpointer page, GtkWidget *card, gint64 id, guint index)
{
  RdScoresPage *self = page;
  g_autoptr (GError) error = NULL;
  RdEntry entry;

  if (!rd_library_get_entry (rd_page_get_library (self), id, &entry, &error))
    {
      /* A card also reads its game, so the table may be read again without meeting the fault. */
      if (self->card_error == NULL && !g_error_matches (error, RD_ERROR, RD_ERROR_NOT_FOUND))
        self->card_error = g_steal_pointer (&error);
      rd_page_queue_refresh (self);
      return FALSE;
    }

  rd_page_refresh_if_stale (self);
  rd_score_card_show (RD_SCORE_CARD (card), &entry, index + 1, rd_card_list_get_ids (self->list)->len,
                      index + 1 == self->current_rank);
  return TRUE;
}

static void
show_rank (RdScoresPage *self, guint n_entries)
{
  g_autofree char *rank = rd_display_number (self->current_rank);
  g_autofree char *count = rd_display_number (n_entries);
  /* Translators: the current game's place in a score table, as in "Rank 3 of 46". */
  g_autofree char *text = g_strdup_printf (_ ("Rank %s of %s"), rank, count);

  gtk_label_set_text (self->rank_label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rank_button), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                  -1);
  gtk_widget_set_visible (self->rank_button, self->current_rank > 0);
}

static void
explain_emptiness (RdScoresPage *self, gboolean is_times, gboolean shows_all)
{
  rd_show_status (
      self->table_page, "rd-scores-symbolic", is_times ? _ ("No Times Yet") : _ ("No Scores Yet"),
      is_times ? _ ("A sprint is ranked here when it reaches its target. Those that had help are under All.")
      : shows_all
          ? _ ("A game of this size and variant is ranked from its first points, unless it is practice.")
          : _ ("Games that you play with no hints and no changed moves are ranked here. The others are under All."));
}

static void
rd_scores_page_refresh (RdPage *page)
{
  RdScoresPage *self = RD_SCORES_PAGE (page);
  gboolean shows_all = gtk_toggle_button_get_active (self->all_button);
  gboolean shows_details = self->is_wide || gtk_toggle_button_get_active (self->more_button);
  g_autoptr (GError) error = g_steal_pointer (&self->card_error);
  const RdScoreTable *shown =
      error == NULL ? read_table (self, shows_all ? RD_TABLE_ALL : RD_TABLE_UNASSISTED, &error) : NULL;
  const RdScoreTable *records = shown;

  /* The splits of scores are those made on one's own, whichever table is shown. */
  if (shown != NULL && shows_details && shows_all && shown->target_exponent == 0)
    records = read_table (self, RD_TABLE_UNASSISTED, &error);

  if (records == NULL)
    {
      rd_show_status (self->table_page, "dialog-warning-symbolic", _ ("Scores Cannot Be Read"),
                      error->message);
      return;
    }

  if (shown->ids->len > 0)
    rd_show_status (self->table_page, NULL, NULL, NULL);
  else
    explain_emptiness (self, shown->target_exponent != 0, shows_all);

  rd_target_switcher_set_targets (self->target_switcher, shown->timed_targets);
  rd_overview_update (self->overview, shown);
  if (shows_details)
    rd_overview_update_details (self->overview, shown, records);

  self->current_rank = shown->current_rank;
  show_rank (self, shown->ids->len);
  update_headers (self);
  rd_card_list_set_ids (self->list, shown->ids);
}

static void
set_rules (RdScoresPage *self, RdRules rules)
{
  g_autofree char *text = rd_display_rules (rules);

  self->rules = rules;
  gtk_label_set_text (self->rules_label, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->rules_button), GTK_ACCESSIBLE_PROPERTY_LABEL, text,
                                  -1);
}

static void
choose_current_table (RdScoresPage *self)
{
  RdOpenGame *current = rd_library_get_current (rd_page_get_library (self));
  RdGame *game = current != NULL ? rd_open_game_get_game (current) : NULL;
  gboolean is_all = game != NULL && rd_standing_get_best_table (rd_game_get_standing (game)) == RD_TABLE_ALL;

  set_rules (self, game != NULL ? rd_game_get_rules (game) : RD_RULES_DEFAULT);
  rd_target_switcher_set_target (self->target_switcher,
                                 game != NULL ? rd_game_get_record (game)->challenge.target_exponent : 0);
  gtk_toggle_button_set_active (is_all ? self->all_button : self->unassisted_button, TRUE);
}

static void
table_changed_cb (RdScoresPage *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  rd_card_list_scroll_to_top (self->list);
  rd_page_refresh (self);
}

static void
rules_changed_cb (RdScoresPage *self, RdRulesForm *form)
{
  set_rules (self, rd_rules_form_get_rules (form));
  table_changed_cb (self);
}

static void
create_rules_form (GtkMenuButton *button, gpointer page)
{
  GtkWidget *form = rd_rules_form_new (RD_SCORES_PAGE (page)->rules);

  g_signal_connect_object (form, "changed", G_CALLBACK (rules_changed_cb), page, G_CONNECT_SWAPPED);
  gtk_menu_button_set_popover (button, form);
}

static void
more_toggled_cb (RdScoresPage *self)
{
  gboolean is_open = gtk_toggle_button_get_active (self->more_button);

  adw_button_content_set_icon_name (self->more_content, is_open ? "pan-down-symbolic" : "pan-end-symbolic");
  rd_page_refresh (self);
}

static void
rank_clicked_cb (RdScoresPage *self)
{
  rd_card_list_focus_card (self->list, self->current_rank - 1);
}

static void
trash_changed_cb (RdScoresPage *self)
{
  forget_tables (self);
  rd_page_refresh (self);
}

static void
discard_cb (RdScoresPage *self, gint64 id)
{
  g_autoptr (GError) error = NULL;

  if (!rd_library_remove_entry (rd_page_get_library (self), id, &error))
    rd_toast_show_text (GTK_WIDGET (self), error->message);

  forget_tables (self);
  rd_page_queue_refresh (self);
}

static void
remove_cb (GtkWidget *widget, const char *action_name, GVariant *id)
{
  RdScoresPage *self = RD_SCORES_PAGE (widget);
  guint n_scores = g_hash_table_size (rd_trash_get_ids (self->trash)) + 1;
  g_autofree char *title =
      g_strdup_printf (ngettext ("Removed %u score", "Removed %u scores", n_scores), n_scores);

  rd_trash_add (self->trash, &(gint64){ g_variant_get_int64 (id) }, 1, title);
}

static void
undo_remove_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  rd_trash_undo (RD_SCORES_PAGE (widget)->trash);
}

static GtkSizeRequestMode
rd_scores_page_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* The wide arrangement needs more than the page may have, for the moment until it is given up. */
static int
get_content_width (RdScoresPage *self, int width)
{
  int minimum;

  gtk_widget_measure (GTK_WIDGET (self->content), GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return MAX (width, minimum);
}

static void
rd_scores_page_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  RdScoresPage *self = RD_SCORES_PAGE (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    for_size = get_content_width (self, for_size);
  gtk_widget_measure (GTK_WIDGET (self->content), orientation, for_size, minimum, natural, NULL, NULL);

  /* Or it would hold the window wide, even from behind another page. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL && self->is_wide)
    *minimum = 0;
}

static void
rd_scores_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  RdScoresPage *self = RD_SCORES_PAGE (widget);

  gtk_widget_allocate (GTK_WIDGET (self->content), get_content_width (self, width), height, baseline, NULL);

  /* Widgets may not move to another parent during a layout. */
  if (self->is_wide != (width >= WIDE_WIDTH) && self->arrange_id == 0)
    self->arrange_id = g_idle_add_once (arrange_idle_cb, self);
}

static gboolean
rd_scores_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (RD_SCORES_PAGE (widget)->rules_button));
}

static void
rd_scores_page_map (GtkWidget *widget)
{
  RdScoresPage *self = RD_SCORES_PAGE (widget);

  set_wide (self, gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (widget))) >= WIDE_WIDTH);
  choose_current_table (self);
  rd_card_list_scroll_to_top (self->list);

  GTK_WIDGET_CLASS (rd_scores_page_parent_class)->map (widget);
}

static void
rd_scores_page_dispose (GObject *object)
{
  RdScoresPage *self = RD_SCORES_PAGE (object);

  g_clear_handle_id (&self->arrange_id, g_source_remove);
  adw_bin_set_child (ADW_BIN (self), NULL);
  gtk_widget_dispose_template (GTK_WIDGET (self), RD_TYPE_SCORES_PAGE);
  g_clear_object (&self->trash);
  g_clear_object (&self->overview);
  g_clear_error (&self->card_error);
  forget_tables (self);

  G_OBJECT_CLASS (rd_scores_page_parent_class)->dispose (object);
}

static void
rd_scores_page_class_init (RdScoresPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = rd_scores_page_dispose;
  widget_class->get_request_mode = rd_scores_page_get_request_mode;
  widget_class->measure = rd_scores_page_measure;
  widget_class->size_allocate = rd_scores_page_size_allocate;
  widget_class->grab_focus = rd_scores_page_grab_focus;
  widget_class->map = rd_scores_page_map;
  RD_PAGE_CLASS (klass)->refresh = rd_scores_page_refresh;

  gtk_widget_class_install_action (widget_class, "scores.remove", "x", remove_cb);
  gtk_widget_class_install_action (widget_class, "scores.undo-remove", NULL, undo_remove_cb);

  g_type_ensure (RD_TYPE_CARD_LIST);
  g_type_ensure (RD_TYPE_TARGET_SWITCHER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/scores/rd-scores-page.ui");
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, content);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, toolbar);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, rules_button);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, rules_label);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, target_switcher);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, toolbar_heading);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, unassisted_button);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, all_button);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, table_page);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, sidebar);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, sidebar_panels);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, list);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, table_heading);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, more_content);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, rank_button);
  gtk_widget_class_bind_template_child (widget_class, RdScoresPage, rank_label);
  gtk_widget_class_bind_template_callback (widget_class, table_changed_cb);
  gtk_widget_class_bind_template_callback (widget_class, more_toggled_cb);
  gtk_widget_class_bind_template_callback (widget_class, rank_clicked_cb);
}

static void
rd_scores_page_init (RdScoresPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);

  self->overview = rd_overview_new ();
  rd_card_list_bind (self->list, RD_TYPE_SCORE_CARD, fill_card, self);
  gtk_menu_button_set_create_popup_func (self->rules_button, create_rules_form, self, NULL);

  self->trash = rd_trash_new (self->list);
  g_signal_connect_swapped (self->trash, "changed", G_CALLBACK (trash_changed_cb), self);
  g_signal_connect_swapped (self->trash, "discard", G_CALLBACK (discard_cb), self);
}
