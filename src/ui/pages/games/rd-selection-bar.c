#include "config.h"

#include "ui/pages/games/rd-selection-bar.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/util/rd-announce.h"

struct _RdSelectionBar
{
  AdwBin parent_instance;

  GtkLabel *count;
  GtkCheckButton *with_scores;
  GtkButton *all;
  GtkWidget *export;
  GtkWidget *delete;

  RdCardList *list;
  GHashTable *selected; /* ids, of which some may be out of the list for now */
  gint64 last_toggled;
};

G_DEFINE_FINAL_TYPE (RdSelectionBar, rd_selection_bar, ADW_TYPE_BIN)

static guint
count_games (RdSelectionBar *self)
{
  return rd_card_list_get_ids (self->list)->len;
}

static const gint64 *
get_id (RdSelectionBar *self, guint index)
{
  return &g_array_index (rd_card_list_get_ids (self->list), gint64, index);
}

static void
select_range (RdSelectionBar *self, guint start, guint end)
{
  for (guint i = start; i < end; i++)
    g_hash_table_add (self->selected, g_memdup2 (get_id (self, i), sizeof (gint64)));
}

static gboolean
is_all_selected (RdSelectionBar *self)
{
  g_autoptr (GArray) ids = rd_selection_bar_list_ids (self);

  return ids->len > 0 && ids->len == count_games (self);
}

static void
update (RdSelectionBar *self)
{
  rd_selection_bar_recount (self);
  rd_card_list_reload (self->list);
}

/* The games come first, or "0 selected" would be spoken. */
static void
show_selected (RdSelectionBar *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    update (self);
  else
    gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
}

static void
on_visible_changed (RdSelectionBar *self)
{
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    {
      g_hash_table_remove_all (self->selected);
      gtk_check_button_set_active (self->with_scores, FALSE);
      gtk_label_set_text (self->count, "");
      self->last_toggled = 0;
    }
  if (self->list != NULL)
    update (self);
}

static void
on_all_clicked (RdSelectionBar *self)
{
  if (is_all_selected (self))
    g_hash_table_remove_all (self->selected);
  else
    select_range (self, 0, count_games (self));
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
rd_selection_bar_bind (RdSelectionBar *self, RdCardList *list)
{
  self->list = list;
}

void
rd_selection_bar_recount (RdSelectionBar *self)
{
  g_autoptr (GArray) ids = NULL;
  g_autofree char *number = NULL;
  g_autofree char *text = NULL;

  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  ids = rd_selection_bar_list_ids (self);
  number = rd_display_number (ids->len);
  /* Translators: %s is a number of games. */
  text = g_strdup_printf (ngettext ("%s selected", "%s selected", ids->len), number);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !g_str_equal (text, gtk_label_get_text (self->count)))
    rd_announce (GTK_WIDGET (self), text);
  gtk_label_set_text (self->count, text);
  gtk_button_set_label (self->all, is_all_selected (self) ? _ ("Select None") : _ ("Select All"));
  gtk_widget_set_sensitive (self->export, ids->len > 0);
  gtk_widget_set_sensitive (self->delete, ids->len > 0);
}

gboolean
rd_selection_bar_is_selected (RdSelectionBar *self, gint64 id)
{
  return g_hash_table_contains (self->selected, &id);
}

void
rd_selection_bar_toggle (RdSelectionBar *self, gint64 id, gboolean is_range)
{
  guint index = rd_card_list_find (self->list, id);
  guint from = rd_card_list_find (self->list, self->last_toggled);

  g_return_if_fail (index != GTK_INVALID_LIST_POSITION);

  if (is_range && from != GTK_INVALID_LIST_POSITION)
    select_range (self, MIN (from, index), MAX (from, index) + 1);
  else if (!g_hash_table_remove (self->selected, &id))
    select_range (self, index, index + 1);

  self->last_toggled = id;
  show_selected (self);
}

void
rd_selection_bar_select_all (RdSelectionBar *self)
{
  select_range (self, 0, count_games (self));
  show_selected (self);
}

GArray *
rd_selection_bar_list_ids (RdSelectionBar *self)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (gint64));

  for (guint i = count_games (self); i-- > 0;)
    if (g_hash_table_contains (self->selected, get_id (self, i)))
      g_array_append_vals (ids, get_id (self, i), 1);

  return ids;
}

gboolean
rd_selection_bar_wants_scores (RdSelectionBar *self)
{
  return gtk_check_button_get_active (self->with_scores);
}
