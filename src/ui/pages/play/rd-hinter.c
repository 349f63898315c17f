#include "config.h"

#include "ui/pages/play/rd-hinter.h"

#include <glib/gi18n.h>

#include "library/rd-coaching.h"
#include "ui/util/rd-announce.h"
#include "ui/util/rd-toast.h"
#include "ui/widgets/coach/rd-coach-bar.h"
#include "ui/widgets/coach/rd-coach-words.h"

#define SPINNER_DELAY_MS 300

struct _RdHinter
{
  GObject parent_instance;

  RdGameController *controller;
  RdBoardMarks *marks;
  GtkBox *bars;
  GtkWidget *bar;
  GCancellable *search;
  guint spinner_timer;
};

G_DEFINE_FINAL_TYPE (RdHinter, rd_hinter, G_TYPE_OBJECT)

static void
clear (RdHinter *self)
{
  g_cancellable_cancel (self->search);
  g_clear_object (&self->search);
  g_clear_handle_id (&self->spinner_timer, g_source_remove);
  rd_coach_bar_clear (&self->bar);
  if (self->marks != NULL)
    rd_board_marks_clear (self->marks);
}

/* A hint that is showing is still true. */
static void
on_interrupted (RdHinter *self)
{
  if (self->search != NULL)
    clear (self);
}

static void
show_spinner (gpointer user_data)
{
  RdHinter *self = user_data;

  self->spinner_timer = 0;
  rd_board_marks_show_spinner (self->marks);
  rd_announce (GTK_WIDGET (self->marks), _ ("Thinking…"));
}

static void
show_hint (RdHinter *self, const RdAnalysis *analysis)
{
  RdRules rules = { analysis->board.rows, analysis->board.columns, analysis->variant };
  /* Translators: %s is a direction. */
  g_autofree char *best = g_strdup_printf (_ ("Hint: %s."), rd_explain_direction (analysis->advice.best));
  g_autofree char *reason = rd_explain_hint (analysis);
  g_autofree char *text = g_strjoin ("\n", best, reason, NULL);
  g_autofree char *meaning = rd_explain_risk (rules);
  /* Translators: what the labels on the board mean. %s is like "Chance of losing within 100 moves". */
  g_autofree char *legend = g_strdup_printf (_ ("Labels: %s"), meaning);
  g_autofree char *risks = rd_coach_words_risks (analysis->risks);

  rd_board_marks_show_risks (self->marks, &analysis->board, analysis->risks, analysis->advice.best);
  g_set_weak_pointer (&self->bar, rd_coach_bar_add (self->bars, text, NULL));
  rd_coach_bar_append (self->bar,
                       g_object_new (GTK_TYPE_LABEL, "label", legend, "xalign", 0.0, "wrap", TRUE,
                                     "css-classes", (const char *[]){ "caption", "aside", NULL }, NULL));
  rd_announce (self->bar, risks);
}

static void
on_hint (GObject *open_game, GAsyncResult *result, gpointer user_data)
{
  RdHinter *self = user_data;
  g_autoptr (GError) error = NULL;
  RdAnalysis analysis;

  if (!rd_coaching_hint_finish (result, &analysis, &error))
    {
      /* Once cancelled, the hinter may be gone. */
      if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        return;

      clear (self);
      rd_toast_show_text (GTK_WIDGET (self->marks), error->message);
      return;
    }

  clear (self);
  if (!analysis.advice.has_move)
    return;

  show_hint (self, &analysis);
  rd_coach_bar_add_notice (self->bars, analysis.advice.notice);
}

static void
rd_hinter_dispose (GObject *object)
{
  RdHinter *self = RD_HINTER (object);

  clear (self);
  g_clear_weak_pointer (&self->marks);
  g_clear_object (&self->controller);

  G_OBJECT_CLASS (rd_hinter_parent_class)->dispose (object);
}

static void
rd_hinter_class_init (RdHinterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = rd_hinter_dispose;
}

static void
rd_hinter_init (RdHinter *self)
{
}

RdHinter *
rd_hinter_new (RdGameController *controller, RdBoardView *board, GtkBox *bars)
{
  RdHinter *self = g_object_new (RD_TYPE_HINTER, NULL);

  self->controller = g_object_ref (controller);
  self->bars = bars;
  g_set_weak_pointer (&self->marks, rd_board_marks_new (board));
  g_signal_connect_object (controller, "notify::purist", G_CALLBACK (clear), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "notify::game", G_CALLBACK (clear), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "position-changed", G_CALLBACK (clear), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "interrupted", G_CALLBACK (on_interrupted), self, G_CONNECT_SWAPPED);
  return self;
}

void
rd_hinter_start (RdHinter *self)
{
  clear (self);
  self->search = g_cancellable_new ();
  self->spinner_timer = g_timeout_add_once (SPINNER_DELAY_MS, show_spinner, self);
  rd_coaching_hint_async (rd_game_controller_get_open_game (self->controller), self->search, on_hint, self);
}
