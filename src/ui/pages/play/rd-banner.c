#include "config.h"

#include "ui/pages/play/rd-banner.h"

#include <glib/gi18n.h>

#include "library/rd-display.h"
#include "ui/util/rd-announce.h"
#include "ui/widgets/board/rd-thumbnail.h"

#define SHOWN_MS 3500

/* A tile is worth a party from this many doublings below the goal: from 256, where the goal is 2048. */
#define DOUBLINGS_TO_GOAL 3
#define SMALLEST_EXPONENT 4

struct _RdBanner
{
  RdGameBox parent_instance;

  RdThumbnail *tile;
  GtkLabel *title;
  GtkLabel *detail;

  guint node;
  guint timer;
};

static guint celebrated_signal;

G_DEFINE_FINAL_TYPE (RdBanner, rd_banner, RD_TYPE_GAME_BOX)

static void
hide (gpointer user_data)
{
  RdBanner *self = user_data;

  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
is_first_ever (RdBanner *self, const RdChange *change, guint exponent)
{
  RdGameController *controller = rd_game_box_get_controller (self);
  guint goal = rd_rules_get_goal_exponent (rd_game_get_rules (rd_game_box_get_game (self)));

  return exponent > rd_board_get_top_exponent (&change->step.before) && exponent >= SMALLEST_EXPONENT &&
         exponent + DOUBLINGS_TO_GOAL >= goal &&
         rd_library_is_first_tile (rd_game_controller_get_library (controller), rd_game_box_get_game (self));
}

static void
on_position_changed (RdBanner *self, const RdChange *change)
{
  RdGame *game = rd_game_box_get_game (self);
  guint exponent = rd_board_get_top_exponent (&rd_game_get_position (game)->board);
  gboolean is_first;
  guint goal = rd_rules_get_goal_exponent (rd_game_get_rules (game));
  g_autofree char *title = NULL;

  /* It would cover a sprint's clock, and a sprint has its own goal. */
  if (rd_game_get_record (game)->challenge.mode == RD_MODE_SPRINT)
    return;

  is_first = change->is_new && is_first_ever (self, change, exponent);
  if (change->reached_goal)
    {
      /* Translators: %u is the goal tile, usually 2048. */
      title = g_strdup_printf (_ ("You made %u!"), (guint) rd_exponent_to_value (goal));
      rd_banner_show (self, goal, title,
                      is_first                 ? _ ("Your first win on this board")
                      : rd_game_is_over (game) ? _ ("With your very last move")
                                               : _ ("Keep going"));
    }
  else if (is_first)
    {
      /* Translators: %u is a tile, such as 512. */
      title = g_strdup_printf (_ ("Your first %u!"), (guint) rd_exponent_to_value (exponent));
      rd_banner_show (self, exponent, title, _ ("Your biggest tile on this board"));
    }
}

static void
rd_banner_dispose (GObject *object)
{
  g_clear_handle_id (&RD_BANNER (object)->timer, g_source_remove);

  G_OBJECT_CLASS (rd_banner_parent_class)->dispose (object);
}

static void
rd_banner_class_init (RdBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = rd_banner_dispose;

  celebrated_signal =
      g_signal_new ("celebrated", RD_TYPE_BANNER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (RD_TYPE_THUMBNAIL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/app/redouble/Redouble/pages/play/rd-banner.ui");
  gtk_widget_class_bind_template_child (widget_class, RdBanner, tile);
  gtk_widget_class_bind_template_child (widget_class, RdBanner, title);
  gtk_widget_class_bind_template_child (widget_class, RdBanner, detail);
  gtk_widget_class_set_css_name (widget_class, "celebration");
}

static void
rd_banner_init (RdBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  rd_game_box_connect (self, "notify::game", G_CALLBACK (hide));
  rd_game_box_connect (self, "position-changed", G_CALLBACK (on_position_changed));
}

void
rd_banner_show (RdBanner *self, guint exponent, const char *title, const char *detail)
{
  gboolean is_same_move;
  guint node;

  g_return_if_fail (RD_IS_BANNER (self));

  node = rd_history_get_current (rd_game_get_history (rd_game_box_get_game (self)));
  is_same_move = self->timer != 0 && self->node == node;
  gtk_label_set_text (self->detail, is_same_move ? gtk_label_get_text (self->title) : detail);
  gtk_label_set_text (self->title, title);
  rd_thumbnail_set_tile (self->tile, exponent);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);

  self->node = node;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->timer = g_timeout_add_once (SHOWN_MS, hide, self);

  rd_announce (GTK_WIDGET (self), title);
  rd_announce (GTK_WIDGET (self), detail);
  g_signal_emit (self, celebrated_signal, 0);
}

void
rd_banner_show_record (RdBanner *self, guint64 old_record)
{
  g_autofree char *score = rd_display_number (old_record);
  /* Translators: %s is the score that was the best until now. */
  g_autofree char *detail = g_strdup_printf (_ ("You passed %s"), score);

  rd_banner_show (self,
                  rd_board_get_top_exponent (&rd_game_get_position (rd_game_box_get_game (self))->board),
                  _ ("New best score!"), detail);
}
