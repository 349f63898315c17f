#include "config.h"

#include "ui/pages/games/rd-game-card.h"

#include <glib/gi18n.h>
#include <math.h>

#include "library/rd-display.h"
#include "ui/util/rd-widget.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/cards/rd-card.h"

struct _RdGameCard
{
  GtkBox parent_instance;

  GtkWidget *opener;
  GtkCheckButton *check;
  RdThumbnail *thumbnail;
  GtkLabel *name;
  GtkLabel *score;
  GtkLabel *kind;
  GtkLabel *progress;
  GtkLabel *top_tile;
  GtkMenuButton *menu_button;
  GMenuModel *menu;

  gint64 id;
  char *description;
};

G_DEFINE_FINAL_TYPE (RdGameCard, rd_game_card, GTK_TYPE_BOX)

/* Playing on one's own goes without saying, and so do a daily's rules. */
static char *
describe_kind (const RdSummary *summary)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_autofree char *challenge = rd_challenge_describe (summary->challenge);
  g_autofree char *rules = rd_display_rules (summary->rules);
  g_auto (GStrv) parts = NULL;

  if (challenge != NULL)
    g_strv_builder_add (builder, challenge);
  if (summary->challenge.mode != RD_MODE_DAILY)
    g_strv_builder_add (builder, rules);
  if (summary->standing != RD_STANDING_UNASSISTED)
    g_strv_builder_add (builder, rd_display_standing (summary->standing));

  parts = g_strv_builder_end (builder);
  return g_strjoinv (" · ", parts);
}

static void
forward_action_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  static const struct
  {
    const char *own;
    const char *with_id;
  } actions[] = {
    { "card.open", "games.activate" },
    { "card.rename", "games.rename" },
    { "card.export", "win.export-game" },
    { "card.delete", "games.delete" },
  };
  /* The action may take the card off its list. */
  g_autoptr (RdGameCard) self = g_object_ref (RD_GAME_CARD (widget));

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    if (g_str_equal (action_name, actions[i].own))
      gtk_widget_activate_action (widget, actions[i].with_id, "x", self->id);
}

static void
popup_menu (RdGameCard *self)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self->menu_button)))
    gtk_menu_button_popup (self->menu_button);
}

static void
show_menu_cb (GtkWidget *widget, const char *action_name, GVariant *parameter)
{
  popup_menu (RD_GAME_CARD (widget));
}

/* A menu costs more than the rest of its card, and few are ever opened. */
static void
create_menu_cb (GtkMenuButton *button, gpointer user_data)
{
  RdGameCard *self = user_data;

  if (gtk_menu_button_get_menu_model (button) == NULL)
    gtk_menu_button_set_menu_model (button, self->menu);
}

static gboolean
name_tooltip_cb (GtkLabel *label, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, gtk_label_get_text (label));

  return pango_layout_is_ellipsized (gtk_label_get_layout (label));
}

static void
rd_game_card_finalize (GObject *object)
{
  g_free (RD_GAME_CARD (object)->description);

  G_OBJECT_CLASS (rd_game_card_parent_class)->finalize (object);
}

static void
rd_game_card_class_init (RdGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = rd_game_card_finalize;

  gtk_widget_class_install_action (widget_class, "card.open", NULL, forward_action_cb);
  gtk_widget_class_install_action (widget_class, "card.rename", NULL, forward_action_cb);
  gtk_widget_class_install_action (widget_class, "card.export", NULL, forward_action_cb);
  gtk_widget_class_install_action (widget_class, "card.delete", NULL, forward_action_cb);
  gtk_widget_class_install_action (widget_class, "card.show-menu", NULL, show_menu_cb);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F2, 0, "card.rename", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_KP_Delete, 0, "card.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Delete, 0, "card.delete", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Menu, 0, "card.show-menu", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F10, GDK_SHIFT_MASK, "card.show-menu", NULL);

  g_type_ensure (RD_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/games/rd-game-card.ui");
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, opener);
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, check);
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, thumbnail);
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, name);
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, score);
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, kind);
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, progress);
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, top_tile);
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, menu_button);
  gtk_widget_class_bind_template_child (widget_class, RdGameCard, menu);
  gtk_widget_class_bind_template_callback (widget_class, popup_menu);
  gtk_widget_class_bind_template_callback (widget_class, name_tooltip_cb);
}

static void
rd_game_card_init (RdGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, create_menu_cb, self, NULL);
}

void
rd_game_card_show (RdGameCard *self, const RdSummary *summary, double accuracy, gboolean is_current)
{
  guint top_exponent = rd_board_get_top_exponent (&summary->end.board);
  g_autofree char *name = rd_display_game_name (summary->id, summary->name);
  g_autofree char *score = rd_display_number (summary->end.score);
  g_autofree char *kind = describe_kind (summary);
  /* Translators: how well a game was played, by its review. */
  g_autofree char *review = isnan (accuracy) ? NULL : g_strdup_printf (_ ("%.0f%% accuracy"), accuracy);
  g_autofree char *moves = rd_card_text_moves (summary->end.moves);
  g_autofree char *day = rd_display_day (summary->last_played);
  g_autofree char *progress = g_strjoin (" · ", day, moves, review, NULL);
  g_autofree char *points = rd_card_text_points (summary->end.score);
  g_autofree char *top_tile = rd_card_text_tile (top_exponent);
  g_autofree char *description = NULL;
  /* Translators: %s is the name of a game. */
  g_autofree char *menu_name = g_strdup_printf (_ ("Menu for %s"), name);
  const char *section = rd_board_is_over (&summary->end.board) ? _ ("Finished") : _ ("In Progress");

  self->id = summary->id;
  rd_thumbnail_set_board (self->thumbnail, &summary->end.board);
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->score, score);
  gtk_label_set_text (self->kind, kind);
  gtk_label_set_text (self->progress, progress);
  gtk_label_set_text (self->top_tile, top_tile);
  rd_widget_set_css_class (self, "current", is_current);

  description = g_strjoin (" · ", section, points, top_tile, kind, progress,
                           is_current ? _ ("Current game") : NULL, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->opener), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->menu_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  menu_name, -1);

  /* On older GTK an announcement empties the focus's description, and Orca would speak its return. */
  if (!gtk_widget_is_focus (self->opener) || g_strcmp0 (description, self->description) != 0)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->opener), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    description, -1);
  g_free (self->description);
  self->description = g_steal_pointer (&description);
}

void
rd_game_card_show_tick (RdGameCard *self, gboolean is_selecting, gboolean is_selected)
{
  gtk_widget_set_visible (GTK_WIDGET (self->check), is_selecting);
  gtk_widget_set_visible (GTK_WIDGET (self->menu_button), !is_selecting);
  gtk_check_button_set_active (self->check, is_selected);
  if (is_selecting)
    gtk_accessible_update_state (GTK_ACCESSIBLE (self->opener), GTK_ACCESSIBLE_STATE_PRESSED,
                                 is_selected ? GTK_ACCESSIBLE_TRISTATE_TRUE : GTK_ACCESSIBLE_TRISTATE_FALSE,
                                 -1);
  else
    gtk_accessible_reset_state (GTK_ACCESSIBLE (self->opener), GTK_ACCESSIBLE_STATE_PRESSED);
}
