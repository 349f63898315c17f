#include "config.h"

#include "ui/pages/games/rd-selection-bar.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/pages/games/rd-game-item.h"
#include "ui/util/rd-announce.h"

struct _RdSelectionBar
{
  AdwBin parent_instance;

  GtkLabel *count;
  GtkCheckButton *with_scores;
  GtkButton *all;
  GtkWidget *export;
  GtkWidget *delete;

  GListModel *games;
  /* By id, since the list makes its items anew. */
  GHashTable *selected;
  gint64 last_toggled;
};

G_DEFINE_FINAL_TYPE (RdSelectionBar, rd_selection_bar, ADW_TYPE_BIN)

static gint64
get_id (RdSelectionBar *self, guint index)
{
  g_autoptr (RdGameItem) item = g_list_model_get_item (self->games, index);

  return rd_game_item_get_summary (item)->id;
}

static guint
find_index (RdSelectionBar *self, gint64 id)
{
  for (guint i = 0; i < g_list_model_get_n_items (self->games); i++)
    if (get_id (self, i) == id)
      return i;

  return GTK_INVALID_LIST_POSITION;
}

static void
select_range (RdSelectionBar *self, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    g_hash_table_add (self->selected, g_memdup2 (&(gint64){ get_id (self, i) }, sizeof (gint64)));
}

static gboolean
is_all_selected (RdSelectionBar *self)
{
  g_autoptr (GArray) ids = rd_selection_bar_list_ids (self);

  return ids->len > 0 && ids->len == g_list_model_get_n_items (self->games);
}

static void
update (RdSelectionBar *self)
{
  RdTick unselected = gtk_widget_get_visible (GTK_WIDGET (self)) ? RD_TICK_OFF : RD_TICK_NONE;
  g_autofree char *number = NULL;
  g_autofree char *text = NULL;
  guint count = 0;

  for (guint i = 0; i < g_list_model_get_n_items (self->games); i++)
    {
      g_autoptr (RdGameItem) item = g_list_model_get_item (self->games, i);
      gboolean is_selected = g_hash_table_contains (self->selected, &rd_game_item_get_summary (item)->id);

      rd_game_item_set_tick (item, is_selected ? RD_TICK_ON : unselected);
      count += is_selected;
    }

  number = rd_display_number (count);
  /* Translators: %s is a number of games. */
  text = g_strdup_printf (ngettext ("%s selected", "%s selected", count), number);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !g_str_equal (text, gtk_label_get_text (self->count)))
    rd_announce (GTK_WIDGET (self), text);
  gtk_label_set_text (self->count, text);
  gtk_button_set_label (self->all,
                        count > 0 && is_all_selected (self) ? _ ("Select None") : _ ("Select All"));
  gtk_widget_set_sensitive (self->export, count > 0);
  gtk_widget_set_sensitive (self->delete, count > 0);
}

/* New items have no tick, which is right while no games are being selected. */
static void
on_games_changed (RdSelectionBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    update (self);
}

static void
on_visible_changed (RdSelectionBar *self)
{
  g_hash_table_remove_all (self->selected);
  gtk_check_button_set_active (self->with_scores, FALSE);
  self->last_toggled = 0;
  if (self->games != NULL)
    update (self);
}

static void
on_all_clicked (RdSelectionBar *self)
{
  if (is_all_selected (self))
    g_hash_table_remove_all (self->selected);
  else
    select_range (self, 0, g_list_model_get_n_items (self->games));
  update (self);
}

static void
on_export_clicked (GtkWidget *self)
{
  gtk_widget_activate_action (self, "games.export-selected", NULL);
}

static void
on_delete_clicked (GtkWidget *self)
{
  gtk_widget_activate_action (self, "games.delete-selected", NULL);
}

static void
rd_selection_bar_finalize (GObject *object)
{
  g_clear_object (&RD_SELECTION_BAR (object)->games);
  g_hash_table_unref (RD_SELECTION_BAR (object)->selected);

  G_OBJECT_CLASS (rd_selection_bar_parent_class)->finalize (object);
}

static void
rd_selection_bar_class_init (RdSelectionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_selection_bar_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/games/rd-selection-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, RdSelectionBar, count);
  gtk_widget_class_bind_template_child (widget_class, RdSelectionBar, with_scores);
  gtk_widget_class_bind_template_child (widget_class, RdSelectionBar, all);
  gtk_widget_class_bind_template_child (widget_class, RdSelectionBar, export);
  gtk_widget_class_bind_template_child (widget_class, RdSelectionBar, delete);
  gtk_widget_class_bind_template_callback (widget_class, on_all_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_export_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_visible_changed);
  gtk_widget_class_set_css_name (widget_class, "selectionbar");
}

static void
rd_selection_bar_init (RdSelectionBar *self)
{
  self->selected = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));

  /* Long translations are cut short rather than widen the window. */
  gtk_button_set_label (self->all, _ ("Select All"));
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (self->all)), PANGO_ELLIPSIZE_END);
  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (self->export))), PANGO_ELLIPSIZE_END);
}

void
rd_selection_bar_bind (RdSelectionBar *self, GListModel *games)
{
  g_return_if_fail (self->games == NULL);

  self->games = g_object_ref (games);
  g_signal_connect_object (games, "items-changed", G_CALLBACK (on_games_changed), self, G_CONNECT_SWAPPED);
}

void
rd_selection_bar_toggle (RdSelectionBar *self, gint64 id, gboolean is_range)
{
  guint index = find_index (self, id);
  guint from = find_index (self, self->last_toggled);

  g_return_if_fail (index != GTK_INVALID_LIST_POSITION);

  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  if (is_range && from != GTK_INVALID_LIST_POSITION)
    select_range (self, MIN (from, index), MAX (from, index) + 1);
  else if (!g_hash_table_remove (self->selected, &id))
    select_range (self, index, index + 1);

  self->last_toggled = id;
  update (self);
}

void
rd_selection_bar_select_all (RdSelectionBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  select_range (self, 0, g_list_model_get_n_items (self->games));
  update (self);
}

GArray *
rd_selection_bar_list_ids (RdSelectionBar *self)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = g_list_model_get_n_items (self->games); i-- > 0;)
    {
      gint64 id = get_id (self, i);

      if (g_hash_table_contains (self->selected, &id))
        g_array_append_val (ids, id);
    }

  return ids;
}

gboolean
rd_selection_bar_wants_scores (RdSelectionBar *self)
{
  return gtk_check_button_get_active (self->with_scores);
}
