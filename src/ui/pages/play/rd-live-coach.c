#include "config.h"

#include "ui/pages/play/rd-live-coach.h"

#include <glib/gi18n.h>

#include "coach/review/rd-explain.h"
#include "library/rd-coaching.h"
#include "library/rd-display.h"
#include "ui/util/rd-toast.h"

/* A quick player is a few moves on before seeing a warning. Older moves are left to the review. */
#define MAX_AGE 8

struct _RdLiveCoach
{
  GObject parent_instance;

  RdGameController *controller;
  GtkBox *bars;

  /* Moves are checked one at a time, in order, and known by the depth that they led to. */
  GCancellable *search;
  guint checked_depth;

  GtkWidget *warning;
  guint blunder_depth;
};

G_DEFINE_FINAL_TYPE (RdLiveCoach, rd_live_coach, G_TYPE_OBJECT)

static void check_next (RdLiveCoach *self);

static RdGame *
get_game (RdLiveCoach *self)
{
  return rd_game_controller_get_game (self->controller);
}

static guint
get_depth (RdLiveCoach *self)
{
  return rd_game_get_position (get_game (self))->moves;
}

static RdStep
get_checked_step (RdLiveCoach *self)
{
  const RdHistory *history = rd_game_get_history (get_game (self));

  return rd_history_get_step (history, rd_history_get_line_node (history, self->checked_depth));
}

static void
take_back (RdLiveCoach *self)
{
  if (!rd_game_controller_take_control (self->controller))
    return;

  if (get_depth (self) == self->blunder_depth)
    rd_game_undo (get_game (self));
  else
    rd_game_seek (get_game (self), self->blunder_depth - 1);
}

static void
warn (RdLiveCoach *self, const RdAnalysis *analysis, RdDirection played)
{
  RdReason reason = rd_reason_find (&analysis->board, analysis->variant, played, analysis->advice.best);
  g_autofree char *why = rd_explain_reason (&reason, played, analysis->advice.best);
  g_autofree char *number = rd_display_number (self->checked_depth);
  /* Translators: the number of a move, and a sentence or two on what was wrong with it. */
  g_autofree char *text = g_strdup_printf (_ ("Move %s was a blunder. %s"), number, why);
  GtkWidget *button = gtk_button_new_with_mnemonic (_ ("_Take It Back"));

  g_signal_connect_object (button, "clicked", G_CALLBACK (take_back), self, G_CONNECT_SWAPPED);
  self->blunder_depth = self->checked_depth;
  g_set_weak_pointer (&self->warning, rd_coach_bar_add (self->bars, text, NULL));
  gtk_widget_set_halign (button, GTK_ALIGN_START);
  rd_coach_bar_append (self->warning, button);
}

static void
on_analysed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RdLiveCoach *self = user_data;
  RdAnalysis analysis;
  RdDirection played;

  /* Once cancelled, the live coach may be gone. */
  if (!rd_coaching_analyse_finish (result, &analysis, NULL))
    return;

  g_clear_object (&self->search);
  played = get_checked_step (self).direction;
  /* A warning that is showing stays, since taking its move back takes back the later ones too. */
  if (analysis.grades[played] == RD_GRADE_BLUNDER && self->warning == NULL)
    warn (self, &analysis, played);
  if (self->checked_depth < get_depth (self))
    check_next (self);
}

static void
check_next (RdLiveCoach *self)
{
  RdStep step;

  self->checked_depth = MAX (self->checked_depth + 1, get_depth (self) - MIN (get_depth (self), MAX_AGE / 2));
  step = get_checked_step (self);
  self->search = g_cancellable_new ();
  rd_coaching_analyse_async (&step.before, rd_game_get_rules (get_game (self)).variant, self->search,
                             on_analysed, self);
}

static void
rd_live_coach_dispose (GObject *object)
{
  RdLiveCoach *self = RD_LIVE_COACH (object);

  rd_live_coach_clear (self);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (rd_live_coach_parent_class)->dispose (object);
}

static void
rd_live_coach_class_init (RdLiveCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_live_coach_dispose;
}

static void
rd_live_coach_init (RdLiveCoach *self)
{
}

RdLiveCoach *
rd_live_coach_new (RdGameController *controller, GtkBox *bars)
{
  RdLiveCoach *self = g_object_new (RD_TYPE_LIVE_COACH, NULL);

  self->controller = g_object_ref (controller);
  self->bars = bars;
  return self;
}

void
rd_live_coach_check_move (RdLiveCoach *self)
{
  g_return_if_fail (RD_IS_LIVE_COACH (self));

  if (rd_game_get_standing (get_game (self)) == RD_STANDING_UNASSISTED)
    {
      rd_game_lower_standing (get_game (self), RD_STANDING_ASSISTED);
      rd_toast_show_text (GTK_WIDGET (self->bars), _ ("The live coach is on, which counts as help"));
    }

  if (get_depth (self) > self->blunder_depth + MAX_AGE)
    rd_coach_bar_clear (&self->warning);
  if (self->search == NULL)
    {
      self->checked_depth = get_depth (self) - 1;
      check_next (self);
    }
}

void
rd_live_coach_clear (RdLiveCoach *self)
{
  g_return_if_fail (RD_IS_LIVE_COACH (self));

  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  rd_coach_bar_clear (&self->warning);
}
