#include "library/rd-review-queue.h"

#include "library/rd-kept-reviews.h"
#include "library/rd-reviewing.h"

/* How long nothing must have moved, since the launch too. */
#define PAUSE_MS 2000
/* Game Over is waiting for its accuracy, but draws itself first. This also parts one review from the next. */
#define SHORT_PAUSE_MS 200
/* A longer game would take minutes, and be felt while it is read. It is reviewed when the player asks. */
#define MAX_MOVES 20000

struct _RdReviewQueue
{
  GObject parent_instance;

  RdLibrary *library;
  GSignalGroup *game_signals;
  gboolean is_enabled;
  guint timer;

  /* The ids that were listed, and the place of the next. Listing reads every game's row, so it is rare. */
  GArray *ids;
  guint next;

  GCancellable *work;
  gint64 id;
  GAsyncResult *result; /* of work that is done, until there is a pause to keep it in */
  /* The ids of the games that were tried, so that one whose review cannot be kept is not tried for ever. */
  GHashTable *tried;
};

enum
{
  PROP_ENABLED = 1,
};

G_DEFINE_FINAL_TYPE (RdReviewQueue, rd_review_queue, G_TYPE_OBJECT)

static void take_turn (gpointer user_data);

static void
wait_for (RdReviewQueue *self, guint pause_ms)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  if (self->is_enabled)
    self->timer = g_timeout_add_once (pause_ms, take_turn, self);
}

static void
wake (RdReviewQueue *self)
{
  if (self->timer == 0)
    wait_for (self, SHORT_PAUSE_MS);
}

static void
on_library_changed (RdReviewQueue *self)
{
  g_clear_pointer (&self->ids, g_array_unref);
  wake (self);
}

static void
cancel_work (RdReviewQueue *self)
{
  if (self->work != NULL)
    g_hash_table_remove (self->tried, &self->id);
  g_clear_pointer (&self->ids, g_array_unref);
  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  g_clear_object (&self->result);
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  RdReviewQueue *self = user_data;

  /* Once cancelled, the queue may be gone. */
  if (g_cancellable_is_cancelled (g_task_get_cancellable (G_TASK (result))))
    return;

  self->result = g_object_ref (result);
  wake (self);
}

static gboolean
is_short_enough (RdReviewQueue *self, gint64 id)
{
  g_auto (RdSummary) summary = { 0 };

  return rd_library_get_summary (self->library, id, &summary, NULL) && summary.end.moves <= MAX_MOVES;
}

static void
start_next (RdReviewQueue *self)
{
  if (self->ids == NULL)
    {
      self->ids = rd_library_list_unreviewed (self->library, NULL);
      self->next = 0;
    }

  while (self->ids != NULL && self->next < self->ids->len && self->work == NULL)
    {
      self->id = g_array_index (self->ids, gint64, self->next++);
      if (g_hash_table_add (self->tried, g_memdup2 (&self->id, sizeof self->id)) &&
          is_short_enough (self, self->id))
        {
          self->work = g_cancellable_new ();
          rd_reviewing_start_in_background (self->library, self->id, self->work, on_reviewed, self);
        }
    }
}

static void
keep_result (RdReviewQueue *self)
{
  g_autoptr (GAsyncResult) result = g_steal_pointer (&self->result);
  g_autoptr (GError) error = NULL;
  g_autoptr (RdReview) review = NULL;

  g_signal_handlers_block_by_func (self->library, on_library_changed, self);
  review = rd_reviewing_finish (result, &error);
  g_signal_handlers_unblock_by_func (self->library, on_library_changed, self);

  if (review == NULL)
    g_debug ("Game %" G_GINT64_FORMAT " is not reviewed: %s", self->id, error->message);
  g_clear_object (&self->work);
  wake (self);
}

static void
take_turn (gpointer user_data)
{
  RdReviewQueue *self = user_data;

  self->timer = 0;
  if (self->result != NULL)
    keep_result (self);
  else if (self->work == NULL)
    start_next (self);
}

/* A game that has just ended goes before any other, even if another line of it was tried. */
static void
on_position_changed (RdReviewQueue *self, const RdChange *change, RdGame *game)
{
  gboolean has_ended = change->is_new && rd_game_is_over (game);
  gint64 id = rd_open_game_get_id (rd_library_get_current (self->library));

  if (has_ended && self->result == NULL)
    cancel_work (self);
  if (has_ended)
    {
      g_clear_pointer (&self->ids, g_array_unref);
      g_hash_table_remove (self->tried, &id);
    }
  wait_for (self, has_ended ? SHORT_PAUSE_MS : PAUSE_MS);
}

static void
on_current_changed (RdReviewQueue *self)
{
  RdOpenGame *current = rd_library_get_current (self->library);

  g_signal_group_set_target (self->game_signals, current != NULL ? rd_open_game_get_game (current) : NULL);
}

static void
rd_review_queue_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  RdReviewQueue *self = RD_REVIEW_QUEUE (object);

  self->is_enabled = g_value_get_boolean (value);
  if (!self->is_enabled)
    cancel_work (self);
  wait_for (self, PAUSE_MS);
}

static void
rd_review_queue_finalize (GObject *object)
{
  RdReviewQueue *self = RD_REVIEW_QUEUE (object);

  cancel_work (self);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_unref (self->tried);
  g_object_unref (self->game_signals);
  g_object_unref (self->library);

  G_OBJECT_CLASS (rd_review_queue_parent_class)->finalize (object);
}

static void
rd_review_queue_class_init (RdReviewQueueClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = rd_review_queue_set_property;
  object_class->finalize = rd_review_queue_finalize;

  g_object_class_install_property (
      object_class, PROP_ENABLED,
      g_param_spec_boolean ("enabled", NULL, NULL, FALSE, G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
}

static void
rd_review_queue_init (RdReviewQueue *self)
{
  self->tried = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  self->game_signals = g_signal_group_new (RD_TYPE_GAME);
  g_signal_group_connect_swapped (self->game_signals, "position-changed", G_CALLBACK (on_position_changed),
                                  self);
}

RdReviewQueue *
rd_review_queue_new (RdLibrary *library)
{
  RdReviewQueue *self = g_object_new (RD_TYPE_REVIEW_QUEUE, NULL);

  self->library = g_object_ref (library);
  g_signal_connect_object (library, "changed", G_CALLBACK (on_library_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::current", G_CALLBACK (on_current_changed), self,
                           G_CONNECT_SWAPPED);
  on_current_changed (self);
  return self;
}
