#include "config.h"

#include "ui/model/rd-review-session.h"

#include <math.h>

#include "coach/review/rd-risk.h"
#include "library/rd-progress.h"

/* Fewer games than this say little about what is usual. */
#define MIN_USUAL_GAMES 5

struct _RdReviewSession
{
  GObject parent_instance;

  RdLibrary *library;
  gint64 game_id;
  RdGameController *controller;
  GCancellable *work;
  RdReview *review;
  RdReviewProgress progress;
  gboolean is_done;
  gboolean has_place; /* the reader or the session has chosen where to look */
};

G_DEFINE_FINAL_TYPE (RdReviewSession, rd_review_session, G_TYPE_OBJECT)

static guint changed_signal;
static guint failed_signal;

/* What one history allowed, another does too, so none of this can fail. */
static RdGame *
copy_line (const RdHistory *history, const RdReview *review)
{
  RdPosition opening = rd_history_get_position (history, RD_OPENING);
  RdHistory *line = rd_history_new (&opening.board, opening.score, review->rules.variant, NULL);

  for (guint i = 0; i < review->n_moves; i++)
    rd_history_add (line, &(RdMove){ i, review->moves[i].played, review->moves[i].tile }, NULL);
  rd_history_go_to (line, rd_history_get_current_position (history)->moves);

  return rd_game_new_from_record (line, &(RdRecord){ .standing = RD_STANDING_PRACTICE }, NULL, NULL);
}

static int
find_worst_moment (const RdReview *review)
{
  const RdMoment *worst = NULL;

  for (guint i = 0; i < review->n_moments; i++)
    if (review->moments[i].kind == RD_MOMENT_BAD_DECISION &&
        (worst == NULL || review->moments[i].harm > worst->harm))
      worst = &review->moments[i];

  return worst != NULL ? (int) worst->index : -1;
}

/* The losing move lies within a span of the end, so it is known long before the rest is graded. */
static void
choose_place (RdReviewSession *self)
{
  const RdReview *review = self->review;
  int index = review->losing_move;

  if (!self->is_done && review->n_moves - review->first_graded < rd_risk_get_span (review->rules))
    return;

  if (index < 0 && self->is_done)
    index = find_worst_moment (review);
  if (index >= 0)
    rd_game_controller_seek (self->controller, index);
}

static void
take_review (RdReviewSession *self, RdReview *review)
{
  rd_review_free (self->review);
  self->review = review;
  if (!self->has_place)
    choose_place (self);
}

static void
on_progress (const RdReviewProgress *progress, gpointer user_data)
{
  RdReviewSession *self = user_data;

  self->progress = (RdReviewProgress){ progress->is_making_table, progress->fraction };
  if (progress->partial != NULL)
    take_review (self, rd_review_copy (progress->partial));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RdReviewSession *self = user_data;
  g_autoptr (GError) error = NULL;
  RdReview *review = rd_reviewing_finish (result, &error);

  if (review != NULL)
    {
      self->is_done = TRUE;
      take_review (self, review);
      g_signal_emit (self, changed_signal, 0);
    }
  /* Once cancelled, the session is gone. */
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit (self, failed_signal, 0, error);
}

static void
on_position_changed (RdReviewSession *self)
{
  self->has_place = TRUE;
}

static void
rd_review_session_finalize (GObject *object)
{
  RdReviewSession *self = RD_REVIEW_SESSION (object);

  g_cancellable_cancel (self->work);
  g_object_unref (self->work);
  g_object_unref (self->controller);
  g_object_unref (self->library);
  rd_review_free (self->review);

  G_OBJECT_CLASS (rd_review_session_parent_class)->finalize (object);
}

static void
rd_review_session_class_init (RdReviewSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = rd_review_session_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  failed_signal = g_signal_new ("failed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void
rd_review_session_init (RdReviewSession *self)
{
  self->work = g_cancellable_new ();
}

RdReviewSession *
rd_review_session_new (RdLibrary *library, RdOpenGame *open_game)
{
  RdReviewSession *self = g_object_new (RD_TYPE_REVIEW_SESSION, NULL);
  RdGame *game = rd_open_game_get_game (open_game);
  g_autoptr (RdGame) copy = NULL;

  self->library = g_object_ref (library);
  self->game_id = rd_open_game_get_id (open_game);
  self->review = rd_review_new (rd_game_get_history (game));
  self->has_place = rd_game_can_redo (game);

  copy = copy_line (rd_game_get_history (game), self->review);
  self->controller = rd_game_controller_new (library);
  rd_game_controller_set_game (self->controller, copy);
  g_signal_connect_object (self->controller, "position-changed", G_CALLBACK (on_position_changed), self,
                           G_CONNECT_SWAPPED);

  rd_reviewing_start (library, open_game, self->work, on_progress, on_reviewed, self);
  return self;
}

RdGameController *
rd_review_session_get_controller (RdReviewSession *self)
{
  return self->controller;
}

const RdReview *
rd_review_session_get_review (RdReviewSession *self)
{
  return self->review;
}

gboolean
rd_review_session_is_done (RdReviewSession *self)
{
  return self->is_done;
}

RdReviewProgress
rd_review_session_get_progress (RdReviewSession *self)
{
  return self->progress;
}

double
rd_review_session_find_usual_accuracy (RdReviewSession *self)
{
  g_autoptr (RdProgress) progress =
      rd_library_get_progress (self->library, &self->review->rules, RD_TABLE_ALL, NULL);
  double sum = 0;
  guint count = 0;

  for (guint i = progress != NULL ? progress->points->len : 0; i-- > 0 && count < RD_PROGRESS_WINDOW;)
    {
      const RdProgressPoint *point = &g_array_index (progress->points, RdProgressPoint, i);

      if (point->game_id != self->game_id)
        {
          sum += point->values[RD_MEASURE_ACCURACY];
          count++;
        }
    }

  return count >= MIN_USUAL_GAMES ? sum / count : NAN;
}

guint
rd_review_session_get_index (RdReviewSession *self)
{
  return rd_game_get_position (rd_game_controller_get_game (self->controller))->moves;
}

const RdGradedMove *
rd_review_session_get_move (RdReviewSession *self)
{
  guint index = rd_review_session_get_index (self);

  return index >= self->review->first_graded && index < self->review->n_moves ? &self->review->moves[index]
                                                                              : NULL;
}

guint
rd_review_session_get_node (RdReviewSession *self)
{
  guint index = rd_review_session_get_index (self);

  return index > 0 ? self->review->moves[index - 1].node : RD_OPENING;
}

gboolean
rd_review_session_seek_mistake (RdReviewSession *self, gboolean forwards)
{
  const RdReview *review = self->review;
  guint n_places = review->n_moves + 1;
  guint index = rd_review_session_get_index (self);

  for (guint tried = 0; tried < n_places; tried++)
    {
      index = (index + (forwards ? 1 : n_places - 1)) % n_places;
      if (index >= review->first_graded && index < review->n_moves &&
          review->moves[index].grade >= RD_GRADE_MISTAKE)
        {
          rd_game_controller_seek (self->controller, index);
          return TRUE;
        }
    }

  return FALSE;
}
