#include "config.h"

#include "ui/widgets/coach/rd-outcome-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "library/rd-coaching.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-settings.h"
#include "ui/widgets/board/rd-speech.h"
#include "ui/widgets/board/rd-thumbnail.h"
#include "ui/widgets/coach/rd-coach-words.h"

/* The smallest at which a 4x4 board spells out 1024. */
#define MIN_BOARD_SIZE 136
#define MAX_COMPACT_SIDE 4
#define LINE_MOVES 6
#define STEP_MS 900
/* Slower than in play, as there are two boards to watch. */
#define MOTION_MS 450

struct _RdOutcomeView
{
  GtkBox parent_instance;

  RdThumbnail *picture;
  GtkLabel *caption;
  GtkLabel *arrows;

  RdBoard board;
  RdVariant variant;
  RdDirection direction;
  gboolean is_compact;

  GCancellable *search;
  GArray *line;
  guint n_played;
  guint timer;
  RdMotion motion;
  AdwAnimation *clock;
};

G_DEFINE_FINAL_TYPE (RdOutcomeView, rd_outcome_view, GTK_TYPE_BOX)

static void
stop_line (RdOutcomeView *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_pointer (&self->line, g_array_unref);
  if (self->clock != NULL && adw_animation_get_state (self->clock) == ADW_ANIMATION_PLAYING)
    adw_animation_skip (self->clock);
}

static void
fit_picture (RdOutcomeView *self)
{
  gboolean stays_small = self->is_compact && MAX (self->board.rows, self->board.columns) <= MAX_COMPACT_SIDE;

  gtk_widget_set_halign (GTK_WIDGET (self->picture), stays_small ? GTK_ALIGN_CENTER : GTK_ALIGN_FILL);
  gtk_widget_queue_resize (GTK_WIDGET (self->picture));
}

static void
describe_board (RdOutcomeView *self, const RdBoard *board)
{
  g_autofree char *text = rd_speech_board (board);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
}

/* "→ ↓ ←" for the eye, or "Right, Down, Left" for the ear. */
static char *
list_moves (RdOutcomeView *self, const char *(*name) (RdDirection), const char *separator)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) words = NULL;

  for (guint i = 0; i < self->n_played; i++)
    g_strv_builder_add (builder, name (g_array_index (self->line, RdStep, i).direction));
  if (rd_board_is_over (&self->motion.board))
    g_strv_builder_add (builder, _ ("Game Over"));
  words = g_strv_builder_end (builder);
  return g_strjoinv (separator, words);
}

static void
on_clock_tick (double progress, gpointer user_data)
{
  RdOutcomeView *self = user_data;

  rd_thumbnail_set_frame (self->picture, &self->motion, progress * rd_motion_get_duration (&self->motion));
}

static gboolean
play_step (gpointer user_data)
{
  RdOutcomeView *self = user_data;
  const RdStep *step = &g_array_index (self->line, RdStep, self->n_played++);
  g_autofree char *arrows = NULL;
  g_autofree char *names = NULL;

  self->motion = (RdMotion){ RD_MOTION_FORWARD, step->slide.board, *step };
  self->motion.board.cells[step->tile.cell] = step->tile.exponent;
  adw_animation_play (self->clock);
  if (g_settings_get_enum (rd_settings_get (), "animation-speed") == 0)
    adw_animation_skip (self->clock);

  arrows = list_moves (self, rd_coach_words_arrow, " ");
  names = list_moves (self, rd_explain_direction, ", ");
  gtk_label_set_text (self->arrows, arrows);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->arrows), GTK_ACCESSIBLE_PROPERTY_LABEL, names, -1);
  describe_board (self, &self->motion.board);
  if (self->n_played < self->line->len)
    return G_SOURCE_CONTINUE;

  rd_announce (GTK_WIDGET (self), names);
  self->timer = 0;
  return G_SOURCE_REMOVE;
}

static void
on_line_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GArray *line = rd_coaching_imagine_line_finish (result, NULL);
  RdOutcomeView *self = user_data;

  /* Once cancelled, the view may be gone. */
  if (line == NULL)
    return;

  self->line = line;
  self->n_played = 0;
  self->timer = g_timeout_add (STEP_MS, play_step, self);
}

static void
rd_outcome_view_unmap (GtkWidget *widget)
{
  stop_line (RD_OUTCOME_VIEW (widget));

  GTK_WIDGET_CLASS (rd_outcome_view_parent_class)->unmap (widget);
}

static void
rd_outcome_view_dispose (GObject *object)
{
  stop_line (RD_OUTCOME_VIEW (object));
  g_clear_object (&RD_OUTCOME_VIEW (object)->clock);

  G_OBJECT_CLASS (rd_outcome_view_parent_class)->dispose (object);
}

static void
rd_outcome_view_class_init (RdOutcomeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_outcome_view_dispose;
  GTK_WIDGET_CLASS (klass)->unmap = rd_outcome_view_unmap;

  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static GtkLabel *
add_caption (RdOutcomeView *self)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify",
                                   GTK_JUSTIFY_CENTER, NULL);

  gtk_widget_add_css_class (label, "caption-heading");
  gtk_box_append (GTK_BOX (self), label);
  return GTK_LABEL (label);
}

static void
rd_outcome_view_init (RdOutcomeView *self)
{
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 5, NULL);
  self->picture = RD_THUMBNAIL (rd_thumbnail_new (MIN_BOARD_SIZE));
  /* GTK may ask a hidden widget how it wants to be measured only once. */
  gtk_widget_set_halign (GTK_WIDGET (self->picture), GTK_ALIGN_FILL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->picture));
  self->caption = add_caption (self);
  self->arrows = add_caption (self);

  self->clock = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, MOTION_MS,
                                         adw_callback_animation_target_new (on_clock_tick, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->clock), ADW_LINEAR);
}

void
rd_outcome_view_show (RdOutcomeView *self,
                      const RdBoard *board,
                      RdVariant variant,
                      RdDirection direction,
                      const gboolean is_marked[RD_MAX_CELLS],
                      const char *caption)
{
  RdSlide slide;

  stop_line (self);
  self->board = *board;
  self->variant = variant;
  self->direction = direction;

  rd_board_slide (board, variant, direction, &slide);
  rd_thumbnail_set_board (self->picture, &slide.board);
  rd_thumbnail_mark_cells (self->picture, is_marked);
  fit_picture (self);
  describe_board (self, &slide.board);
  gtk_widget_set_visible (GTK_WIDGET (self->arrows), FALSE);
  gtk_label_set_text (self->caption, caption);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, caption, -1);
}

const char *
rd_outcome_view_get_caption (RdOutcomeView *self)
{
  return gtk_label_get_text (self->caption);
}

void
rd_outcome_view_set_compact (RdOutcomeView *self, gboolean is_compact)
{
  self->is_compact = is_compact;
  fit_picture (self);
}

void
rd_outcome_view_play_line (RdOutcomeView *self)
{
  stop_line (self);
  rd_thumbnail_set_board (self->picture, &self->board);
  g_object_set (self->arrows, "label", "…", "visible", TRUE, NULL);
  self->search = g_cancellable_new ();
  rd_coaching_imagine_line_async (&self->board, self->variant, self->direction, LINE_MOVES, self->search,
                                  on_line_found, self);
}
